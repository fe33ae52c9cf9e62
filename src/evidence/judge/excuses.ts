import type { VerifierResult } from "../../task/records/verifier-result.ts";
import type { TestResult } from "../runners/runner.ts";
import type { TreeRun, VerifierRun } from "../runs/tree-run.ts";
import { expectsFailure, type OwnedVerifier } from "../verifiers.ts";
import { failedIn, keyOf, type Outcomes, outcomesOf } from "./outcomes.ts";

/** `flaky` and `already_failing` are red for a reason that is not held against the change. */
export type Colour = "green" | "flaky" | "already_failing" | "red";

export interface ExcuseFacts {
  /** The repository's own commands, on the base. */
  baseline: TreeRun;
  /** The paths that the change touches. */
  paths: readonly string[];
}

/** An exit code of 0 does not outweigh a failed test: a pipe hides the runner's own. */
export function withFailedTests(
  verifier: OwnedVerifier,
  { result, tests }: { result: VerifierResult; tests: readonly TestResult[] },
): VerifierResult {
  const { length } = failedIn(tests);
  if (!result.ok || length === 0 || verifier.matchersDecide || expectsFailure(verifier)) return result;
  const problem = `It exited with 0, but ${length} of its tests failed.`;
  return { ...result, ok: false, matcher_result: "fail", problems: [problem] };
}

export function colourOf(verifier: OwnedVerifier, run: VerifierRun, facts: ExcuseFacts): Colour {
  if (run.result.ok) return "green";
  if (run.second?.result.ok) return "flaky";
  const onBase = facts.baseline.verifiers.find(({ id }) => id === run.id);
  const attempts = [run, run.second ?? run];
  if (attempts.every(({ result }) => isTimeout(result)))
    return onBase && isTimeout(onBase.result) ? "already_failing" : "red";
  if (verifier.matchersDecide && verifier.asked_by.length > 0) return "red";

  const outcomes = outcomesOf([run]);
  const failed = failedIn(outcomes.values());
  const baseline = outcomesOf(facts.baseline.verifiers);
  if (failed.length > 0) {
    const isShared = failed.every((test) => baseline.get(keyOf(test))?.status === "failed");
    // A subtask's verifier is meant to fail before the work, so it has to show that something was achieved.
    return isShared && (verifier.isOwn || passesSomethingNew(outcomes, baseline)) ? "already_failing" : "red";
  }
  // Each run failed in tests that the other passed.
  if (attempts.every(({ tests }) => failedIn(tests).length > 0)) return "flaky";
  if (!onBase || verifier.asked_by.length > 0) return "red";
  return failsAsOnBase(run.second?.result ?? run.result, onBase, facts.paths) ? "already_failing" : "red";
}

function isTimeout({ matcher_result }: VerifierResult): boolean {
  return matcher_result === "timeout";
}

function passesSomethingNew(outcomes: Outcomes, baseline: Outcomes): boolean {
  return [...outcomes].some(
    ([key, { status }]) => status === "passed" && baseline.get(key)?.status !== "passed",
  );
}

/** For a command that names no failed test, such as a linter: it finds nothing new in the changed files. */
function failsAsOnBase(result: VerifierResult, onBase: VerifierRun, paths: readonly string[]): boolean {
  if (onBase.result.ok || onBase.second?.result.ok || failedIn(onBase.tests).length > 0) return false;
  const errorsIn = ({ findings = [] }: VerifierResult, path: string): number =>
    findings.filter(({ file, level }) => level === "error" && file && `/${path}`.endsWith(`/${file}`)).length;
  return paths.every((path) => errorsIn(result, path) <= errorsIn(onBase.result, path));
}
