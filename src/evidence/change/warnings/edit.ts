import type { ChangedFile, Part } from "../change.ts";
import { linesOf, newLines, oldLines } from "../hunks.ts";

interface EditedLines {
  part: Part;
  oldLine: number;
  /** In the new file. Where lines were only removed, the one before them. */
  line: number;
  removed: string[];
  added: string[];
}

/** A changed file with its text. */
export interface EditedFile extends Omit<ChangedFile, "hunks"> {
  before: string;
  after: string;
  /** It was among the tests, and was renamed to something else. */
  leavesTests: boolean;
  hunks: EditedLines[];
}

export function editOf(file: ChangedFile, before: string, after: string, leavesTests = false): EditedFile {
  const bare = (text: string): string[] => linesOf(text).map((line) => line.replace(/\r?\n$/, ""));
  const [old, now] = [bare(before), bare(after)];
  const hunks = file.hunks.map((hunk) => ({
    part: hunk.part,
    oldLine: hunk.oldStart,
    line: hunk.start || 1,
    removed: oldLines(old, hunk),
    added: newLines(now, hunk),
  }));
  return { ...file, before: old.join("\n"), after: now.join("\n"), leavesTests, hunks };
}
