import type { Hunk, Part, Side } from "../change.ts";
import { cutByPart, type LineRange } from "../hunks.ts";
import type { TreeLayout } from "../layout/layout.ts";

export const allParts: readonly Part[] = ["code", "tests", "harness"];

export interface SplitInput {
  path: string;
  /** Empty on a side that lacks the file. */
  texts: Record<Side, string>;
  ranges: readonly LineRange[];
  layouts: Record<Side, TreeLayout>;
}

/** The change to a file that holds several parts. */
export interface FileSplit {
  /** Those that changed. */
  parts: Part[];
  hunks: Hunk[];
  /** Is asked only where the changed parts come from both sides. Undefined leaves the file out. */
  mix(sides: Record<Part, Side>): string | undefined;
}

/** A line of a part that did not change, such as a comma or a brace, goes to one that did. */
export function hunksByPart(
  ranges: readonly LineRange[],
  lineParts: Record<Side, Part[]>,
  changed: readonly Part[],
): Hunk[] {
  const limited = (parts: Part[]): Part[] =>
    parts.map((part) => (changed.includes(part) ? part : (changed[0] ?? part)));
  const [before, after] = [limited(lineParts.base), limited(lineParts.head)];
  return ranges.flatMap((range) => cutByPart(range, before, after));
}
