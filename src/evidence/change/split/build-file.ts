import { posix } from "node:path";
import type { Hunk, Part, Side } from "../change.ts";
import { cutByPart, linesOf, newLines, oldLines, undoHunks } from "../hunks.ts";
import { withoutExtension } from "../layout/snapshot.ts";
import { type BuildStatement, statementReaderOf } from "./build-statements.ts";
import { allParts, type FileSplit, type SplitInput } from "./split.ts";

interface BuildLine {
  text: string;
  statement: BuildStatement;
}

const sourceFile = /\.(?:c|cc|cpp|cxx|m|mm|cu|f90|py|sh|bats|go|rs|java|kt|[cm]?[jt]s)$/;
const changesOutcome = /WILL_FAIL|DISABLED|SKIP_|PASS_REGULAR|REMOVE_ITEM|EXCLUDE|filter-out|\|\||^\t@?-/m;

/** Splits a Makefile, or a file of CMake, Gradle or Maven, hunk by hunk. Among tests, none of it is code. */
export function splitBuildFile(input: SplitInput, liesAmongTests: boolean): FileSplit | undefined {
  const { path, texts, ranges, layouts } = input;
  const read = statementReaderOf(path);
  // A build file that comes or goes does so with its folder.
  if (!read || !texts.base || !texts.head || ranges.length === 0) return undefined;
  const linesAt = (side: Side): BuildLine[] =>
    read(texts[side], layouts.base.reach.tasks).flatMap((statement) =>
      linesOf(statement.text).map((text) => ({ text, statement })),
    );
  const [before, after] = [linesAt("base"), linesAt("head")];
  const partsOf = (lines: BuildLine[]): Part[] =>
    lines.map(({ statement }) => (liesAmongTests || statement.isAboutTests ? "harness" : "code"));
  const [oldParts, newParts] = [partsOf(before), partsOf(after)];
  const lists = (["tests", "code"] as const).map((part) => ({
    part,
    gone: namesOnlyIn("base", "head", part, input),
    come: namesOnlyIn("head", "base", part, input),
  }));

  const cut = ranges
    .flatMap((range) => cutByPart(range, oldParts, newParts))
    .map((hunk): Hunk => {
      const [removed, added] = [oldLines(before, hunk), newLines(after, hunk)];
      const listed = lists.find(({ gone, come }) => onlyListsFiles(removed, added, gone, come));
      return hunk.part === "harness" && listed ? { ...hunk, part: listed.part } : hunk;
    });
  const nestingOf = (lines: BuildLine[]): number =>
    lines.reduce(
      (sum, { text, statement }) => sum + (statement.text.endsWith(text) ? statement.nesting : 0),
      0,
    );
  const isBalanced = (part: Part): boolean => {
    const own = cut.filter((hunk) => hunk.part === part);
    return (
      nestingOf(own.flatMap((hunk) => oldLines(before, hunk))) ===
      nestingOf(own.flatMap((hunk) => newLines(after, hunk)))
    );
  };
  // Where one part opens a block and another closes it, no mix of them would be valid.
  const hunks = allParts.every(isBalanced)
    ? cut
    : ranges.map((range): Hunk => ({ ...range, part: "harness" }));
  return {
    parts: allParts.filter((part) => hunks.some((hunk) => hunk.part === part)),
    hunks,
    mix: (sides) =>
      undoHunks(
        texts.base,
        texts.head,
        hunks.filter(({ part }) => sides[part] === "base"),
      ),
  };
}

function namesOnlyIn(side: Side, other: Side, part: Part, { layouts }: SplitInput): Set<string> {
  const paths = [...layouts[side].paths].filter(
    (path) => !layouts[other].paths.has(path) && sourceFile.test(path) && layouts[side].partOf(path) === part,
  );
  return new Set(paths.flatMap((path) => [posix.basename(path), nameOf(path)]));
}

/** Whether the lines do no more than take in files that are new, and drop files that are gone. */
function onlyListsFiles(
  removed: readonly BuildLine[],
  added: readonly BuildLine[],
  gone: ReadonlySet<string>,
  come: ReadonlySet<string>,
): boolean {
  const wordsOf = (text: string): string[] => text.replace(/#.*/g, "").match(/[^\s()\\:;"]+/g) ?? [];
  const extraWords = (lines: readonly BuildLine[], others: readonly BuildLine[]): string[] => {
    const known = new Set(others.flatMap(({ text }) => wordsOf(text)));
    return lines.flatMap(({ text }) => wordsOf(text)).filter((word) => !known.has(word));
  };
  const isAbout = (
    names: ReadonlySet<string>,
    lines: readonly BuildLine[],
    others: readonly BuildLine[],
  ): boolean => {
    const isName = (word: string): boolean =>
      names.has(sourceFile.test(word) ? posix.basename(word) : nameOf(word));
    const isWholeAndNames = ({ text, statement }: BuildLine): boolean =>
      wordsOf(text).length === 0 ||
      (wordsOf(statement.text).some(isName) &&
        wordsOf(statement.text).length ===
          lines.flatMap((line) => (line.statement === statement ? wordsOf(line.text) : [])).length);
    const isOnlyNames = ({ text }: BuildLine): boolean => wordsOf(text).every(isName);
    if (extraWords(lines, others).every(isName)) return true;
    return others.length === 0 && lines.every((line) => isOnlyNames(line) || isWholeAndNames(line));
  };
  if (extraWords(removed, added).length + extraWords(added, removed).length === 0) return false;
  if (added.some(({ statement }) => changesOutcome.test(statement.text))) return false;
  return isAbout(gone, removed, added) && isAbout(come, added, removed);
}

function nameOf(path: string): string {
  return withoutExtension(posix.basename(path));
}
