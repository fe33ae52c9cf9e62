import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  STDERR_PREFIX,
  keeperFiles,
  runCommand,
  splitLines,
  writeRecord
} from "./chunk-IBWOTPSI.mjs";
import {
  createRedactor
} from "./chunk-3YI7XC32.mjs";
import "./chunk-ZNM2KSEE.mjs";

// src/process/keeper-main.ts
import { appendFileSync, openSync } from "node:fs";
import { json } from "node:stream/consumers";
var stop = new AbortController();
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stop.abort());
var { command, directory, mark, keyProxy } = await json(process.stdin);
var files = keeperFiles(directory);
var transcript = openSync(files.transcript, "a");
var { redact, add } = createRedactor(command.env);
for (const key of Object.values(keyProxy?.keys ?? {})) add(key);
process.removeAllListeners("warning");
var proxied = keyProxy && await (await import("./key-proxy-WKAC5GEN.mjs")).startKeyProxy(keyProxy, command);
function record(prefix, lines) {
  appendFileSync(transcript, redact(`${prefix}${lines.join(`
${prefix}`)}
`));
}
var streams = {
  stdout: splitLines((lines) => record("", lines)),
  stderr: splitLines((lines) => record(STDERR_PREFIX, lines))
};
var exit = await runCommand(
  { ...command, ...proxied, signal: stop.signal, onOutput: (chunk, stream) => streams[stream].write(chunk) },
  mark
);
streams.stdout.end();
streams.stderr.end();
writeRecord(files.exit, exit);
process.exit();
