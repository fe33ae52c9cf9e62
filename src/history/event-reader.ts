import { closeSync, constants, openSync, readSync, type Stats, statSync } from "node:fs";
import { UserError } from "../errors.ts";
import { explainingFaults } from "../files/files.ts";
import { type Envelope, parseEnvelope } from "../task/events/events.ts";

const newline = 0x0a;
const markBytes = 256;

/** Reads a log while it grows. It remembers only how far it has read. */
export class EventReader {
  /** Just past the last whole line. */
  private offset = 0;
  /** The bytes before the offset. If they have changed, it is no longer the same log. */
  private mark: Buffer = Buffer.alloc(0);
  private seen = "";

  constructor(private readonly path: string) {}

  /** The whole lines that are new, less those that do not parse. */
  read(): Envelope[] {
    const text = this.ifChanged((bytes, size) => {
      if (!bytes(this.offset - this.mark.length, this.offset).equals(this.mark)) this.offset = 0;
      const fresh = bytes(this.offset, size);
      const whole = fresh.subarray(0, fresh.lastIndexOf(newline) + 1);
      this.offset += whole.length;
      return new TextDecoder().decode(whole);
    });
    return (text ?? "").split("\n").flatMap((line) => (line && parseEnvelope(line)) || []);
  }

  /** Passes over what the log holds already, but not over a line that is still being written. */
  skipToEnd(): void {
    this.ifChanged((bytes, size) => {
      for (let end = size; end > 0 && this.offset === 0; end -= markBytes) {
        const start = Math.max(0, end - markBytes);
        const last = bytes(start, end).lastIndexOf(newline);
        if (last !== -1) this.offset = start + last + 1;
      }
    });
  }

  private ifChanged<T>(
    look: (bytes: (start: number, end: number) => Buffer, size: number) => T,
  ): T | undefined {
    return explainingFaults("read", this.path, () => {
      const file = statSync(this.path, { throwIfNoEntry: false });
      if (!file || versionOf(file) === this.seen) return undefined;
      if (!file.isFile()) throw new UserError(`Cannot read ${this.path}: it is not a regular file.`);
      // A task directory arrives through git, where a link could point at any file of this host.
      const descriptor = openSync(this.path, constants.O_RDONLY | constants.O_NOFOLLOW);
      const bytes = (start: number, end: number): Buffer => {
        const buffer = Buffer.allocUnsafe(Math.max(0, end - start));
        return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
      };
      try {
        const result = look(bytes, file.size);
        this.mark = bytes(Math.max(0, this.offset - markBytes), this.offset);
        this.seen = versionOf(file);
        return result;
      } finally {
        closeSync(descriptor);
      }
    });
  }
}

function versionOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`;
}
