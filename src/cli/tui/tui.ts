import { Repository, vibeIdentity } from "../../git/repository.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, UsageError } from "../terminal.ts";

const instead =
  "Use instead: `vibe task list`, `vibe task show REF`, `vibe events --follow` and `vibe history`, which take --json. `vibe serve` shows the same in a browser.";

export async function tui(options: GlobalOptions): Promise<number> {
  const { stdin, stdout, env } = process;
  if (options.json) throw new UsageError("The terminal UI prints no JSON.", instead);
  if (!stdin.isTTY || !stdout.isTTY)
    throw new UsageError("The terminal UI needs a terminal, for both its input and its output.", instead);
  if (env.TERM === "dumb")
    throw new UsageError(
      "The terminal UI needs a terminal that can move its cursor, and TERM is dumb.",
      instead,
    );
  // Nothing is committed here, so git need not be asked who the user is.
  const project = await Repository.open(projectRootOf(options), { env, identity: vibeIdentity });
  const { runOnScreen } = await import("./run-on-screen.ts");
  return runOnScreen(project);
}
