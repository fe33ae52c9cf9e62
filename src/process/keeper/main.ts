// The keeper: a detached process that runs a command and records its output and exit, so that the
// command survives its supervisor. It starts often, so only a key proxy loads a library.
import { appendFileSync, closeSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { splitLines } from "../../text/lines.ts";
import type { KeyProxy } from "../command.ts";
import { authorityOf } from "../network/hosts.ts";
import { describeRefusals } from "../network/refusals.ts";
import { createRedactor } from "../redact.ts";
import { runHere } from "../run-here.ts";
import { type KeeperJob, keeperFiles, STDERR_PREFIX, writeRecord } from "./files.ts";

/** A command that prints more than either is stopped. Each line costs the supervisor time, however short it is. */
const MAX_OUTPUT_MEBIBYTES = 64;
const MAX_OUTPUT_LINES = 500_000;
const TOO_MUCH_OUTPUT = `Vibe stopped this worker for printing more than ${MAX_OUTPUT_MEBIBYTES} MiB or ${MAX_OUTPUT_LINES} lines. Send long output to a file.`;

const stop = new AbortController();
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stop.abort());
process.on("uncaughtException", (error) => {
  process.stderr.write(`${STDERR_PREFIX}${error}\n`);
  process.exit(1);
});
// Node would print them into the transcript, where they pass for the command's words.
process.removeAllListeners("warning");

/** The command with the key proxy's address filled in, and allowed to reach it. */
async function behindKeyProxy(
  keyProxy: KeyProxy,
  { argv, env, network }: KeeperJob["command"],
): Promise<Partial<KeeperJob["command"]>> {
  const { startKeyProxy } = await import("./key-proxy.ts");
  // The added argument comes back as the proxy's URL.
  const filled = await startKeyProxy(keyProxy, { argv: [keyProxy.address, ...argv], env });
  const [url = "", ...filledArgv] = filled.argv;
  const allowed = [...(network?.allowed ?? []), authorityOf(url) ?? ""];
  return { argv: filledArgv, env: filled.env, network: network && { ...network, allowed } };
}

async function keep({ command, directory, mark, keyProxy, notSecret }: KeeperJob): Promise<void> {
  const files = keeperFiles(directory);
  const transcript = openSync(files.transcript, "a");
  const { redact, add, exempt } = createRedactor(command.env);
  exempt(notSecret);
  for (const key of Object.values(keyProxy?.keys ?? {})) add(key);
  const proxied = keyProxy && (await behindKeyProxy(keyProxy, command));

  const printed = { bytes: 0, lines: 0 };
  const isOverLimit = (): boolean =>
    printed.bytes > MAX_OUTPUT_MEBIBYTES * 2 ** 20 || printed.lines > MAX_OUTPUT_LINES;

  // Whole lines, because a secret may arrive in two chunks.
  function record(prefix: string, lines: string[]): void {
    printed.lines += lines.length;
    appendFileSync(transcript, redact(`${prefix}${lines.join(`\n${prefix}`)}\n`));
  }

  const streams = {
    stdout: splitLines((lines) => record("", lines)),
    stderr: splitLines((lines) => record(STDERR_PREFIX, lines)),
  };
  const exit = await runHere(
    {
      ...command,
      ...proxied,
      signal: stop.signal,
      onOutput(chunk, stream) {
        printed.bytes += chunk.length;
        if (isOverLimit()) stop.abort();
        else streams[stream].write(chunk);
      },
    },
    mark,
  );
  const wasCutOff = isOverLimit();
  if (wasCutOff) record(STDERR_PREFIX, [TOO_MUCH_OUTPUT]);
  else for (const stream of Object.values(streams)) stream.end();
  if (exit.refused?.length) record(STDERR_PREFIX, describeRefusals(exit.refused));
  closeSync(transcript);
  // Nobody asked for this stop, so it is the command's failure, and no interruption.
  writeRecord(files.exit, wasCutOff ? { ...exit, code: null, stopped: false } : exit);
}

const job = await text(process.stdin);
// Without its line end, the supervisor died before it had sent the whole job.
if (job.endsWith("\n")) await keep(JSON.parse(job) as KeeperJob);
// A proxy may still hold connections open.
process.exit();
