import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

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
