import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { codeOf } from "../errors.ts";

/** `problem` completes a sentence about the file. */
type Reading = { text: string; modifiedAt: number } | { problem: string };

/** Reads a file that a worker could have made a link to a secret, a pipe that never ends, or huge. */
export function readUntrustedFile(path: string, maxMebibytes: number): Reading {
  let file: number;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  } catch (error) {
    const code = codeOf(error);
    if (code === "ENOENT") return { problem: "is missing" };
    return { problem: code === "ELOOP" ? "is not a regular file" : `cannot be read (${code})` };
  }
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) return { problem: "is not a regular file" };
    if (stats.size > maxMebibytes * 2 ** 20) return { problem: `is too large (over ${maxMebibytes} MiB)` };
    const bytes = Buffer.alloc(stats.size);
    return { text: bytes.toString("utf8", 0, readSync(file, bytes)), modifiedAt: stats.mtimeMs };
  } finally {
    closeSync(file);
  }
}
