import { createReadStream, createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { withPath } from "../errors.ts";
import type { Redact } from "../process/redact.ts";

/** Line by line, because a transcript can be larger than memory. */
export function copyRedacted(from: string, to: string, redact: Redact): Promise<void> {
  return pipeline(async function* () {
    for await (const line of createInterface(createReadStream(from))) yield `${redact(line)}\n`;
  }, createWriteStream(to)).catch((error: unknown) => {
    throw withPath(error, to);
  });
}
