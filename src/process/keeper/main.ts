// The keeper: a detached process that runs a command and records its output and exit, so that the
// command survives its supervisor. It starts often, so only a key proxy loads a library.
import { appendFileSync, closeSync, openSync } from "node:fs";
import { splitLines } from "../../text/lines.ts";
import { createRedactor } from "../redact.ts";
import { runCommand } from "../run-command.ts";
import { type KeeperJob, keeperFiles, STDERR_PREFIX, writeRecord } from "./files.ts";

const stop = new AbortController();
let current: KeeperJob | undefined;
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"])
  process.on(signal, () => (current ? stop.abort() : process.exit()));
// Its own stderr is the transcript of its first job, which may not be this one.
process.on("uncaughtException", (error) => {
  if (current) appendFileSync(keeperFiles(current.directory).transcript, `${STDERR_PREFIX}${error}\n`);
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

// A job is one line, and the next is sent only once this one has ended.
let line = "";
for await (const text of process.stdin.setEncoding("utf8")) {
  line += text;
  if (!line.endsWith("\n")) continue;
  current = JSON.parse(line) as KeeperJob;
  await keep(current);
  if (stop.signal.aborted) break;
  [current, line] = [undefined, ""];
}
// A proxy may still hold connections open.
process.exit();
