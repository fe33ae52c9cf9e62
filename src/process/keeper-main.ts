// The keeper: a detached process that runs one command and records its output and exit, so that the
// command survives its supervisor. One starts for every worker, so it loads nothing but Node's own modules.
import { appendFileSync, openSync } from "node:fs";
import { json } from "node:stream/consumers";
import { type KeeperJob, keeperFiles, STDERR_PREFIX, writeRecord } from "./keeper-files.ts";
import { splitLines } from "./lines.ts";
import { createRedactor } from "./redact.ts";
import { runCommand } from "./run-command.ts";

const stop = new AbortController();
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stop.abort());

const { command, directory, mark } = (await json(process.stdin)) as KeeperJob;
const files = keeperFiles(directory);
const transcript = openSync(files.transcript, "a");
const { redact } = createRedactor(command.env);

// Whole lines, because a secret may arrive in two chunks.
function record(prefix: string, lines: string[]): void {
  appendFileSync(transcript, redact(`${prefix}${lines.join(`\n${prefix}`)}\n`));
}

const streams = {
  stdout: splitLines((lines) => record("", lines)),
  stderr: splitLines((lines) => record(STDERR_PREFIX, lines)),
};
const exit = await runCommand(
  { ...command, signal: stop.signal, onOutput: (chunk, stream) => streams[stream].write(chunk) },
  mark,
);
streams.stdout.end();
streams.stderr.end();
writeRecord(files.exit, exit);
