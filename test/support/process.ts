import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { processTable } from "../../src/process/process-table.ts";

/** Starts a program. `output()` is what it has printed so far; `done` resolves once it has ended. */
export function start(
  argv: string[],
  options: { cwd?: string; env: Record<string, string>; input?: string },
) {
  const [program = "", ...args] = argv;
  const child = spawn(program, args, { cwd: options.cwd, env: options.env });
  child.stdin.on("error", () => {}).end(options.input);
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const done = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...printed }));
  });
  return { child, done, output: () => printed.stdout + printed.stderr };
}

/** Resolves with the first truthy answer. */
export async function until(what: string, look, timeoutMs = 60_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(25)) {
    const answer = await look();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/**
 * Ends a process and all below it at once, as the loss of a machine does. Killing only the first leaves
 * its keepers and git calls writing to files that the test is about to remove.
 */
export async function killWithDescendants(pid: number) {
  const signal = (target: number, name: string) => {
    try {
      process.kill(target, name);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  };
  const stopped = [];
  // A stopped process starts no other, and its children keep it as their parent.
  for (let found = [pid]; found.length > 0; ) {
    for (const each of found) signal(each, "SIGSTOP");
    stopped.push(...found);
    found = processTable
      .describe(processTable.pids())
      .filter((each) => stopped.includes(each.parent) && !stopped.includes(each.pid))
      .map((each) => each.pid);
  }
  for (const each of stopped) signal(each, "SIGKILL");
  const haveEnded = () => processTable.describe(stopped).length === 0 && !stopped.some(hasOtherThreads);
  await until("the processes to end", haveEnded);
}

/** Linux shows a process as ended once its first thread has, but frees its locks only with the last. */
function hasOtherThreads(pid: number) {
  try {
    return readdirSync(`/proc/${pid}/task`).length > 1;
  } catch {
    return false;
  }
}
