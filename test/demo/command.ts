import { messageOf } from "../../src/errors.ts";
import { Cleanup } from "./cleanup.ts";
import { runDemo } from "./demo.ts";
import { readOptions } from "./options.ts";

const INTERRUPTED = 130;

const interruption = new AbortController();
process.on("disconnect", () => interruption.abort());
if (!process.connected) interruption.abort();
// A closed pipe or terminal must not end the process before it has cleaned up.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => interruption.abort());

const { signal } = interruption;
const cleanup = new Cleanup();
try {
  await runDemo(readOptions(process.argv.slice(2)), cleanup, signal);
} catch (error) {
  console.error(signal.aborted ? "\nInterrupted. Cleaning up." : `\n${messageOf(error)}`);
  process.exitCode = signal.aborted ? INTERRUPTED : 1;
}
await cleanup.run();
process.exit();
