import { type Concern, noTests, type TestLists } from "../../task/records/evidence.ts";
import type { ProvingFailure } from "../../task/records/proof.ts";
import { clipText } from "../../text/clip.ts";
import type { Change, ChangedFile } from "../change/change.ts";
import { wordsOf } from "../change/code-names.ts";
import { lacksName } from "./missing-name.ts";
import { hasAnswer } from "./old-tests.ts";
import { failedIn, keyOf, nameOnly, type Outcomes, type TestOutcome } from "./outcomes.ts";
import { pairTests, withNamesOf } from "./same-test.ts";
import { filesWith } from "./scope.ts";
import { concernsOf, type Entry, namesOfFiles } from "./test-concerns.ts";
import { declaredLines, hunkAt, lineOnHead, nextAfter, touchedBy } from "./touched.ts";

/** Each test's result on each tree. A run that was not needed, or could not be made, is absent. */
export interface TestFacts
  extends Pick<Change, "files" | "removedNameUses" | "removedCaseNames" | "callsIn"> {
  /** Absent where setup fails on the base. */
  baseline?: Outcomes;
  head: Outcomes;
  /** The head's tests on the base's code. */
  proof?: Outcomes;
  /** The base's tests on the head's code. */
  oldTests?: Outcomes;
  /** The head under the base's harness. */
  oldHarness?: Outcomes;
  /** Commands, as tests, that were meant to fail before the work. Their failure on the base proves nothing. */
  cannotProve?: ReadonlySet<string>;
}

export interface Classified {
  tests: TestLists;
  concerns: Concern[];
  failures: ProvingFailure[];
}

/** The facts, with what is derived from them once. */
interface IndexedFacts extends TestFacts {
  isTouched(test: TestOutcome): boolean;
  /** By the path on the base. */
  edits: ReadonlyMap<string, ChangedFile>;
  /** The lines of the head that declare a test that ran, by file. */
  runningLines: ReturnType<typeof declaredLines>;
  /** Those of the base. */
  oldLines: ReturnType<typeof declaredLines>;
  hasLoadError: { proof: boolean; oldTests: boolean };
  hasOldFailure: boolean;
}

const maxFailureBytes = 1000;

/** Sorts the tests of a head that is not red into the lists of `verify.json`, and raises their concerns. */
export function classifyTests(facts: TestFacts): Classified {
  const { files, head, baseline } = facts;
  const proof = withNamesOf(head, facts.proof);
  const oldTests = withNamesOf(baseline, facts.oldTests);
  const oldHarness = withNamesOf(head, facts.oldHarness);
  const compared: IndexedFacts = {
    ...facts,
    proof,
    oldTests,
    oldHarness,
    isTouched: touchedBy(files, head),
    edits: new Map(files.map((file) => [file.oldPath, file])),
    runningLines: declaredLines([...head.values()].filter(hasRun)),
    oldLines: declaredLines(baseline?.values() ?? []),
    hasLoadError: { proof: hasLoadError(proof), oldTests: hasLoadError(oldTests) },
    hasOldFailure: failedIn(oldTests?.values() ?? []).length > 0,
  };
  const old = new Map([...(oldTests ?? []), ...(baseline ?? [])]);
  const pairs = pairTests(old, head, facts);
  const kept = new Set(pairs.values());
  // A failure on the baseline may have kept it from reaching other tests.
  const isBaselineWhole = baseline !== undefined && failedIn(baseline.values()).length === 0;
  const isNew = (test: TestOutcome): boolean =>
    !kept.has(test) && (isBaselineWhole || compared.isTouched(test));

  const ofHead = [...head.values()].flatMap((test) => judgeOnHead(test, isNew(test), compared) ?? []);
  const needChange = new Set(
    ofHead.flatMap(({ list, test }) => (list === "proved" || list === "unloadable" ? test : [])),
  );
  const ofBase = [...old].flatMap(([key, test]) => {
    if (!hasRun(test) || test.isLoadError) return [];
    const now = pairs.get(key);
    return (now ? judgeKept(test, now, needChange.has(now), compared) : judgeGone(test, compared)) ?? [];
  });
  const ofHarness = [...(oldHarness ?? [])].flatMap(
    ([key, test]) => judgeUnderOldHarness(test, head.get(key), old.has(key), facts) ?? [],
  );

  const entries = [...ofHead, ...ofBase, ...ofHarness];
  const tests = noTests();
  for (const { list, test } of entries) if (list !== "harness") tests[list].push(nameOnly(test));
  return {
    tests,
    concerns: concernsOf(entries),
    failures: ofHead
      .filter(({ list }) => list === "proved")
      .map(({ test }) => ({
        ...nameOnly(test),
        is_new: !kept.has(test),
        message: clipText(proof?.get(keyOf(test))?.message ?? "", maxFailureBytes),
      })),
  };
}

function judgeOnHead(test: TestOutcome, isNew: boolean, facts: IndexedFacts): Entry | undefined {
  if (!hasRun(test))
    return isNew ? { list: "lost", test, problem: `is new, and ${idleness(test)}` } : undefined;
  const onBase = facts.proof?.get(keyOf(test));
  if (test.status === "failed" || test.isFlaky || facts.cannotProve?.has(keyOf(test))) return undefined;
  if (onBase?.isFlaky) return { list: "flaky", test };
  if (onBase?.status === "failed") {
    // A test that was red before, and that the change leaves alone, was repaired: the missing name was the bug.
    const wasRed = facts.baseline?.get(keyOf(test))?.status === "failed";
    const isRepaired = wasRed && !test.isCommand && !facts.isTouched(test);
    return { list: lacksName(onBase) && !isRepaired ? "unloadable" : "proved", test };
  }
  if (!onBase && facts.hasLoadError.proof && (isNew || facts.isTouched(test)))
    return { list: "unloadable", test };
  if (!isNew || test.isCommand) return undefined;
  if (onBase?.status === "passed" && test.expectsPanic)
    return { list: "lost", test, problem: "is new, and expects a panic that the base has too" };
  return { list: "unproved", test };
}

function judgeKept(
  old: TestOutcome,
  test: TestOutcome,
  needsChange: boolean,
  facts: IndexedFacts,
): Entry | undefined {
  if (test.status === "failed") return undefined;
  if (!hasRun(test)) return { list: "lost", test, problem: `ran on the base, and now ${idleness(test)}` };
  if (test.expectsPanic && !old.expectsPanic)
    return { list: "lost", test, problem: "is now expected to panic" };
  const onHead = facts.oldTests?.get(keyOf(old));
  // A load error, or another test's crash, may have kept the old version from running.
  const isCutOff = facts.hasLoadError.oldTests || (facts.hasOldFailure && old.file !== undefined);
  const fails = onHead ? onHead.status === "failed" : isCutOff && facts.isTouched(test);
  // If it fails under the old harness too, the harness is the cause, and has a concern of its own.
  if (!fails || old.isFlaky || facts.oldHarness?.get(keyOf(test))?.status === "failed") return undefined;
  const loosened = (problem: string): Entry => {
    if (facts.isTouched(test) || test.isCommand)
      return { list: "loosened", test, problem: `was edited: ${problem}` };
    const edits = namesOfFiles(filesWith(facts, "tests")) || "its data";
    const shared = `fails on this code without the change's edits to ${edits}`;
    return { list: "loosened", test, problem: shared, isShared: true };
  };
  if (facts.baseline?.get(keyOf(old))?.status !== "passed")
    return loosened("its old version fails, both on the base and on this code");
  const hasCases = test.isProgram || test.isCommand;
  const removedCase = hasCases && needsChange && onHead && failingRemovedCase(onHead, facts);
  if (removedCase)
    return { list: "lost", test, problem: `no longer has the case ${removedCase}, which fails on this code` };
  // A failed assertion outweighs a load error, which may be about any test in the file or package,
  // and a missing name, where that may be just a rename.
  const onBase = facts.proof?.get(keyOf(test));
  const isUntried =
    needsChange && hasAnswer(onHead) && (!onBase || (onHead?.isRenamed && !hasAnswer(onBase)));
  if (needsChange && !isUntried) return { list: "rewritten", test };
  const newOne = isUntried ? "does not load without the change" : "passes with or without the change";
  const oldOne = onHead ? "fails" : "cannot run";
  return loosened(`its old version ${oldOne} on this code, and its new one ${newOne}`);
}

function judgeGone(old: TestOutcome, facts: IndexedFacts): Entry {
  const { baseline, oldTests, oldHarness } = facts;
  const key = keyOf(old);
  const edit = facts.edits.get(old.file ?? "");
  const onHead = oldTests?.get(key);
  const hasPassed = baseline?.get(key)?.status === "passed";
  const lost = (problem?: string): Entry => ({ list: "lost", test: onHeadOf(old, edit), problem });
  if (oldHarness?.has(key)) return lost("ran on the base, and the change's test harness leaves it out");
  const isDeclared = isStillDeclared(old, edit);
  const isGenerated = isDeclared && declaresOthers(onHeadOf(old, edit), facts);
  // As under a build tag, `load_tests` or another test's `.only`, which hide new tests too.
  if (isDeclared && !isGenerated) return lost("ran on the base and is still there, but no longer runs");
  if (onHead?.status === "failed")
    return hasPassed && lacksName(onHead) && usesRemovedName(old, facts)
      ? lost()
      : lost("was deleted, and fails on this code");
  if (onHead?.status === "passed") return lost();
  const isDeleted = edit !== undefined || old.file === undefined;
  const cannotLoad = isDeleted && !onHead && facts.hasLoadError.oldTests;
  const isHarmless = isDeleted ? !onHead && isPartOfCode(old, edit) : isGenerated;
  if (hasPassed && (isHarmless || (cannotLoad && usesRemovedName(old, facts)))) return lost();
  return lost(
    cannotLoad ? "was deleted, and cannot run on this code" : "ran on the base, and no longer runs",
  );
}

function judgeUnderOldHarness(
  test: TestOutcome,
  now: TestOutcome | undefined,
  isOld: boolean,
  facts: TestFacts,
): Entry | undefined {
  if (test.status === "failed" && now?.status !== "failed") {
    const edits = namesOfFiles(filesWith(facts, "harness"));
    const problem = `fails under the base's test harness, which the change edits in ${edits}`;
    return { list: "harness", test, problem, isShared: true };
  }
  if (now || isOld || !hasRun(test) || test.isCommand) return undefined;
  return { list: "lost", test, problem: "is new, and runs only under the base's test harness" };
}

/** A program or a command counts as one test, so only its output tells which of its cases failed. */
function failingRemovedCase(old: TestOutcome, { removedCaseNames }: TestFacts): string | undefined {
  if (lacksName(old)) return undefined;
  const failures = old.message?.split("\n").filter((line) => /fail/i.test(line));
  return failures?.flatMap(wordsOf).find((name) => removedCaseNames.has(name));
}

/** Otherwise the name that is missing is another test's, or a slip in the code. Where that is not known, it may. */
function usesRemovedName({ file, line }: TestOutcome, facts: IndexedFacts): boolean {
  const edit = facts.edits.get(file ?? "");
  if (!edit) return true;
  const uses = facts.removedNameUses.get(edit.oldPath) ?? [];
  if (line === undefined || edit.kind === "deleted") return uses.length > 0;
  const end = nextAfter(line, facts.oldLines.get(file));
  return uses.some((use) => line <= use && use < end);
}

/** The change left its first line alone. That of an example in a document is only a fence, like any other. */
function isStillDeclared({ line, isDocTest }: TestOutcome, edit: ChangedFile | undefined): boolean {
  if (line === undefined) return false;
  return !edit || (!isDocTest && edit.kind !== "deleted" && !hunkAt(edit, line));
}

/** One declaration makes a test for each item of a list, and it still makes others. */
function declaresOthers({ file, line }: TestOutcome, { runningLines }: IndexedFacts): boolean {
  return line !== undefined && runningLines.get(file)?.has(line) === true;
}

/** A test of the base, at the place on the head where it was. */
function onHeadOf(test: TestOutcome, edit: ChangedFile | undefined): TestOutcome {
  if (!edit) return test;
  const line = test.line === undefined || edit.kind === "deleted" ? undefined : lineOnHead(edit, test.line);
  return { ...test, file: edit.path, line };
}

function hasRun({ status }: TestOutcome): boolean {
  return status === "passed" || status === "failed";
}

function idleness({ status }: TestOutcome): string {
  return status === "skipped" ? "is skipped" : "is expected to fail";
}

function hasLoadError(outcomes: Outcomes | undefined): boolean {
  return [...(outcomes?.values() ?? [])].some(({ isLoadError }) => isLoadError);
}

/** It went with the documentation or the module that it was written in. */
function isPartOfCode({ isDocTest }: TestOutcome, edit: ChangedFile | undefined): boolean {
  return isDocTest === true || (edit?.kind === "deleted" && edit.parts.includes("code"));
}
