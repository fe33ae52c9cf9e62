// The keeper: a detached process that runs a command and records its output and exit, so that the
// command survives its supervisor. It starts often, so only a key proxy loads a library.
import { appendFileSync, closeSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { splitLines } from "../../text/lines.ts";
import { createRedactor } from "../redact.ts";
import { runCommand } from "../run-command.ts";
import { type KeeperJob, keeperFiles, STDERR_PREFIX, writeRecord } from "./files.ts";

const stop = new AbortController();
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stop.abort());
process.on("uncaughtException", (error) => {
  process.stderr.write(`${STDERR_PREFIX}${error}\n`);
  process.exit(1);
});
// Node would print them into the transcript, where they pass for the command's words.
process.removeAllListeners("warning");

async function keep({ command, directory, mark, keyProxy }: KeeperJob): Promise<void> {
  const files = keeperFiles(directory);
  const transcript = openSync(files.transcript, "a");
  const { redact, add } = createRedactor(command.env);
  for (const key of Object.values(keyProxy?.keys ?? {})) add(key);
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
    {
      ...command,
      ...proxied,
      signal: stop.signal,
      onOutput: (chunk, stream) => streams[stream].write(chunk),
    },
    mark,
  );
  streams.stdout.end();
  streams.stderr.end();
  closeSync(transcript);
  writeRecord(files.exit, exit);
}

const job = await text(process.stdin);
// Without its line end, the supervisor died before it had sent the whole job.
if (job.endsWith("\n")) await keep(JSON.parse(job) as KeeperJob);
// A proxy may still hold connections open.
process.exit();
