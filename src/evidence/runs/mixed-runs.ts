import type { RunContext } from "../../task/run-context.ts";
import type { Change, Part, Side } from "../change/change.ts";
import { type ComparedRuns, commandsAsTests, testsIn, withoutKnownRunner } from "../judge/facts.ts";
import { failedIn, hasTests, keyOf } from "../judge/outcomes.ts";
import {
  altersExistingTests,
  filesWith,
  runOf,
  testFilesFor,
  testFilesOf,
  upToLast,
} from "../judge/scope.ts";
import { identify, type OwnedVerifier } from "../verifiers.ts";
import type { Baseline } from "./baseline.ts";
import { needsOtherTestFiles, secondsFor } from "./partial-run.ts";
import { type RunPlace, runTree, type TreeCheckout } from "./tree-checkout.ts";
import type { TreeRun, VerifierRun } from "./tree-run.ts";

interface MixedRun {
  step: string;
  sides: Record<Part, Side>;
  /** The commands that count as tests there. */
  commands: readonly OwnedVerifier[];
  only?: readonly string[];
}

/** The proof, the old tests and the old harness, as far as the change calls for them. */
export async function runMixedTrees(
  runs: ComparedRuns & { change: Change; baseline: Baseline },
  headCheckout: TreeCheckout,
  place: RunPlace,
  context: RunContext,
): Promise<Pick<ComparedRuns, "proof" | "oldTests" | "oldHarness">> {
  const { change, verifiers, baseline, head } = runs;
  const [before, now] = [testsIn(baseline, verifiers), testsIn(head, verifiers)];
  const failingOnBoth = new Set(
    failedIn(before.values())
      .map(keyOf)
      .filter((key) => now.get(key)?.status === "failed"),
  );
  const repaired = failedIn(before.values()).filter((test) => now.get(keyOf(test))?.status !== "failed");
  const [baseTree, headTree] = await Promise.all([
    change.treeWith({ code: "base", tests: "base", harness: "base" }),
    change.treeWith({ code: "head", tests: "head", harness: "head" }),
  ]);

  async function run({ step, sides, commands, only }: MixedRun, mayUseBaseline = true): Promise<TreeRun> {
    const tree = await change.treeWith(sides);
    if (tree === headTree) return head;
    if (tree === baseTree && mayUseBaseline) return baseline;
    const asTests = new Set(commands.map(identify));
    const counts = (verifier: OwnedVerifier): boolean =>
      asTests.has(identify(verifier)) || [head, baseline].some((each) => runOf(verifier, each)?.tests.length);
    const decides = (run: VerifierRun): boolean =>
      hasTests(run)
        ? failedIn(run.tests).some((test) => !test.isLoadError && !failingOnBoth.has(keyOf(test)))
        : asTests.has(run.id) && !run.result.ok;
    place.onStep?.(step);
    const job = {
      commit: await place.project.commitTree(tree, [place.base.commit], `Run ${step}`),
      caches: "copy" as const,
      verifiers: upToLast(verifiers, counts),
      limits: (verifier: OwnedVerifier) => ({ only, seconds: secondsFor(verifier, head) }),
      isRepeated: decides,
    };
    return runTree(job, { ...place, path: `${place.path}-mixed` }, context);
  }

  const commands = commandsAsTests(runs);
  const changed = filesWith(change, "tests");
  const newPaths = changed.flatMap(({ kind, path }) => (kind === "deleted" ? [] : path));
  const oldPaths = changed.flatMap(({ kind, path, oldPath }) =>
    kind === "added" && testFilesOf(now).has(path) ? [] : oldPath,
  );
  const isRepairedCommand = commands.some((it) => it.isOwn && runOf(it, baseline)?.result.ok === false);
  // A kept failure may have been the machine's, so it proves nothing until it has been seen again.
  const isBaselineEnough = !baseline.isKept || (repaired.length === 0 && !isRepairedCommand);
  const prove = (step: string, only: readonly string[]): Promise<TreeRun> =>
    run({ step, sides: { code: "base", tests: "head", harness: "base" }, commands, only }, isBaselineEnough);
  const only = testFilesFor([...newPaths, ...repaired.flatMap(({ file }) => file ?? [])], testFilesOf(now));
  const partial = await prove("the proof: the head's tests on the base's code", only);
  const needsAllFiles = await needsOtherTestFiles({ run: partial, only }, runs, headCheckout);
  const proof = needsAllFiles
    ? await prove("the proof again: its tests need the other test files", [...only, ...testFilesOf(now)])
    : partial;
  // Many runners load all test files into one process, where a patch reaches the other files' tests.
  const mayHideBug =
    change.mayPatchCode && before.size > 0 && (filesWith(change, "code").length > 0 || repaired.length > 0);
  const oldTests =
    mayHideBug || altersExistingTests(change)
      ? await run({
          step: "the old tests: the base's tests on the head's code",
          sides: { code: "head", tests: "base", harness: "base" },
          commands,
          only: testFilesFor(
            [...oldPaths, ...(mayHideBug || needsAllFiles ? testFilesOf(before) : [])],
            testFilesOf(before),
          ),
        })
      : undefined;
  const oldHarness =
    filesWith(change, "harness").length > 0
      ? await run({
          step: "the old harness: the head under the base's test settings",
          sides: { code: "head", tests: "head", harness: "base" },
          commands: withoutKnownRunner(runs),
        })
      : undefined;
  return { proof, oldTests, oldHarness };
}
