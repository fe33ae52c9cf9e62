import type { Change, MixedTrees } from "../change/change.ts";
import type { TreeRun, VerifierRun } from "../runs/tree-run.ts";
import { expectsFailure, identify, mentionsPath, type OwnedVerifier } from "../verifiers.ts";
import type { TestFacts } from "./classify.ts";
import { missingRows, withFurtherAnswers } from "./old-tests.ts";
import {
  commandOutcomesOf,
  hasTests,
  isMissingCommand,
  keyOf,
  type Outcomes,
  outcomesOf,
  type TestOutcome,
} from "./outcomes.ts";
import { filesWith, isComparedByCommand, runOf } from "./scope.ts";

/** Everything that a comparison ran. All after `head` are absent where the change does not call for them. */
export interface ComparedRuns {
  change: Omit<Change, keyof MixedTrees>;
  verifiers: readonly OwnedVerifier[];
  baseline: TreeRun;
  head: TreeRun;
  proof?: TreeRun;
  oldTests?: TreeRun;
  /** The old tests again, with the change's renames. */
  renamedTests?: TreeRun;
  /** The head with the base's data files, for the tests that went with their rows. */
  oldRows?: TreeRun;
  oldHarness?: TreeRun;
}

/** Such a verifier asks that a test was written, so the old version of that file is meant to fail it. */
const onlySearches = /^\s*(git )?grep\s[^|;&]*$/;

/** The tests of a run, less those of verifiers that want them to fail. */
export function testsIn(run: TreeRun, verifiers: readonly OwnedVerifier[]): Outcomes {
  return outcomesOf(
    verifiers.flatMap((verifier) => (!expectsFailure(verifier) && runOf(verifier, run)) || []),
  );
}

/** The verifiers that are green on the head, and in which no known runner ran there or on the base. */
export function withoutKnownRunner({ verifiers, baseline, head }: ComparedRuns): OwnedVerifier[] {
  return verifiers.filter((verifier) => {
    const [before, now] = [runOf(verifier, baseline), runOf(verifier, head)];
    return now && (now.second ?? now).result.ok && !hasTests(now) && !(before && hasTests(before));
  });
}

/** The verifiers that are each compared as one test. */
export function commandsAsTests(runs: ComparedRuns): OwnedVerifier[] {
  return isComparedByCommand(runs.change, testsIn(runs.head, runs.verifiers)) ? withoutKnownRunner(runs) : [];
}

export function testFactsOf(runs: ComparedRuns): TestFacts {
  const { change, verifiers, baseline, head, proof, oldTests, renamedTests, oldRows, oldHarness } = runs;
  const commands = commandsAsTests(runs);
  const unknown = new Set(withoutKnownRunner(runs).map(identify));
  const read = (run: TreeRun, asTests: readonly OwnedVerifier[], extra: TestOutcome[] = []): Outcomes =>
    new Map([
      ...testsIn(run, verifiers),
      ...commandOutcomesOf(asTests.flatMap((verifier) => runOf(verifier, run) ?? [])),
      ...extra.map((test) => [keyOf(test), test] as const),
    ]);
  const buildErrors = (run: TreeRun): TestOutcome[] =>
    run.verifiers.filter((it) => !unknown.has(it.id) && failedBeforeTests(it, head)).map(asLoadError);
  const passesIn = (run: TreeRun | undefined, verifier: OwnedVerifier): boolean =>
    runOf(verifier, run)?.result.ok === true;
  // A subtask's or a cut's verifier is meant to fail before the work.
  const isTrusted = (verifier: OwnedVerifier): boolean =>
    verifier.isOwn === true || passesIn(baseline, verifier);
  const mentions = (verifier: OwnedVerifier, files: Change["files"]): boolean =>
    files.some(({ path }) => mentionsPath(verifier.run, path));
  const added = change.files.filter(({ kind }) => kind === "added");

  const forOldTests = commands.filter(
    (it) => isTrusted(it) || (passesIn(proof, it) && !mentions(it, added) && !onlySearches.test(it.run)),
  );
  const forOldHarness = withoutKnownRunner(runs).filter(
    (it) => isTrusted(it) || !mentions(it, filesWith(change, "harness")),
  );
  const underOldHarness = isUsable(oldHarness)
    ? read(oldHarness, forOldHarness, buildErrors(oldHarness))
    : undefined;
  const readOld = (run: TreeRun | undefined): Outcomes | undefined =>
    isUsable(run) ? read(run, forOldTests, buildErrors(run)) : undefined;
  const renamed = [...(readOld(renamedTests) ?? [])].map(
    ([key, test]) => [key, { ...test, isRenamed: true }] as const,
  );
  const missing = oldRows && missingRows(testsIn(baseline, verifiers), testsIn(head, verifiers), change);
  const rows = [...(readOld(oldRows) ?? [])].filter(([key]) => missing?.has(key));
  return {
    files: change.files,
    removedNameUses: change.removedNameUses,
    removedCaseNames: change.removedCaseNames,
    callsIn: change.callsIn,
    baseline: isUsable(baseline) ? read(baseline, commands) : undefined,
    head: read(head, commands),
    proof: isUsable(proof) ? read(proof, commands, buildErrors(proof)) : undefined,
    oldTests: withFurtherAnswers(readOld(oldTests), [...renamed, ...rows]),
    // A repository's first tests bring the harness that loads them.
    oldHarness:
      underOldHarness &&
      new Map([...underOldHarness].filter(([, test]) => change.baseHasTests || !test.isLoadError)),
    cannotProve: new Set(
      commandOutcomesOf(commands.flatMap((it) => (!isTrusted(it) && runOf(it, head)) || [])).keys(),
    ),
  };
}

function isUsable(run: TreeRun | undefined): run is TreeRun {
  return run?.broken === null;
}

/** It has tests on the head, and here it failed without reaching any, as when they do not compile. */
function failedBeforeTests(run: VerifierRun, head: TreeRun): boolean {
  const { result } = run.second ?? run;
  const hasTestsOnHead = head.verifiers.some((other) => other.id === run.id && hasTests(other));
  return hasTestsOnHead && !hasTests(run) && result.matcher_result === "fail" && !isMissingCommand(result);
}

function asLoadError({ result }: VerifierRun): TestOutcome {
  return { name: result.command, status: "failed", message: result.evidence, isLoadError: true };
}
