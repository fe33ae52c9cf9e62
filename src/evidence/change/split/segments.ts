import type { Part, Side } from "../change.ts";
import { linesOf } from "../hunks.ts";
import { allParts, type FileSplit, hunksByPart, type SplitInput } from "./split.ts";

/** A stretch of a source file, such as a function with the comments before it. Together they are the file. */
export interface SourceSegment {
  /** The same on both sides for the same declaration. */
  key: string;
  /** The key of the block that it lies in, or "". */
  scope: string;
  part: Part;
  text: string;
}

/** Tells declarations of one name apart by their order. */
export function keyCounter(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return count === 0 ? name : `${name}#${count}`;
  };
}

/** A change of nothing but order or spacing counts as `usual`. */
export function compareSegments(
  { ranges }: SplitInput,
  segments: Record<Side, SourceSegment[]>,
  usual: Part,
): Omit<FileSplit, "mix"> {
  const contents = (side: Side, part: Part): string =>
    segments[side].flatMap((segment) => (segment.part === part && segment.text.trim()) || []).join("\n");
  const changed = allParts.filter((part) => contents("base", part) !== contents("head", part));
  const parts = changed.length > 0 ? changed : [usual];
  const lineParts = { base: partsOfLines(segments.base), head: partsOfLines(segments.head) };
  return { parts, hunks: hunksByPart(ranges, lineParts, parts) };
}

function partsOfLines(segments: readonly SourceSegment[]): Part[] {
  let isLineOpen = false;
  return segments.flatMap(({ text, part }) => {
    const started = linesOf(text).slice(isLineOpen ? 1 : 0);
    if (text) isLineOpen = !text.endsWith("\n");
    return started.map(() => part);
  });
}

/** `frame` with its segments of one part exchanged for those of `source`, each after what it followed there. */
export function exchangePart(
  frame: readonly SourceSegment[],
  source: readonly SourceSegment[],
  part: Part,
): string {
  const kept = frame.filter((segment) => segment.part !== part);
  const keys = new Set(kept.map(({ key }) => key));
  const lastShared = new Map<string, string>();
  const followers = new Map<string, string>();
  for (const segment of source) {
    const anchor = lastShared.get(segment.scope) ?? segment.scope;
    if (keys.has(segment.key)) lastShared.set(segment.scope, segment.key);
    else if (segment.part === part)
      followers.set(anchor, onNewLine(followers.get(anchor) ?? "", segment.text));
  }
  // What followed a block that the frame lacks is left out.
  return kept
    .flatMap(({ key, text }) => [text, followers.get(key) ?? ""])
    .reduce(onNewLine, followers.get("") ?? "");
}

function onNewLine(before: string, text: string): string {
  return before && text && !before.endsWith("\n") ? `${before}\n${text}` : before + text;
}

/** Cuts where a line starts outside all brackets and `startsBlock` agrees. Comments go with what follows. */
export function topLevelBlocks(
  text: string,
  structure: string,
  startsBlock: (line: string, previous: string) => boolean,
): { text: string; structure: string }[] {
  const starts = [0];
  let [offset, codeEnd, depth, previous] = [0, 0, 0, ""];
  for (const line of linesOf(structure)) {
    offset += line.length;
    if (!line.trim()) continue;
    if (depth === 0 && previous && startsBlock(line, previous)) starts.push(codeEnd);
    depth += bracketBalance(line);
    [codeEnd, previous] = [offset, line];
  }
  return starts.map((start, index) => ({
    text: text.slice(start, starts[index + 1]),
    structure: structure.slice(start, starts[index + 1]),
  }));
}

export function bracketBalance(structure: string): number {
  return structure.replace(/[^([{]/g, "").length - structure.replace(/[^)\]}]/g, "").length;
}
