import leven from "leven";
import type { Change, Side } from "../change/change.ts";
import { keyOf, type Outcomes, type TestOutcome } from "./outcomes.ts";
import { declaredLines, hunkAt, lineOnHead, nextAfter } from "./touched.ts";

type Likeness = (old: TestOutcome, candidate: TestOutcome) => boolean;

/** Comparing names costs the product of the two counts. Past this many pairs, only equal names are found. */
const maxComparisons = 250_000;
const maxNameLength = 200;

/** The head's version of each of the base's tests, by the base's key. A moved or renamed test is the same test. */
export function pairTests(
  base: Outcomes,
  head: Outcomes,
  { files, callsIn }: Pick<Change, "files" | "callsIn">,
): Outcomes {
  const edits = new Map(files.map((file) => [file.oldPath, file]));
  const fileOnHead = ({ file }: TestOutcome): string | undefined => edits.get(file ?? "")?.path ?? file;
  const pairs = new Map<string, TestOutcome>();
  const gone = new Set([...base.values()].filter(({ isLoadError }) => !isLoadError));
  const added = new Set([...head.values()].filter(({ isLoadError }) => !isLoadError));
  const pair = (old: TestOutcome, now: TestOutcome | undefined): void => {
    if (!now || !added.delete(now)) return;
    gone.delete(old);
    pairs.set(keyOf(old), now);
  };
  for (const old of gone) pair(old, head.get(keyOf({ ...old, file: fileOnHead(old) })));

  for (const part of [(name: string): string => name, lastPart]) {
    const byName = new Map<string, TestOutcome[]>();
    for (const test of [...added].reverse())
      if (!byName.get(part(test.name))?.push(test)) byName.set(part(test.name), [test]);
    for (const old of gone) pair(old, byName.get(part(old.name))?.pop());
  }

  const isInPlace: Likeness = (old, { line }) => {
    const edit = edits.get(old.file ?? "");
    if (old.line === undefined || line === undefined) return false;
    if (!edit) return line === old.line;
    const hunk = hunkAt(edit, old.line);
    return hunk ? hunk.start <= line && line < hunk.start + hunk.count : lineOnHead(edit, old.line) === line;
  };
  const isSimilar: Likeness = (old, { name }) => {
    const [a, b] = [lastPart(old.name).slice(0, maxNameLength), lastPart(name).slice(0, maxNameLength)];
    return leven(a, b) <= Math.max(a.length, b.length) / 2;
  };
  const [oldCalls, newCalls] = [callsByTest("base", base, callsIn), callsByTest("head", head, callsIn)];
  // A test of something else may take a deleted one's place.
  const isRelated: Likeness = (old, test) =>
    !test.line || oldCalls(old).length === 0 || newCalls(test).some((name) => oldCalls(old).includes(name));
  const likenesses: Likeness[] = [(a, b) => isInPlace(a, b) && isSimilar(a, b), isInPlace, isSimilar];
  for (const isAlike of gone.size * added.size <= maxComparisons ? likenesses : []) {
    for (const old of gone) {
      const isCandidate = (test: TestOutcome): boolean =>
        !test.isCommand && test.file === fileOnHead(old) && isAlike(old, test) && isRelated(old, test);
      if (!old.isCommand) pair(old, [...added].find(isCandidate));
    }
  }
  return pairs;
}

function callsByTest(side: Side, run: Outcomes, callsIn: Change["callsIn"]): (test: TestOutcome) => string[] {
  const lines = declaredLines(run.values());
  const found = new Map<TestOutcome, string[]>();
  return (test) => {
    const { file, line } = test;
    if (!file || !line) return [];
    const calls = found.get(test) ?? callsIn(side, file, line, nextAfter(line, lines.get(file)));
    found.set(test, calls);
    return calls;
  };
}

/**
 * A run of the same test files as `reference`, under its names. A name that holds the time, a port or a
 * random number is another in every run.
 */
export function withNamesOf(
  reference: Outcomes | undefined,
  run: Outcomes | undefined,
): Outcomes | undefined {
  if (!reference || !run) return run;
  const withoutNumbers = ({ file, name }: TestOutcome): string =>
    keyOf({ file, name: name.replace(/\d+/g, "0") });
  const missing = new Map<string, string[]>();
  for (const [key, test] of [...reference].reverse()) {
    if (run.has(key) || test.isCommand) continue;
    if (!missing.get(withoutNumbers(test))?.push(test.name)) missing.set(withoutNumbers(test), [test.name]);
  }
  return new Map(
    [...run].map(([key, test]) => {
      const name = reference.has(key) ? undefined : missing.get(withoutNumbers(test))?.pop();
      return name ? [keyOf({ ...test, name }), { ...test, name }] : [key, test];
    }),
  );
}

function lastPart(name: string): string {
  return name.split(/ > |::/).at(-1) ?? name;
}
