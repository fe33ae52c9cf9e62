import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { TaskDirectory } from "../task/directory.ts";
import { gapMark } from "../text/gap.ts";
import { readOutput, type ToolCall } from "./trace.ts";

/** As `readOutput`, but an output past `maxBytes` loses its middle, and says so there. */
export function readOutputEnds(
  task: TaskDirectory,
  call: Pick<ToolCall, "output_file">,
  maxBytes: number,
): { text: string; truncated: boolean } | undefined {
  const output = readOutput(task, call, maxBytes);
  if (!output?.truncated || !call.output_file) return output;
  const descriptor = openSync(call.output_file, "r");
  try {
    const { size } = fstatSync(descriptor);
    const half = Buffer.alloc(Math.floor(maxBytes / 2));
    const halfAt = (position: number): string =>
      half.toString("utf8", 0, readSync(descriptor, half, { position }));
    // A cut through a character leaves the sign for an unknown one.
    const start = halfAt(0).replace(/\uFFFD$/, "");
    const end = halfAt(size - half.length).replace(/^\uFFFD{1,3}/, "");
    return { text: start + gapMark(size - 2 * half.length, "bytes") + end, truncated: true };
  } finally {
    closeSync(descriptor);
  }
}
