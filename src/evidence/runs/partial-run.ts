import { type ComparedRuns, testsIn } from "../judge/facts.ts";
import { failedIn, keyOf, outcomesOf } from "../judge/outcomes.ts";
import { runOf } from "../judge/scope.ts";
import type { OwnedVerifier } from "../verifiers.ts";
import type { TreeCheckout } from "./tree-checkout.ts";
import type { TreeRun, VerifierRun } from "./tree-run.ts";

/** A test for an endless loop never ends on the base. */
export function secondsFor(verifier: OwnedVerifier, head: TreeRun): number {
  return 60 + Math.ceil((runOf(verifier, head)?.result.elapsed_ms ?? 0) / 200);
}

/**
 * Whether a run of `only` some test files may have failed for lack of the others. It may if those
 * files, run alone, fail on the head too.
 */
export async function needsOtherTestFiles(
  { run, only }: { run: TreeRun; only: readonly string[] },
  { verifiers, head }: ComparedRuns,
  headCheckout: TreeCheckout,
): Promise<boolean> {
  const onHead = testsIn(head, verifiers);
  const hasOwnFailure = ({ tests, result }: VerifierRun): boolean =>
    result.matcher_result === "timeout" ||
    failedIn(tests).some((test) => onHead.get(keyOf(test))?.status !== "failed");
  for (const verifier of verifiers) {
    const [whole, part] = [runOf(verifier, head), runOf(verifier, run)];
    if (!whole || !part || !hasOwnFailure(part)) continue;
    const reported = outcomesOf([part]);
    const isPartial = whole.tests.some(
      (it) => it.file && !only.includes(it.file) && !reported.has(keyOf(it)),
    );
    if (!isPartial) continue;
    if (hasOwnFailure(await headCheckout.run(verifier, { only, seconds: secondsFor(verifier, head) })))
      return true;
  }
  return false;
}
