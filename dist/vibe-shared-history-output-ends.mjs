import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readOutput
} from "./vibe-shared-history-trace.mjs";
import {
  gapMark
} from "./vibe-shared-text-gap.mjs";

// src/history/output-ends.ts
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
function readOutputEnds(task, call, maxBytes) {
  const output = readOutput(task, call, maxBytes);
  if (!output?.truncated || !call.output_file) return output;
  const descriptor = openSync(call.output_file, "r");
  try {
    const { size } = fstatSync(descriptor);
    const half = Buffer.alloc(Math.floor(maxBytes / 2));
    const halfAt = (position) => half.toString("utf8", 0, readSync(descriptor, half, { position }));
    const start = halfAt(0).replace(/\uFFFD$/, "");
    const end = halfAt(size - half.length).replace(/^\uFFFD{1,3}/, "");
    return { text: start + gapMark(size - 2 * half.length, "bytes") + end, truncated: true };
  } finally {
    closeSync(descriptor);
  }
}

export {
  readOutputEnds
};
