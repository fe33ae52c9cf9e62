import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { getExecOutput } from "@actions/exec";
import type { Environment } from "../../src/process/command.ts";
import { childEnvironment } from "../../src/process/environment.ts";
import { findExecutable } from "../../src/process/executable.ts";
import { probeBubblewrap } from "../../src/process/sandbox/bubblewrap.ts";
import type { Job } from "../job.ts";
import { log } from "../log.ts";

const controlFiles = ["ENV", "PATH", "OUTPUT", "STATE", "STEP_SUMMARY", "EVENT_PATH"];

/** The runner's credentials and control files, and the job's checkout with its token. */
export function runnerPlaces({ env, RUNNER_TEMP, GITHUB_WORKSPACE }: Job): string[] {
  const work = dirname(RUNNER_TEMP);
  return [
    RUNNER_TEMP,
    GITHUB_WORKSPACE,
    ...controlFiles.flatMap((name) => env[`GITHUB_${name}`] ?? []),
    ...(basename(RUNNER_TEMP) === "_temp" ? [work] : []),
    ...(existsSync(join(dirname(work), ".runner")) ? [dirname(work)] : []),
  ];
}

/** Changes only a machine that GitHub throws away after the job. */
export async function installSandbox(env: Environment): Promise<void> {
  const sudo = findExecutable("sudo", env);
  if (!sudo || env.RUNNER_ENVIRONMENT !== "github-hosted" || !env.ImageOS?.startsWith("ubuntu")) return;
  const asRoot = async (...args: string[]): Promise<boolean> => {
    const options = { cwd: "/", env: childEnvironment(env, []), silent: true, ignoreReturnCode: true };
    const { exitCode, stderr } = await getExecOutput(sudo, ["-n", ...args], options);
    if (exitCode !== 0) log(`sudo ${args.join(" ")} failed: ${stderr.trim()}`);
    return exitCode === 0;
  };
  const install = (): Promise<boolean> => asRoot("apt-get", "install", "-y", "-qq", "bubblewrap");

  log("Setting up the sandbox");
  // The image's package lists are usually recent enough, and updating them is slow.
  if (!findExecutable("bwrap", env) && !(await install())) {
    await asRoot("apt-get", "update", "-qq");
    if (!(await install())) return;
  }
  if ("problem" in (await probeBubblewrap(env)))
    await asRoot("sysctl", "-w", "kernel.apparmor_restrict_unprivileged_userns=0");
}
