import type { RunContext } from "../../task/run-context.ts";
import type { Change } from "../change/change.ts";
import { type ComparedRuns, commandsAsTests, testsIn, withoutKnownRunner } from "../judge/facts.ts";
import { hasAnswer, missingRows } from "../judge/old-tests.ts";
import { failedIn, hasTests, keyOf, type Outcomes, type TestOutcome } from "../judge/outcomes.ts";
import { altersExistingTests, filesWith, runOf, testFilesFor, testFilesOf } from "../judge/scope.ts";
import type { OwnedVerifier } from "../verifiers.ts";
import type { Baseline } from "./baseline.ts";
import { needsOtherTestFiles } from "./partial-run.ts";
import { mixedTreeRunner, type RunMixedTree } from "./run-mixed-tree.ts";
import type { RunPlace, TreeCheckout } from "./tree-checkout.ts";
import type { TreeRun } from "./tree-run.ts";

type FirstRuns = ComparedRuns & { change: Change; baseline: Baseline };

interface Mixing extends FirstRuns {
  run: RunMixedTree;
  commands: readonly OwnedVerifier[];
  /** The tests of the baseline and of the head. */
  before: Outcomes;
  now: Outcomes;
  /** Those that fail on the baseline, and not on the head. */
  repaired: TestOutcome[];
}

/** The proof, the old tests and the old harness, as far as the change calls for them. */
export async function runMixedTrees(
  runs: FirstRuns,
  headCheckout: TreeCheckout,
  place: RunPlace,
  context: RunContext,
): Promise<Omit<ComparedRuns, "change" | "verifiers" | "baseline" | "head">> {
  const { verifiers, baseline, head } = runs;
  const [before, now] = [testsIn(baseline, verifiers), testsIn(head, verifiers)];
  const mixing = {
    ...runs,
    run: await mixedTreeRunner(runs, place, context),
    commands: commandsAsTests(runs),
    before,
    now,
    repaired: failedIn(before.values()).filter((test) => now.get(keyOf(test))?.status !== "failed"),
  };
  const { proof, needsAllFiles } = await runProof(mixing, headCheckout);
  return {
    proof,
    ...(await runOldTests(mixing, needsAllFiles)),
    oldRows: await runOldRows(mixing),
    oldHarness: await runOldHarness(mixing),
  };
}

async function runProof(
  mixing: Mixing,
  headCheckout: TreeCheckout,
): Promise<{ proof: TreeRun; needsAllFiles: boolean }> {
  const { run, change, baseline, commands, now, repaired } = mixing;
  const paths = filesWith(change, "tests").flatMap(({ kind, path }) => (kind === "deleted" ? [] : path));
  const only = testFilesFor([...paths, ...repaired.flatMap(({ file }) => file ?? [])], testFilesOf(now));
  const isRepairedCommand = commands.some((it) => it.isOwn && runOf(it, baseline)?.result.ok === false);
  const job = {
    tree: await change.treeWith({ code: "base", tests: "head", harness: "base" }),
    commands,
    // A kept failure may have been the machine's, so it proves nothing until it has been seen again.
    mayUseBaseline: !baseline.isKept || (repaired.length === 0 && !isRepairedCommand),
  };
  const proof = await run({ ...job, step: "the proof: the head's tests on the base's code", only });
  const needsAllFiles = await needsOtherTestFiles({ run: proof, only }, mixing, headCheckout);
  if (!needsAllFiles) return { proof, needsAllFiles };
  const step = "the proof again: its tests need the other test files";
  return { proof: await run({ ...job, step, only: [...only, ...testFilesOf(now)] }), needsAllFiles };
}

async function runOldTests(
  { run, change, commands, before, now, repaired, head }: Mixing,
  needsAllFiles: boolean,
): Promise<Pick<ComparedRuns, "oldTests" | "renamedTests">> {
  const [oldFiles, newFiles] = [testFilesOf(before), testFilesOf(now)];
  const changed = filesWith(change, "tests").filter((it) => it.kind !== "added" || !newFiles.has(it.path));
  const addsFileWithoutTests = newFiles.size > 0 && changed.some(({ kind }) => kind === "added");
  // Many runners load all test files into one process, where a patch reaches the other files' tests.
  const mayHideBug =
    (change.mayPatchCode || addsFileWithoutTests) &&
    before.size > 0 &&
    (filesWith(change, "code").length > 0 || repaired.length > 0);
  if (!mayHideBug && !altersExistingTests(change)) return {};

  const paths = [...changed.map(({ oldPath }) => oldPath), ...(mayHideBug || needsAllFiles ? oldFiles : [])];
  const job = { commands, only: testFilesFor(paths, oldFiles) };
  const oldTests = await run({
    ...job,
    step: "the old tests: the base's tests on the head's code",
    tree: await change.treeWith({ code: "head", tests: "base", harness: "base" }),
  });
  const isAnswered = oldTests.verifiers.every((it) =>
    hasTests(it) ? it.tests.every(hasAnswer) : it.result.ok,
  );
  const tree = isAnswered ? undefined : await change.treeWithRenamedTests();
  if (!tree) return { oldTests };
  const renamedTests = await run({ ...job, step: "the old tests again: with the change's renames", tree });
  // If they are the head's tests now, the renames were all that changed in them.
  return renamedTests === head ? { oldTests } : { oldTests, renamedTests };
}

async function runOldRows({ run, change, before, now }: Mixing): Promise<TreeRun | undefined> {
  const only = [...testFilesOf(missingRows(before, now, change))];
  const tree = only.length > 0 && (await change.treeWithOldData());
  if (!tree) return undefined;
  return run({ step: "the old rows: the head with the base's data files", tree, commands: [], only });
}

async function runOldHarness(mixing: Mixing): Promise<TreeRun | undefined> {
  const { run, change } = mixing;
  if (filesWith(change, "harness").length === 0) return undefined;
  return run({
    step: "the old harness: the head under the base's test settings",
    tree: await change.treeWith({ code: "head", tests: "head", harness: "base" }),
    commands: withoutKnownRunner(mixing),
  });
}
