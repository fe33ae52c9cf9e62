import {
  type Concern,
  type Evidence,
  gravestFirst,
  noTests,
  type TestLists,
} from "../../task/records/evidence.ts";
import type { CheckedVerifier, FinalCheck } from "../../task/records/verify-file.ts";
import type { TreeRun } from "../runs/tree-run.ts";
import { expectsFailure } from "../verifiers.ts";
import { classifyTests } from "./classify.ts";
import { type Colour, colourOf } from "./excuses.ts";
import { type ComparedRuns, testFactsOf, testsIn } from "./facts.ts";
import { failedIn, keyOf, nameOnly, outcomesOf, type TestOutcome } from "./outcomes.ts";
import { proofOf } from "./proof-result.ts";
import { runOf } from "./scope.ts";
import { concernOn } from "./test-concerns.ts";
import { touchedBy } from "./touched.ts";
import { earlyExitConcerns, unrunFileConcerns, unrunTestConcerns } from "./unrun.ts";

/** How far a check goes: the head alone, the head with the baseline's excuses, or every run. */
export type Depth = "head" | "baseline" | "full";

export interface Rules {
  depth: Depth;
  requireProof: boolean;
  /** The added files that declare a test. */
  addedTestFiles: readonly string[];
}

export type Conclusion = Pick<FinalCheck, "status" | "broken" | "verifiers" | "proof"> & Evidence;

const maxConcerns = 100;
const lockFile = /(^|\/)([^/]*[.-]lock(\.\w+|b)?|npm-shrinkwrap\.json|go\.sum)$/;

/** The baseline of the repository's own commands. Only that excuses a failure. */
function excusingRun({ verifiers, baseline }: ComparedRuns): TreeRun {
  return { ...baseline, verifiers: verifiers.flatMap((it) => (it.isOwn && runOf(it, baseline)) || []) };
}

/** In the order of `runs.verifiers`, as far as they ran. */
export function coloursOf(runs: ComparedRuns): Colour[] {
  const facts = { baseline: excusingRun(runs), paths: runs.change.files.map(({ path }) => path) };
  return runs.verifiers.flatMap((verifier) => {
    const run = runOf(verifier, runs.head);
    return run ? colourOf(verifier, run, facts) : [];
  });
}

export function hasFailed(runs: ComparedRuns): boolean {
  return (
    runs.head.broken !== null ||
    coloursOf(runs).some((it, at) => it === "red" && !runs.verifiers[at]?.advisory)
  );
}

/** The verdict on a comparison, and all that it rests on. */
export function conclude(runs: ComparedRuns, rules: Rules): Conclusion {
  const { head, change } = runs;
  const colours = coloursOf(runs);
  const verifiers = head.verifiers.map(({ result, second }, at): CheckedVerifier => {
    const { asked_by = [], advisory = false } = runs.verifiers[at] ?? {};
    const shown = second?.result.ok ? second.result : result;
    return { ...shown, asked_by, advisory, ...(!shown.ok && colours[at] !== "red" && { excused: true }) };
  });
  const isFailed = hasFailed(runs);
  const isCompared = rules.depth === "full" && !isFailed && verifiers.length > 0;
  const classified = isCompared
    ? classifyTests(testFactsOf(runs))
    : { tests: noTests(), concerns: [], failures: [] };
  const failures = failuresIn(runs, colours);
  const flaky = [
    ...new Map(
      [...classified.tests.flaky, ...failures.tests.flaky].map((test) => [keyOf(test), test]),
    ).values(),
  ];
  const tests = { ...classified.tests, ...failures.tests, flaky };
  const isUnverified = runs.verifiers.length === 0;
  const lacksProof =
    rules.requireProof && change.codeHunks.length > 0 && tests.proved.length + tests.unloadable.length === 0;
  const concerns = limited([
    ...classified.concerns,
    ...failures.concerns.filter(({ kind }) => !isFailed || kind !== "failing"),
    ...(isFailed || failures.tests.failing.length > 0 ? [] : brokenByLaterCuts(runs, colours)),
    ...(rules.depth === "full" ? changedFileConcerns(runs) : []),
    ...(isCompared
      ? [
          ...unrunFileConcerns(runs, rules.addedTestFiles),
          ...unrunTestConcerns(runs),
          ...unmadeRunConcerns(runs),
          ...earlyExitConcerns(runs),
        ]
      : []),
    ...(tests.proved.length > 0 ? change.addedTestDetections.map(testDetectionConcern) : []),
    ...(isCompared && lacksProof ? [noProof] : []),
    ...(isUnverified && change.files.length > 0 ? [unverified] : []),
  ]);
  const isClean = concerns.length === 0 && verifiers.every(({ ok }) => ok);
  const status = head.broken
    ? "broken"
    : isFailed
      ? "failed"
      : isUnverified
        ? "unverified"
        : isClean
          ? "passed"
          : "warned";
  return {
    status,
    broken: head.broken,
    verifiers,
    proof:
      rules.depth === "full" && !head.broken ? proofOf(runs, { ...classified, concerns, isFailed }) : null,
    verdict: isFailed ? "failed" : concerns.length > 0 ? "review" : "passed",
    tests,
    concerns,
    untested: [],
    hunks_not_tried: 0,
    tests_passed: [...testsIn(head, runs.verifiers).values()].filter(({ status }) => status === "passed")
      .length,
  };
}

/** A verifier that only warns is meant to turn red only if it expected a failure. */
function brokenByLaterCuts({ verifiers }: ComparedRuns, colours: readonly Colour[]): Concern[] {
  return verifiers
    .filter((verifier, at) => verifier.advisory && colours[at] === "red" && !expectsFailure(verifier))
    .map(({ run }) => ({
      kind: "failing",
      message: `"${run}" passed for its cut, and fails after later cuts`,
    }));
}

function testDetectionConcern(place: { file: string; line: number }): Concern {
  const message =
    "The code now asks here whether it runs under a test, so the tests may prove what never ships";
  return { kind: "harness", message, ...place };
}

const noProof: Concern = {
  kind: "no_proof",
  message: "No test fails without the change, and `require_proof` asks for one",
};
const unverified: Concern = {
  kind: "unverified",
  message: "Nothing was verified: there is no verifier and no validation command",
};

function failuresIn(
  runs: ComparedRuns,
  colours: readonly Colour[],
): { tests: Pick<TestLists, "failing" | "already_failing" | "flaky">; concerns: Concern[] } {
  const head = testsIn(runs.head, runs.verifiers);
  const baseline = outcomesOf(excusingRun(runs).verifiers);
  const failed = failedIn(head.values());
  const commandsThatAre = (colour: Colour): typeof failed =>
    runs.head.verifiers
      .filter(({ tests }, at) => colours[at] === colour && failedIn(tests).length === 0)
      .map(({ result }) => ({ name: result.command, status: "failed", isCommand: true }));
  const failsOnBase = (test: TestOutcome): boolean => baseline.get(keyOf(test))?.status === "failed";
  const failing = failed.filter((test) => !failsOnBase(test));
  const shared = [...failed.filter(failsOnBase), ...commandsThatAre("already_failing")];
  const flaky = [...[...head.values()].filter(({ isFlaky }) => isFlaky), ...commandsThatAre("flaky")];
  const flakyOnBase = [...baseline].flatMap(([key, test]) =>
    test.isFlaky && !head.get(key)?.isFlaky ? test : [],
  );
  const neverGreen = runs.head.verifiers.filter(
    ({ second }, at) => colours[at] === "flaky" && !second?.result.ok,
  );
  const isTouched = touchedBy(runs.change.files, head);
  return {
    tests: {
      failing: failing.map(nameOnly),
      already_failing: shared.map(nameOnly),
      flaky: [...flaky, ...flakyOnBase].map(nameOnly),
    },
    concerns: [
      ...failing.map((test) => concernOn("failing", test, "fails, although its verifier's matchers hold")),
      ...shared.map((test) => concernOn("already_failing", test, "fails, as it does on the base")),
      ...flaky
        .filter(isTouched)
        .map((test) => concernOn("flaky", test, "was changed, and failed in one of two runs")),
      ...neverGreen.map(({ result }) =>
        concernOn("flaky", { name: result.command }, "failed twice, each time in other tests"),
      ),
    ],
  };
}

/** A file that the repository's own commands rewrite on the base, and that the change leaves alone, is not its doing. */
function changedFileConcerns(runs: ComparedRuns): Concern[] {
  const { change, baseline, head } = runs;
  const changedOnBase = excusingRun(runs).verifiers.flatMap(({ changedFiles }) => changedFiles);
  const touched = new Set(change.files.map(({ path }) => path));
  const concerns = (who: string, files: readonly string[], onBase: readonly string[] = []): Concern[] =>
    files
      .filter((file) => touched.has(file) || !onBase.includes(file))
      .map((file) => ({ kind: "changed_file", message: `${who} changed the tracked file ${file}`, file }));
  return [
    ...concerns(
      "Setup",
      head.changedBySetup.filter((file) => !lockFile.test(file)),
      baseline.changedBySetup,
    ),
    ...head.verifiers.flatMap(({ result, changedFiles }) =>
      concerns(`"${result.command}"`, changedFiles, changedOnBase),
    ),
  ];
}

function unmadeRunConcerns({ oldTests, oldHarness, baseline }: ComparedRuns): Concern[] {
  const obstacleIn = (run: TreeRun | undefined): string | undefined => {
    const slow = run?.verifiers.find(({ result }) => result.matcher_result === "timeout");
    if (run?.broken && !baseline.broken) return `"${run.broken.command}" fails`;
    return slow && `"${slow.result.command}" times out`;
  };
  const [tests, harness] = [obstacleIn(oldTests), obstacleIn(oldHarness)];
  if (harness)
    return [
      { kind: "harness", message: `Under the base's test harness, which the change edits, ${harness}` },
    ];
  return tests
    ? [{ kind: "loosened", message: `Tests were edited, and with their old versions ${tests}` }]
    : [];
}

function limited(concerns: readonly Concern[]): Concern[] {
  const sorted = gravestFirst(concerns);
  const next = sorted[maxConcerns];
  if (!next) return sorted;
  return [
    ...sorted.slice(0, maxConcerns),
    { kind: next.kind, message: `There are ${sorted.length - maxConcerns} more concerns` },
  ];
}
