import { isCausedByChange } from "../../task/records/concern-cause.ts";
import type { Proof } from "../../task/records/proof.ts";
import type { Classified } from "./classify.ts";
import type { ComparedRuns } from "./facts.ts";
import { failedIn, hasTests } from "./outcomes.ts";
import { filesWith } from "./scope.ts";

type Judged = Classified & { isFailed: boolean };

/** Null where nothing changed. */
export function proofOf(runs: ComparedRuns, findings: Judged): Proof | null {
  const { change, proof } = runs;
  if (change.files.length === 0) return null;
  const test_files = filesWith(change, "tests").flatMap(({ kind, path }) => (kind === "deleted" ? [] : path));
  const ranOnBase = proof && proof !== runs.head && test_files.length > 0 ? proof : undefined;
  return {
    ...resultOf(runs, findings, test_files.length > 0),
    test_files,
    verifiers: ranOnBase?.broken
      ? [ranOnBase.broken]
      : (ranOnBase?.verifiers.map(({ result }) => result) ?? []),
    failures: findings.failures,
    warnings: change.warnings,
  };
}

function resultOf(
  { change, verifiers, proof }: ComparedRuns,
  { tests, concerns, isFailed }: Judged,
  hasTestFiles: boolean,
): Pick<Proof, "result" | "reason"> {
  const inconclusive = (reason: string): Pick<Proof, "result" | "reason"> => ({
    result: "inconclusive",
    reason,
  });
  if (tests.proved.length > 0)
    return concerns.some(isCausedByChange)
      ? inconclusive("the change raises a concern")
      : { result: "fails_without" };
  if (!hasTestFiles) return { result: "no_tests" };
  if (verifiers.length === 0) return inconclusive("no verifier runs them");
  if (isFailed) return inconclusive("the final check did not pass");
  if (filesWith(change, "code").length === 0)
    return inconclusive("no code changed, so there is nothing to take away");
  if (!proof || proof.broken) return inconclusive("setup failed on the base");
  if (tests.unloadable.length > 0)
    return inconclusive("on the base they only lack a name that the change adds");
  const red = proof.verifiers.filter((run) =>
    hasTests(run) ? failedIn(run.tests).length > 0 : !run.result.ok,
  );
  if (red.some((run) => !hasTests(run)))
    return inconclusive(
      "a verifier that fails on the base's code names no test, and failed or could not run before the change too",
    );
  if (red.length > 0 && tests.unproved.length === 0)
    return inconclusive("no test that fails on the base's code passes on the head's");
  return { result: "passes_either_way" };
}
