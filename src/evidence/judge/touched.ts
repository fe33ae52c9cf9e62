import type { ChangedFile, Hunk } from "../change/change.ts";
import { mentionsPath } from "../verifiers.ts";
import type { Outcomes, TestOutcome } from "./outcomes.ts";

/** Says whether a change added or edited a test of the head. Where that is not known, it may have. */
export function touchedBy(files: readonly ChangedFile[], head: Outcomes): (test: TestOutcome) => boolean {
  const changed = new Map(files.map((file) => [file.path, file]));
  const changedTests = files.filter(({ parts }) => parts.includes("tests"));
  const linesIn = declaredLines(head.values());
  return ({ name, file, line, isCommand }) => {
    if (isCommand) return files.some(({ path }) => mentionsPath(name, path));
    if (file === undefined) return changedTests.length > 0;
    const edit = changed.get(file);
    if (!edit) return false;
    if (edit.kind === "added" || line === undefined) return true;
    const end = nextAfter(line, linesIn.get(file));
    return edit.hunks.some(({ start, count }) => start < end && start + Math.max(count, 1) > line);
  };
}

/** A test reaches to where the next one is declared. */
export function nextAfter(line: number, declared: Iterable<number> = []): number {
  return [...declared].reduce((end, other) => (other > line ? Math.min(end, other) : end), Infinity);
}

/** The lines that declare these tests, by file. One line of a table can make tens of thousands. */
export function declaredLines(tests: Iterable<TestOutcome>): ReadonlyMap<string | undefined, Set<number>> {
  const lines = new Map<string | undefined, Set<number>>();
  for (const { file, line } of tests)
    if (line !== undefined) lines.set(file, (lines.get(file) ?? new Set<number>()).add(line));
  return lines;
}

/** The hunk that replaced a line of the base, if any. */
export function hunkAt({ hunks }: ChangedFile, oldLine: number): Hunk | undefined {
  return hunks.find(({ oldStart, oldCount }) => oldStart <= oldLine && oldLine < oldStart + oldCount);
}

/** Where a line of the base is on the head. A line that was replaced is where its hunk begins. */
export function lineOnHead(file: ChangedFile, oldLine: number): number {
  const replaced = hunkAt(file, oldLine);
  if (replaced) return Math.max(replaced.start, 1);
  return file.hunks
    .filter(({ oldStart }) => oldStart < oldLine)
    .reduce((line, { count, oldCount }) => line + count - oldCount, oldLine);
}
