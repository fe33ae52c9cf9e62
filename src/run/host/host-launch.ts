import { createHash } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import type { Config } from "../../config/config.ts";
import type { Repository } from "../../git/repository.ts";
import type { Launch } from "../../process/command.ts";
import { createLaunch } from "../../process/launch.ts";
import { type Mount, realPaths } from "../../process/sandbox/mounts.ts";
import { sandboxedLaunch } from "../../process/sandbox/sandboxed-launch.ts";
import { vibecraftedHome } from "../../scheduler/places.ts";
import { credentialFiles } from "../../worker/agents/clouds/credential-files.ts";
import type { HostOptions } from "./options.ts";

/** A plan's cuts may leave files in `{reports_dir}`, beside the run's own records, which they may only read. */
function recordsFor(checkout: string, state: string): Mount[] {
  const [home = state] = realPaths([state]);
  const day = relative(join(home, "worktrees"), dirname(checkout));
  const root = join(home, "artifacts", day);
  if (day.startsWith("..") || !existsSync(join(root, "plans"))) return [];
  const folders = { reports: "read", plans: "read", tmp: "hidden" } as const;
  const guards = Object.entries(folders).map(([name, access]) => ({ path: join(root, name), access }));
  for (const { path } of guards) mkdirSync(path, { recursive: true });
  return [{ path: root, access: "write" }, ...guards];
}

/** The `launch` of one project, confined as its config says. */
export function hostLaunch(project: Repository, { security }: Config, options: HostOptions): Launch {
  const { env, warn, keeper, hidden = [], installSandbox, requiresSandbox } = options;
  const state = vibecraftedHome(env);
  const home = env.HOME || homedir();
  const mode = security.sandbox === "auto" && requiresSandbox ? "required" : security.sandbox;
  const allowed = [...security.allow_hosts, ...security.local_ports.map((port) => `localhost:${port}`)];
  const allowlist =
    security.network === "allowlist" ? { allowed, sockets: join(state, "sockets") } : undefined;
  const projectId = createHash("sha256").update(project.root).digest("hex").slice(0, 16);
  return sandboxedLaunch(
    createLaunch(options),
    { mode, warn, install: installSandbox },
    {
      env,
      project,
      ownCode: dirname(keeper),
      hidden: [
        state,
        ...credentialFiles(env, security.pass_env),
        ...(env.VIBE_DATA_DIR ? [resolve(env.VIBE_DATA_DIR)] : []),
        ...hidden,
      ],
      writable: security.writable_paths.map((path) =>
        resolve(
          project.root,
          path.replace(/^~(?=\/|$)/, () => home),
        ),
      ),
      recordsFor: (checkout) => recordsFor(checkout, state),
      // With caches that an open network filled, the baseline would reach no host, and so allow none.
      caches: join(state, "caches", allowlist ? `${projectId}-allowlist` : projectId),
      allowlist,
    },
  );
}
