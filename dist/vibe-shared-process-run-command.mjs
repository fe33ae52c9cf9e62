import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  endTree,
  processTable
} from "./vibe-shared-process-network-refusals.mjs";
import {
  codeOf,
  messageOf
} from "./vibe-shared-errors.mjs";

// src/process/run-command.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var SHORT_COMMAND_MS = 1e3;
var DRAIN_MS = 250;
function whyNotStarted({ argv, cwd }, error) {
  if (!existsSync(cwd)) return `Cannot start ${argv[0]}: the folder ${cwd} does not exist.
`;
  return `Cannot start ${argv[0]}: ${codeOf(error) === "ENOENT" ? "not found" : messageOf(error)}.
`;
}
async function drain(child, closed) {
  let timer;
  const patience = new Promise((resolve) => {
    timer = setTimeout(() => setImmediate(resolve), DRAIN_MS);
  });
  await Promise.race([closed, patience]);
  clearTimeout(timer);
  for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
}
async function runCommand(command, mark) {
  const { signal, timeoutMs, onOutput } = command;
  if (signal?.aborted) return { code: null, timedOut: false, stopped: true, elapsedMs: 0 };
  const began = performance.now();
  const elapsed = () => Math.round(performance.now() - began);
  const earlier = new Set(processTable.pids());
  let child;
  try {
    const [program = "", ...args] = command.argv;
    child = spawn(program, args, { cwd: command.cwd, env: { ...command.env, [mark]: "1" }, detached: true });
    await once(child, "spawn");
  } catch (error) {
    onOutput?.(Buffer.from(whyNotStarted(command, error)), "stderr");
    return { code: 127, timedOut: false, stopped: false, elapsedMs: elapsed() };
  }
  const closed = new Promise((resolve) => child.once("close", resolve));
  const listenerErrors = [];
  let timer;
  let stop = () => {
  };
  const ending = await new Promise((resolve) => {
    stop = () => resolve("stopped");
    child.once("exit", () => resolve("exited"));
    signal?.addEventListener("abort", stop);
    if (signal?.aborted) stop();
    if (timeoutMs !== void 0)
      timer = setTimeout(resolve, Math.min(timeoutMs, LONGEST_TIMER_MS), "timed out");
    for (const stream of ["stdout", "stderr"]) {
      child[stream].on("data", (chunk) => {
        try {
          if (listenerErrors.length === 0) onOutput?.(chunk, stream);
        } catch (error) {
          listenerErrors.push(error);
          stop();
        }
      });
    }
    child.stdin.on("error", () => {
    }).end(command.input);
  });
  clearTimeout(timer);
  signal?.removeEventListener("abort", stop);
  await endTree({ mark, leader: child.pid, strangers: elapsed() < SHORT_COMMAND_MS ? earlier : void 0 });
  await drain(child, closed);
  if (listenerErrors.length > 0) throw listenerErrors[0];
  return {
    // A program that answers SIGTERM with exit 0 has still not succeeded.
    code: ending === "exited" ? child.exitCode : null,
    timedOut: ending === "timed out",
    stopped: ending === "stopped",
    elapsedMs: elapsed()
  };
}

export {
  runCommand
};
