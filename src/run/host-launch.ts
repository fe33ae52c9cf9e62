import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { vibecraftedHome } from "../dispatch/places.ts";
import type { Repository } from "../git/repository.ts";
import type { Launch } from "../process/command.ts";
import { createLaunch } from "../process/launch.ts";
import { realPaths } from "../process/sandbox/mounts.ts";
import { sandboxedLaunch } from "../process/sandbox/sandboxed-launch.ts";
import type { Config } from "../store/config.ts";
import type { HostOptions } from "./host.ts";

/** A plan's prompts and verifiers may name the reports and the tracker of their checkout's day. */
function recordsFor(checkout: string, state: string): string[] {
  const day = relative(join(realPaths([state])[0] ?? state, "worktrees"), dirname(checkout));
  return day.startsWith("..") ? [] : ["reports", "plans"].map((name) => join(state, "artifacts", day, name));
}

/** The `launch` of one project, confined as its config says. */
export function hostLaunch(project: Repository, { security }: Config, options: HostOptions): Launch {
  const { env, warn, keeper, hidden = [], installSandbox, requiresSandbox } = options;
  const state = vibecraftedHome(env);
  const home = env.HOME || homedir();
  const mode = security.sandbox === "auto" && requiresSandbox ? "required" : security.sandbox;
  return sandboxedLaunch(
    createLaunch(options),
    { mode, warn, install: installSandbox },
    {
      env,
      project,
      ownCode: dirname(keeper),
      hidden: [state, ...(env.VIBE_DATA_DIR ? [resolve(env.VIBE_DATA_DIR)] : []), ...hidden],
      writable: security.writable_paths.map((path) =>
        resolve(
          project.root,
          path.replace(/^~(?=\/|$)/, () => home),
        ),
      ),
      recordsFor: (checkout) => recordsFor(checkout, state),
      caches: join(state, "caches", createHash("sha256").update(project.root).digest("hex").slice(0, 16)),
    },
  );
}
