import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../errors.ts";
import type { Command, Exit, Launch } from "../command.ts";
import { ownNetwork, probeBubblewrap } from "./bubblewrap.ts";
import { PackageCaches } from "./caches.ts";
import { confine, type Layout } from "./confine.ts";
import { networkFor } from "./own-network.ts";

const needsSandbox = 'security.network = "allowlist" needs the sandbox';
const orOpen = 'or set security.network = "open" in .vibe/config.toml.';

export interface SandboxPolicy {
  mode: "auto" | "required" | "off";
  /** Tries to make bubblewrap work, on a machine where it does not. */
  install?: () => Promise<void>;
  warn: (message: string) => void;
}

async function chooseBubblewrap(
  { mode, install, warn }: SandboxPolicy,
  { env, allowlist }: Layout,
): Promise<string | undefined> {
  if (mode === "off" && allowlist)
    throw new UserError(`${needsSandbox}, which is off.`, `Remove security.sandbox, ${orOpen}`);
  if (mode === "off") return undefined;
  const options = allowlist ? ownNetwork : [];
  let probe = await probeBubblewrap(env, options);
  if ("problem" in probe && install) {
    await install();
    probe = await probeBubblewrap(env, options);
  }
  if ("program" in probe) return probe.program;
  if (allowlist)
    throw new UserError(`${needsSandbox}, which cannot start: ${probe.problem}.`, `${probe.fix}, ${orOpen}`);
  const problem = `The sandbox cannot start: ${probe.problem}.`;
  const fix = `${probe.fix}, or set security.sandbox = "off" in .vibe/config.toml to run without it.`;
  if (mode === "required") throw new UserError(problem, fix);
  warn(`${problem} Agents and verifiers can reach all that you can. ${fix}`);
  return undefined;
}

/** Puts all that `launch` starts in the sandbox. The machine is not looked at until something needs it. */
export function sandboxedLaunch(launch: Launch, policy: SandboxPolicy, layout: Layout): Launch {
  let choice: Promise<string | undefined> | undefined;
  const bubblewrap = (): Promise<string | undefined> => (choice ??= chooseBubblewrap(policy, layout));
  const caches = new PackageCaches(layout.caches, launch);

  function withNetwork(command: Command): Command {
    const { allowlist, env } = layout;
    if (!allowlist || command.isOffline) return command;
    return { ...command, network: networkFor(command, allowlist, caches.baselineHosts(), env) };
  }

  async function launchConfined(command: Command): Promise<Exit> {
    const program = await bubblewrap();
    if (!program) return launch(command);
    // With no program, the command only attaches to a keeper. With no folder, it fails and says so.
    const startsNothing = command.argv.length === 0 || !existsSync(command.cwd);
    if (!startsNothing) await caches.before(command, program);
    try {
      return await launch(
        startsNothing ? { ...command, argv: [program] } : confine(withNetwork(command), program, layout),
      );
    } finally {
      caches.after(command);
      // Work in place can add this file, which would make git read its config from another folder.
      if (command.cwd === layout.project.root)
        rmSync(join(layout.project.commonDirectory, "commondir"), { force: true, recursive: true });
    }
  }
  return Object.assign(launchConfined, {
    ownCode: launch.ownCode,
    isSandboxed: async () => (await bubblewrap()) !== undefined,
    // What failed on the base under one allowlist may pass under another, and must not be excused there.
    baselineCachesId: async () =>
      (await bubblewrap()) && [caches.baselineId(), ...(layout.allowlist?.allowed ?? [])].join(" "),
    baselineHosts: () => caches.baselineHosts().hosts,
  });
}
