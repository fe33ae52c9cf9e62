import { closeSync, constants, openSync, readSync, type Stats, statSync } from "node:fs";
import { UserError } from "../errors.ts";
import { explainingFaults } from "./files.ts";

const newline = 0x0a;
const blockBytes = 2 ** 18;
/** A longer line comes in pieces, so that a damaged file cannot fill the memory. */
const longestLineBytes = 2 ** 25;

interface LineBlock {
  bytes: Buffer;
  /** The offset just past it. */
  end: number;
  /** It is the file's last line, and has no line break yet. */
  isUnfinished: boolean;
}

/** Undefined if the file is missing. */
export function statFile(path: string): Stats | undefined {
  const file = explainingFaults("read", path, () => statSync(path, { throwIfNoEntry: false }));
  if (file && !file.isFile()) throw new UserError(`Cannot read ${path}: it is not a regular file.`);
  return file;
}

export function readRange(path: string, start: number, end: number): Buffer {
  const buffer = Buffer.allocUnsafe(Math.max(0, end - start));
  if (buffer.length === 0) return buffer;
  return explainingFaults("read", path, () => {
    // A task directory arrives through git, where a link could point at any file of this host.
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW);
    try {
      return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
    } finally {
      closeSync(descriptor);
    }
  });
}

/** A file of any size, some whole lines at a time. Nothing stays open between two blocks. */
export function* lineBlocks(path: string, start = 0, size = statFile(path)?.size ?? 0): Generator<LineBlock> {
  for (let offset = start, length = blockBytes; offset < size; ) {
    const read = readRange(path, offset, Math.min(offset + length, size));
    if (read.length === 0) return;
    const whole = read.lastIndexOf(newline) + 1;
    const isCut = read.length === length;
    if (whole === 0 && isCut && length < longestLineBytes) {
      length *= 2;
      continue;
    }
    const bytes = whole > 0 ? read.subarray(0, whole) : read;
    offset += bytes.length;
    length = blockBytes;
    yield { bytes, end: offset, isUnfinished: whole === 0 && !isCut };
  }
}
