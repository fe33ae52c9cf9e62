import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../errors.ts";
import type { Command, Exit, Launch } from "../command.ts";
import { probeBubblewrap } from "./bubblewrap.ts";
import { PackageCaches } from "./caches.ts";
import { confine, type Layout } from "./confine.ts";

export interface SandboxPolicy {
  mode: "auto" | "required" | "off";
  /** Tries to make bubblewrap work, on a machine where it does not. */
  install?: () => Promise<void>;
  warn: (message: string) => void;
}

async function chooseBubblewrap(
  { mode, install, warn }: SandboxPolicy,
  { env }: Layout,
): Promise<string | undefined> {
  if (mode === "off") return undefined;
  let probe = await probeBubblewrap(env);
  if ("problem" in probe && install) {
    await install();
    probe = await probeBubblewrap(env);
  }
  if ("program" in probe) return probe.program;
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

  async function launchConfined(command: Command): Promise<Exit> {
    const program = await bubblewrap();
    if (!program) return launch(command);
    // With no program, the command only attaches to a keeper. With no folder, it fails and says so.
    const startsNothing = command.argv.length === 0 || !existsSync(command.cwd);
    if (!startsNothing) await caches.before(command, program);
    try {
      return await launch(
        startsNothing ? { ...command, argv: [program] } : confine(command, program, layout),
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
    baselineCachesId: async () => ((await bubblewrap()) ? caches.baselineId() : undefined),
  });
}
