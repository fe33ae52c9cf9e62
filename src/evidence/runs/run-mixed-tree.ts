import type { RunContext } from "../../task/run-context.ts";
import type { Change } from "../change/change.ts";
import { type ComparedRuns, testsIn } from "../judge/facts.ts";
import { failedIn, hasTests, keyOf } from "../judge/outcomes.ts";
import { runOf, upToLast } from "../judge/scope.ts";
import { identify, type OwnedVerifier } from "../verifiers.ts";
import { secondsFor } from "./partial-run.ts";
import { type RunPlace, runTree } from "./tree-checkout.ts";
import type { TreeRun, VerifierRun } from "./tree-run.ts";

interface MixedRun {
  step: string;
  tree: string;
  /** The commands that count as tests there. */
  commands: readonly OwnedVerifier[];
  only?: readonly string[];
  mayUseBaseline?: boolean;
}

export type RunMixedTree = (run: MixedRun) => Promise<TreeRun>;

/** Runs the tests of trees that mix the base and the head. One that equals either is not run again. */
export async function mixedTreeRunner(
  { change, verifiers, baseline, head }: ComparedRuns & { change: Change },
  place: RunPlace,
  context: RunContext,
): Promise<RunMixedTree> {
  const now = testsIn(head, verifiers);
  const failingOnBoth = new Set(
    failedIn(testsIn(baseline, verifiers).values())
      .map(keyOf)
      .filter((key) => now.get(key)?.status === "failed"),
  );
  const [baseTree, headTree] = await Promise.all([
    change.treeWith({ code: "base", tests: "base", harness: "base" }),
    change.treeWith({ code: "head", tests: "head", harness: "head" }),
  ]);

  return async ({ step, tree, commands, only, mayUseBaseline = true }) => {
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
  };
}
