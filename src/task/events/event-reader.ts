import type { Stats } from "node:fs";
import { join } from "node:path";
import { lineBlocks, readRange, statFile } from "../../files/line-blocks.ts";
import type { TaskDirectory } from "../directory.ts";
import { type Envelope, parseEnvelope } from "./events.ts";

const markBytes = 256;

export function logPathOf(task: TaskDirectory): string {
  return join(task.path, "events.jsonl");
}

/** Lines that do not parse are left out. */
export function* envelopesIn(bytes: Buffer): Generator<Envelope> {
  for (const line of new TextDecoder().decode(bytes).split("\n")) {
    const envelope = line && parseEnvelope(line);
    if (envelope) yield envelope;
  }
}

/** Parses from the end, and only as far back as it has to. */
export function lastEnvelopeIn(
  lines: string,
  isWanted: (envelope: Envelope) => boolean = () => true,
): Envelope | undefined {
  for (let end = lines.length; end > 0; ) {
    const start = lines.lastIndexOf("\n", end - 2) + 1;
    const envelope = parseEnvelope(lines.slice(start, end));
    if (envelope && isWanted(envelope)) return envelope;
    end = Math.min(start, end - 1);
  }
  return undefined;
}

/** Reads a log while it grows. It remembers only how far it has read. */
export class EventReader {
  /** Just past the last whole line. */
  private offset = 0;
  /** The bytes before the offset. If they have changed, it is no longer the same log. */
  private mark: Buffer = Buffer.alloc(0);
  private seen = "";

  /** `onRestart` is called when the log turns out to be another, which is then read from its start. */
  constructor(
    private readonly path: string,
    private readonly onRestart: () => void = () => {},
  ) {}

  /** The events that are new, parsed as they are asked for. */
  *read(): Generator<Envelope> {
    for (const bytes of this.blocks()) yield* envelopesIn(bytes);
  }

  /** The whole lines that are new, a block at a time. */
  *blocks(): Generator<Buffer> {
    const file = statFile(this.path);
    if (versionOf(file) === this.seen) return;
    if (!file || !readRange(this.path, this.offset - this.mark.length, this.offset).equals(this.mark)) {
      this.moveTo(0);
      this.onRestart();
    }
    for (const { bytes, end, isUnfinished } of lineBlocks(this.path, this.offset, file?.size ?? 0)) {
      if (isUnfinished) break;
      this.offset = end;
      this.mark = Buffer.from(bytes.subarray(-markBytes));
      yield bytes;
    }
    this.moveTo(this.offset);
    this.seen = versionOf(file);
  }

  /** Passes over what the log holds already, but not over a line that is still being written. */
  skipToEnd(): void {
    for (let end = statFile(this.path)?.size ?? 0; end > 0 && this.offset === 0; end -= markBytes) {
      const start = Math.max(0, end - markBytes);
      const last = readRange(this.path, start, end).lastIndexOf("\n");
      if (last !== -1) this.moveTo(start + last + 1);
    }
  }

  private moveTo(offset: number): void {
    this.offset = offset;
    this.mark = readRange(this.path, Math.max(0, offset - markBytes), offset);
  }
}

function versionOf(file: Stats | undefined): string {
  return file ? `${file.ino} ${file.size} ${file.mtimeMs}` : "";
}
