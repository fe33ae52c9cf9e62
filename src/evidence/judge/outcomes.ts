import type { NamedTest } from "../../task/records/evidence.ts";
import type { VerifierResult } from "../../task/records/verifier-result.ts";
import type { TestResult } from "../runners/runner.ts";
import type { VerifierRun } from "../runs/tree-run.ts";

/** A test's result on one tree, over all of its runs there. */
export interface TestOutcome extends TestResult {
  /** It failed in one run and passed in the other. Its status is then `passed`. */
  isFlaky?: boolean;
  /** A whole command, whose runner is unknown. */
  isCommand?: boolean;
  /** An old test that ran only once it followed the change's renames. */
  isRenamed?: boolean;
}

/** By `keyOf`. */
export type Outcomes = ReadonlyMap<string, TestOutcome>;

export function keyOf({ file = "", name }: NamedTest): string {
  return `${file}\0${name}`;
}

export function nameOnly({ name, file, line }: NamedTest): NamedTest {
  return { name, file, line };
}

const worstFirst = ["failed", "passed", "expected_failure", "skipped"];

/** Tests of one name in one file count as one, with the worst of their results. */
function byKey(tests: readonly TestOutcome[]): Map<string, TestOutcome> {
  const rank = ({ status, isFlaky }: TestOutcome): number => worstFirst.indexOf(status) - (isFlaky ? 0.5 : 0);
  const merged = new Map<string, TestOutcome>();
  for (const test of tests) {
    const same = merged.get(keyOf(test));
    if (!same || rank(test) < rank(same)) merged.set(keyOf(test), test);
  }
  return merged;
}

export function outcomesOf(runs: readonly VerifierRun[]): Outcomes {
  return byKey(runs.flatMap(overBothRuns));
}

function overBothRuns({ tests, second }: VerifierRun): TestOutcome[] {
  if (!second) return tests;
  const [first, again] = [byKey(tests), byKey(second.tests)];
  return [...new Map([...first, ...again])].map(([key, test]) => {
    const statuses = [first.get(key)?.status, again.get(key)?.status];
    // A crash or a load error has no passing result: it is just absent from a green run.
    const hasPassed = statuses.includes("passed") || (!again.has(key) && second.result.ok);
    return statuses.includes("failed") && hasPassed ? { ...test, status: "passed", isFlaky: true } : test;
  });
}

/** Each command as one test. A command that the tree does not have is no test. */
export function commandOutcomesOf(runs: readonly VerifierRun[]): Outcomes {
  return byKey(
    runs
      .filter(({ result }) => !isMissingCommand(result))
      .map(({ result, second }) => ({
        name: result.command,
        status: result.ok || second?.result.ok ? "passed" : "failed",
        message: result.ok ? undefined : result.evidence,
        isFlaky: second && second.result.ok !== result.ok,
        isCommand: true,
      })),
  );
}

export function failedIn<Test extends TestResult>(tests: Iterable<Test>): Test[] {
  return [...tests].filter(({ status }) => status === "failed");
}

export function hasTests({ tests, second }: VerifierRun): boolean {
  return tests.length > 0 || (second?.tests.length ?? 0) > 0;
}

const missingTask =
  /Missing script|No rule to make target|Command "[^"]+" not found|Error: no test specified/i;

export function isMissingCommand({ ok, exit_code, evidence }: VerifierResult): boolean {
  return !ok && (exit_code === 126 || exit_code === 127 || missingTask.test(evidence));
}
