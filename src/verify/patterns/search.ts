import { once } from "node:events";
import { Worker } from "node:worker_threads";

const search = `
  const { parentPort, workerData: { expression, bytes } } = require("node:worker_threads");
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
  parentPort.postMessage(expression.test(text));
`;

/**
 * Searches on a thread of its own, which takes over `bytes`. A pattern that backtracks without end
 * would otherwise freeze the supervisor. Rejects when `signal` aborts, or the engine runs out of stack.
 */
export async function searchPattern(
  expression: RegExp,
  bytes: Uint8Array<ArrayBuffer>,
  signal: AbortSignal,
): Promise<boolean> {
  const thread = new Worker(search, {
    eval: true,
    execArgv: [],
    workerData: { expression, bytes },
    transferList: [bytes.buffer],
  });
  try {
    const [found] = await once(thread, "message", { signal });
    return found === true;
  } finally {
    await thread.terminate();
  }
}
