// The keeper: a detached process that runs one command and records its output and exit, so that the
// command survives its supervisor. One starts for every worker, so only a key proxy loads a library.
import { appendFileSync, openSync } from "node:fs";
import { json } from "node:stream/consumers";
import { type KeeperJob, keeperFiles, STDERR_PREFIX, writeRecord } from "./keeper-files.ts";
import { splitLines } from "./lines.ts";
import { createRedactor } from "./redact.ts";
import { runCommand } from "./run-command.ts";

const stop = new AbortController();
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stop.abort());

const { command, directory, mark, keyProxy } = (await json(process.stdin)) as KeeperJob;
const files = keeperFiles(directory);
const transcript = openSync(files.transcript, "a");
const { redact, add } = createRedactor(command.env);
for (const key of Object.values(keyProxy?.keys ?? {})) add(key);

// Node would print them into the transcript, where they pass for the command's words.
process.removeAllListeners("warning");
const proxied = keyProxy && (await (await import("./key-proxy.ts")).startKeyProxy(keyProxy, command));

// Whole lines, because a secret may arrive in two chunks.
function record(prefix: string, lines: string[]): void {
  appendFileSync(transcript, redact(`${prefix}${lines.join(`\n${prefix}`)}\n`));
}

const streams = {
  stdout: splitLines((lines) => record("", lines)),
  stderr: splitLines((lines) => record(STDERR_PREFIX, lines)),
};
const exit = await runCommand(
  { ...command, ...proxied, signal: stop.signal, onOutput: (chunk, stream) => streams[stream].write(chunk) },
  mark,
);
streams.stdout.end();
streams.stderr.end();
writeRecord(files.exit, exit);
// The proxy may still hold connections open.
process.exit();
