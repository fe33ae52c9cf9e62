import { once, setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { simpleGit } from "simple-git";
import { UserError } from "../errors.ts";
import type { Environment } from "../process/command.ts";
import { proxyVariablesForGit } from "../process/proxy.ts";

export interface GitOptions {
  input?: string | Buffer;
  env?: Environment;
  cwd?: string;
  /**
   * Stops a call that is running when it aborts. A call that starts later has only its time limit,
   * because a cancelled run still has to save, push and publish.
   */
  signal?: AbortSignal;
  timeoutMs?: number;
}

export interface GitResult {
  code: number;
  stdout: Buffer;
  stderr: string;
}

/** Git gave no answer: it ran out of time, or a signal ended it. */
export class GitStopped extends UserError {}

const localTimeoutMs = 10 * 60_000;
const transferTimeoutMs = 60 * 60_000;
const transfers = ["fetch", "push", "lfs"];
/** How long git gets to finish after an abort, and then to remove its lock files after SIGINT. */
const graceMs = 2000;

/** Settings under which git runs none of the repository's programs and starts nothing in the background. */
export const neutralSettings: readonly string[] = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.quotePath=false",
  "commit.gpgSign=false",
  "log.showSignature=false",
  "color.ui=false",
  "gc.auto=0",
  "maintenance.auto=false",
].flatMap((setting) => ["-c", setting]);

/** The subcommand, which may follow `-c` settings. */
export function gitCommandOf(args: readonly string[]): string {
  return args.find((arg, index) => !arg.startsWith("-") && args[index - 1] !== "-c") ?? args.join(" ");
}

/** Resolves with any exit code. Without one, it throws the reason of the abort, or else `GitStopped`. */
export async function runGit(args: readonly string[], options: GitOptions): Promise<GitResult> {
  const command = gitCommandOf(args);
  const { signal, timeoutMs = transfers.includes(command) ? transferTimeoutMs : localTimeoutMs } = options;
  const stop = new AbortController();
  const tooSlow = (): GitStopped =>
    new GitStopped(
      `git ${command} did not finish in ${timeoutMs / 1000} s.`,
      "Check the disk and the network, and try again.",
    );
  const timers = [setTimeout(() => stop.abort(tooSlow()), timeoutMs)];
  const onAbort = (): void => {
    timers.push(setTimeout(() => stop.abort(signal?.reason), graceMs));
  };
  // Any number of calls may share one signal.
  if (signal) setMaxListeners(0, signal);
  signal?.addEventListener("abort", onAbort);
  // A git that ignores SIGINT must not hold up the run.
  const abandoned = once(stop.signal, "abort").then(() => sleep(graceMs, undefined, { ref: false }));
  try {
    const result = await Promise.race([spawnGit(args, options, stop.signal), abandoned]);
    stop.signal.throwIfAborted();
    if (result) return result;
    // Ctrl-C in a terminal reaches git too.
    signal?.throwIfAborted();
    throw new GitStopped(`git ${command} was ended by a signal.`);
  } finally {
    for (const timer of timers) clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}

/** Undefined if a signal ended git. */
async function spawnGit(
  args: readonly string[],
  { cwd = process.cwd(), input = "", ...options }: GitOptions,
  abort: AbortSignal,
): Promise<GitResult | undefined> {
  if (!existsSync(cwd)) throw new UserError(`git could not start in ${cwd}, which does not exist.`);
  const env = {
    ...options.env,
    ...proxyVariablesForGit(options.env ?? {}),
    LC_ALL: "C",
    GIT_TERMINAL_PROMPT: "0",
  };
  let result: GitResult | undefined;
  await simpleGit({
    baseDir: cwd,
    abort,
    // A buffer, because an empty string would leave stdin open.
    input: () => Buffer.from(input),
    // By default, output that arrives over 50 ms after the exit is lost.
    completion: { onClose: true, onExit: false },
    // The arguments are ours, and the environment is the user's own.
    allowConfig: ["*"],
    // simple-git also refuses to start beside a guarded variable of this process, passed on or not.
    allowEnvironment: Object.keys({ ...process.env, ...env }),
    unsafe: { allowUnsafeTemplateDir: true, allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
    // Only here does simple-git give the exit code and the raw bytes. Taking them spares their decoding.
    errors: (_error, { exitCode, stdOut, stdErr }) => {
      const [stdout, stderr] = [Buffer.concat(stdOut.splice(0)), Buffer.concat(stdErr).toString()];
      if (exitCode !== null) result = { code: exitCode, stdout, stderr };
      return undefined;
    },
  })
    .env(env)
    .outputHandler((_binary, stdout, stderr) => {
      // simple-git waits 50 ms after a command that printed nothing, and has no option against that.
      stdout.once("end", () => stdout.emit("data", Buffer.alloc(0)));
      // What git started may outlive it, and keep the pipes open.
      for (const pipe of [stdout, stderr])
        abort.addEventListener("abort", () => (pipe as Readable).destroy());
    })
    .raw([...neutralSettings, ...args]);
  if (result && result.code < 0)
    throw new UserError(`git could not start in ${cwd}.`, "Install git 2.38 or newer, on PATH.");
  return result;
}
