import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, mkdirSync, openSync, readSync, watch, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { splitLines } from "../../text/lines.ts";
import type { Command, Exit } from "../command.ts";
import { newTreeMark } from "../process-tree.ts";
import { type KeeperJob, keeperFiles, STDERR_PREFIX } from "./files.ts";
import { keeperExit, keeperState, recordKeeper, stopKeeper } from "./record.ts";

/** Output and the exit announce themselves through the folder. Only a killed keeper has to be looked for. */
const LIVENESS_MS = 250;
/** Small, so that a signal is noticed between two reads even if every line is one character. */
const READ_BYTES = 2 ** 14;

async function startKeeper(program: string, directory: string, command: Command): Promise<void> {
  const { argv, env, writable, input, timeoutMs, network } = command;
  const job: KeeperJob = {
    command: { argv, cwd: resolve(command.cwd), env, writable, input, timeoutMs, network },
    directory,
    mark: newTreeMark(),
    keyProxy: command.keyProxy,
    notSecret: command.notSecret ?? [],
  };
  mkdirSync(directory, { recursive: true });
  writeFileSync(keeperFiles(directory).transcript, "");
  const transcript = openSync(keeperFiles(directory).transcript, "a");
  const keeper = spawn(process.execPath, [resolve(program)], {
    cwd: "/",
    env: command.keyProxy || network ? { NODE_EXTRA_CA_CERTS: env.NODE_EXTRA_CA_CERTS } : {},
    detached: true,
    // If the keeper crashes, the transcript says why.
    stdio: ["pipe", "ignore", transcript],
  });
  closeSync(transcript);
  keeper.unref();
  if (keeper.pid === undefined) throw (await once(keeper, "error"))[0];
  // Recorded before it gets its job: no command ever runs that a later supervisor could not find.
  recordKeeper(directory, keeper.pid, job.mark);
  keeper.stdin?.on("error", () => {}).end(`${JSON.stringify(job)}\n`);
}

/** Passes the transcript on from its start, as it grows, until the keeper has ended. */
async function follow(directory: string, { signal, onOutput }: Command): Promise<void> {
  const lines = splitLines((batch) => {
    for (const line of batch) {
      if (line.startsWith(STDERR_PREFIX))
        onOutput?.(Buffer.from(`${line.slice(STDERR_PREFIX.length)}\n`), "stderr");
      else onOutput?.(Buffer.from(`${line}\n`), "stdout");
    }
  });
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  let position = 0;
  const transcript = openSync(keeperFiles(directory).transcript, "r");
  let wake = (): void => {};
  const notify = (): void => wake();
  const watcher = watch(directory, notify).on("error", notify);
  const liveness = setInterval(notify, LIVENESS_MS);
  signal?.addEventListener("abort", notify);
  try {
    for (;;) {
      if (signal?.aborted) {
        await stopKeeper(directory);
        // A backlog would hold up the stop. What an agent spent is at the end.
        position = Math.max(position, fstatSync(transcript).size - 2 * READ_BYTES);
      }
      const ended = keeperState(directory) !== "alive";
      const size = readSync(transcript, buffer, { position });
      position += size;
      lines.write(buffer.subarray(0, size));
      if (size > 0) await yieldToEventLoop();
      else if (ended) return lines.end();
      else await new Promise<void>((resume) => (wake = resume));
    }
  } finally {
    signal?.removeEventListener("abort", notify);
    clearInterval(liveness);
    watcher.close();
    closeSync(transcript);
  }
}

/** Runs a command under a keeper, or attaches to the keeper that `directory` already records. */
export async function runKept(program: string, directory: string, command: Command): Promise<Exit> {
  const began = performance.now();
  const isNew = keeperState(directory) === "absent";
  if (isNew && command.signal?.aborted) return { code: null, timedOut: false, stopped: true, elapsedMs: 0 };
  if (isNew) await startKeeper(program, directory, command);
  try {
    await follow(directory, command);
  } finally {
    await stopKeeper(directory);
  }
  const stopped = command.signal?.aborted ?? false;
  const elapsedMs = Math.round(performance.now() - began);
  return keeperExit(directory) ?? { code: null, timedOut: false, stopped, elapsedMs };
}
