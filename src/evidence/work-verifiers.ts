import pLimit from "p-limit";
import { type PreparedCheckout, runInCheckout } from "../checkout/setup.ts";
import { watchTrackedFiles } from "../checkout/tracked-files.ts";
import { isAccepted, type VerifierResult } from "../task/records/verifier-result.ts";
import type { RunContext } from "../task/run-context.ts";
import type { Verifier } from "../verify/verifier.ts";
import { colourOf, withFailedTests } from "./judge/excuses.ts";
import { failedIn, keyOf, outcomesOf } from "./judge/outcomes.ts";
import { runTests } from "./runners/run-tests.ts";
import type { TreeRun, VerifierRun } from "./runs/tree-run.ts";
import { identify } from "./verifiers.ts";

/** Runs the verifiers of one dispatch's cuts, each in its worker's checkout. */
export class WorkVerifiers {
  private readonly queue = pLimit(1);
  /** Each running verifier, and whether another has run beside it. */
  private readonly running = new Map<Promise<unknown>, { hasCompany: boolean }>();

  /**
   * With a task's baseline, results are read test by test. Without, as in a plan, the matchers decide.
   * `repeatsRed` needs a final check to follow, since a second run can pass on what the first left behind.
   */
  constructor(
    private readonly baseline: TreeRun | undefined,
    private readonly repeatsRed = true,
  ) {}

  async run(
    prepared: PreparedCheckout,
    commit: string | undefined,
    verifiers: readonly Verifier[],
    context: RunContext,
  ): Promise<VerifierResult[]> {
    const { checkout } = prepared;
    // No verifier may pass on what an earlier run rewrote. In the user's checkout, an edit may be the user's.
    const isWatched = verifiers.length > 0 && !checkout.record.shared;
    const tracked = isWatched ? await watchTrackedFiles(checkout, commit) : undefined;
    const results: VerifierResult[] = [];
    for (const verifier of verifiers) {
      const once = (): Promise<VerifierResult> =>
        this.runOnce(prepared, verifier, context).finally(tracked?.restore);
      const { result, hasCompany } = await this.together(once);
      // Another cut may have held its port, or a test may be flaky. Either is cheaper to rule out than to repair.
      const mayBeFlaky = this.repeatsRed && result.matcher_result !== "timeout";
      results.push(!isAccepted(result) && (hasCompany || mayBeFlaky) ? await this.alone(once) : result);
    }
    return results;
  }

  private async runOnce(
    prepared: PreparedCheckout,
    verifier: Verifier,
    context: RunContext,
  ): Promise<VerifierResult> {
    const { baseline } = this;
    if (!baseline) return runInCheckout(prepared, verifier, context);
    const id = identify(verifier);
    const isOwn = baseline.verifiers.some((run) => run.id === id);
    const owned = { ...verifier, asked_by: ["subtask"], advisory: false, isOwn };
    const ran = await runTests(prepared, verifier, context);
    const run: VerifierRun = { id, tests: ran.tests, result: withFailedTests(owned, ran), changedFiles: [] };
    const isExcused = colourOf(owned, run, { baseline, paths: [] }) === "already_failing";
    if (isExcused) return { ...run.result, excused: true };
    return !run.result.ok && failsOnBase(run, baseline) ? { ...run.result, fails_on_base: true } : run.result;
  }

  private async together(
    run: () => Promise<VerifierResult>,
  ): Promise<{ result: VerifierResult; hasCompany: boolean }> {
    const { done, state } = await this.queue(() => {
      for (const other of this.running.values()) other.hasCompany = true;
      const started = { done: run(), state: { hasCompany: this.running.size > 0 } };
      this.running.set(started.done, started.state);
      return started;
    });
    const result = await done.finally(() => this.running.delete(done));
    return { result, hasCompany: state.hasCompany };
  }

  private alone(run: () => Promise<VerifierResult>): Promise<VerifierResult> {
    return this.queue(async () => {
      await Promise.allSettled(this.running.keys());
      return run();
    });
  }
}

function failsOnBase({ id, tests }: VerifierRun, baseline: TreeRun): boolean {
  const failed = failedIn(tests);
  if (failed.length === 0)
    return baseline.verifiers.some((run) => run.id === id && !(run.second ?? run).result.ok);
  const before = outcomesOf(baseline.verifiers);
  return failed.every((test) => before.get(keyOf(test))?.status === "failed");
}
