import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  UsageError
} from "./vibe-shared-cli-terminal.mjs";
import {
  Repository,
  vibeIdentity
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/tui/tui.ts
var instead = "Use instead: `vibe task list`, `vibe task show REF`, `vibe events --follow` and `vibe history`, which take --json. `vibe serve` shows the same in a browser.";
async function tui(options) {
  const { stdin, stdout, env } = process;
  if (options.json) throw new UsageError("The terminal UI prints no JSON.", instead);
  if (!stdin.isTTY || !stdout.isTTY)
    throw new UsageError("The terminal UI needs a terminal, for both its input and its output.", instead);
  if (env.TERM === "dumb")
    throw new UsageError(
      "The terminal UI needs a terminal that can move its cursor, and TERM is dumb.",
      instead
    );
  const project = await Repository.open(projectRootOf(options), { env, identity: vibeIdentity });
  const { runOnScreen } = await import("./vibe-cli-tui-run-on-screen.mjs");
  return runOnScreen(project);
}
export {
  tui
};
