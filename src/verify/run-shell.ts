import { randomUUID } from "node:crypto";
import type { Command, Exit, Launch } from "../process/command.ts";

interface ShellCommand
  extends Pick<Command, "cwd" | "env" | "writable" | "readable" | "caches" | "timeoutMs"> {
  script: string;
  signal: AbortSignal;
  onOutput: (chunk: Buffer) => void;
}

// One pipe keeps stdout and stderr in their true order. It has to be a real one, hence `cat`: Node
// hands its children sockets, and on Linux `tee /dev/stderr` cannot open a socket. A server left in
// the background would keep `cat` alive for ever, so a marker and the exit code follow the output.
const wrapper = `{ bash --norc -c "$1" </dev/null 2>&1; code=$?; printf '%s%03d' "$2" $code; exit $code; } 2>/dev/null | command -p cat
exit "\${PIPESTATUS[0]}"`;
const codeDigits = 3;

/** Runs a script with `bash -c`, and passes on all that it prints as one stream. */
export async function runShell(
  { script, onOutput, ...command }: ShellCommand,
  launch: Launch,
): Promise<Exit> {
  const marker = randomUUID();
  const trailerLength = marker.length + codeDigits;
  const finished = new AbortController();
  let heldBack = Buffer.alloc(0);
  let code: number | undefined;

  function read(chunk: Buffer): void {
    if (code !== undefined) return;
    const bytes = Buffer.concat([heldBack, chunk]);
    const markerAt = bytes.indexOf(marker);
    const isLast = markerAt >= 0 && markerAt + trailerLength <= bytes.length;
    const outputEnd = isLast ? markerAt : Math.max(0, bytes.length - trailerLength);
    onOutput(bytes.subarray(0, outputEnd));
    heldBack = bytes.subarray(outputEnd);
    if (!isLast) return;
    code = Number(heldBack.toString("latin1", marker.length, trailerLength));
    finished.abort();
  }

  const exit = await launch({
    ...command,
    // With a socket for its input, bash takes itself for a remote shell and would read ~/.bashrc.
    argv: ["bash", "--norc", "-c", wrapper, "bash", script, marker],
    signal: AbortSignal.any([command.signal, finished.signal]),
    onOutput: read,
  });
  if (code !== undefined) return { ...exit, code, stopped: command.signal.aborted };
  onOutput(heldBack);
  return exit;
}
