import type { Hunk, Part } from "./change.ts";

export type LineRange = Omit<Hunk, "part">;

/** Each with its line ending, so that joining them gives the text back. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Gives a line ending to any piece but the last that lacks one. */
export function joinLines(pieces: readonly string[]): string {
  return pieces
    .filter(Boolean)
    .map((piece, index, all) => (index < all.length - 1 && !piece.endsWith("\n") ? `${piece}\n` : piece))
    .join("");
}

/** How many lines come before a hunk's. */
function offsetOf(start: number, count: number): number {
  return count === 0 ? start : start - 1;
}

export function oldLines<Line>(lines: readonly Line[], { oldStart, oldCount }: LineRange): Line[] {
  return lines.slice(oldStart - 1, oldStart - 1 + oldCount);
}

export function newLines<Line>(lines: readonly Line[], { start, count }: LineRange): Line[] {
  return lines.slice(start - 1, start - 1 + count);
}

/** The head's text with these hunks, which are in order, undone. */
export function undoHunks(before: string, after: string, hunks: readonly LineRange[]): string {
  const [old, now] = [linesOf(before), linesOf(after)];
  const pieces: string[][] = [];
  let done = 0;
  for (const hunk of hunks) {
    const offset = offsetOf(hunk.start, hunk.count);
    pieces.push(now.slice(done, offset), oldLines(old, hunk));
    done = offset + hunk.count;
  }
  return joinLines([...pieces.flat(), ...now.slice(done)]);
}

/** Cuts a hunk wherever its lines pass from one part to another. The lists give the part of each line. */
export function cutByPart(range: LineRange, before: readonly Part[], after: readonly Part[]): Hunk[] {
  const [old, now] = [oldLines(before, range), newLines(after, range)];
  let [oldOffset, offset] = [offsetOf(range.oldStart, range.oldCount), offsetOf(range.start, range.count)];
  const take = (parts: Part[], part: Part): number => {
    const end = parts.findIndex((other) => other !== part);
    return parts.splice(0, end < 0 ? parts.length : end).length;
  };
  const hunks: Hunk[] = [];
  for (;;) {
    const part = old[0] && now.includes(old[0]) ? now[0] : (old[0] ?? now[0]);
    if (!part) return hunks;
    const [oldCount, count] = [take(old, part), take(now, part)];
    const [oldStart, start] = [oldOffset + Math.sign(oldCount), offset + Math.sign(count)];
    hunks.push({ oldStart, oldCount, start, count, part });
    oldOffset += oldCount;
    offset += count;
  }
}
