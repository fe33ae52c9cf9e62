import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { codeOf, messageOf } from "../errors.ts";
import type { Command, Exit } from "./command.ts";
import { processTable } from "./process-table.ts";
import { endTree } from "./process-tree.ts";

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** No pid is used twice this soon, so what ran before a short command is not its descendant. */
const SHORT_COMMAND_MS = 1000;
const DRAIN_MS = 250;

function whyNotStarted({ argv, cwd }: Command, error: unknown): string {
  if (!existsSync(cwd)) return `Cannot start ${argv[0]}: the folder ${cwd} does not exist.\n`;
  return `Cannot start ${argv[0]}: ${codeOf(error) === "ENOENT" ? "not found" : messageOf(error)}.\n`;
}

/** Reads what is left in the pipes, without waiting for a stray process that still holds them. */
async function drain(child: ChildProcessWithoutNullStreams, closed: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  // The immediate lets a busy event loop read once more after the timer is due.
  const patience = new Promise((resolve) => {
    timer = setTimeout(() => setImmediate(resolve), DRAIN_MS);
  });
  await Promise.race([closed, patience]);
  clearTimeout(timer);
  for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
}

/** Runs a command as a child of this process. `mark` tells its tree from all others. */
export async function runCommand(command: Command, mark: string): Promise<Exit> {
  const { signal, timeoutMs, onOutput } = command;
  if (signal?.aborted) return { code: null, timedOut: false, stopped: true, elapsedMs: 0 };
  const began = performance.now();
  const elapsed = (): number => Math.round(performance.now() - began);
  const earlier = new Set(processTable.pids());

  let child: ChildProcessWithoutNullStreams;
  try {
    const [program = "", ...args] = command.argv;
    child = spawn(program, args, { cwd: command.cwd, env: { ...command.env, [mark]: "1" }, detached: true });
    await once(child, "spawn");
  } catch (error) {
    onOutput?.(Buffer.from(whyNotStarted(command, error)), "stderr");
    return { code: 127, timedOut: false, stopped: false, elapsedMs: elapsed() };
  }

  const closed = new Promise((resolve) => child.once("close", resolve));
  const listenerErrors: unknown[] = [];
  let timer: NodeJS.Timeout | undefined;
  let stop = (): void => {};
  const ending = await new Promise<"exited" | "timed out" | "stopped">((resolve) => {
    stop = () => resolve("stopped");
    child.once("exit", () => resolve("exited"));
    signal?.addEventListener("abort", stop);
    if (signal?.aborted) stop();
    if (timeoutMs !== undefined)
      timer = setTimeout(resolve, Math.min(timeoutMs, LONGEST_TIMER_MS), "timed out");
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].on("data", (chunk: Buffer) => {
        try {
          if (listenerErrors.length === 0) onOutput?.(chunk, stream);
        } catch (error) {
          listenerErrors.push(error);
          stop();
        }
      });
    }
    // A program is free to exit without reading its input.
    child.stdin.on("error", () => {}).end(command.input);
  });
  clearTimeout(timer);
  signal?.removeEventListener("abort", stop);

  await endTree({ mark, leader: child.pid, strangers: elapsed() < SHORT_COMMAND_MS ? earlier : undefined });
  await drain(child, closed);
  if (listenerErrors.length > 0) throw listenerErrors[0];
  return {
    // A program that answers SIGTERM with exit 0 has still not succeeded.
    code: ending === "exited" ? child.exitCode : null,
    timedOut: ending === "timed out",
    stopped: ending === "stopped",
    elapsedMs: elapsed(),
  };
}
