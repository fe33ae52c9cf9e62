import { checkoutVariables } from "../checkout/setup.ts";
import { UserError } from "../errors.ts";
import { type Baton, isVerified, notRun, type Verdict } from "../task/records/verdict.ts";
import { isAccepted } from "../task/records/verifier-result.ts";
import { renderVerifierResult } from "../task/records/verify-file.ts";
import { Pause } from "../task/run-context.ts";
import { runWorker } from "../worker/run-worker.ts";
import { settle } from "../worker/settlement.ts";
import { loadWork, saveWork } from "./attempts.ts";
import { collectWork, listed } from "./collect-work.ts";
import { type Cut, isReadOnly } from "./cut.ts";
import type { Attempt, DispatchContext } from "./ledger.ts";
import { hasChanges, restoreUnfinishedWork, saveUnfinishedWork } from "./unfinished-work.ts";
import { verifyWork } from "./verify-work.ts";
import { CutRefused, type OpenCheckout, type Opening, type Workspace } from "./workspace.ts";

export interface CutInputs extends Pick<Opening, "slot" | "dependencies" | "carried"> {
  baton: () => Baton;
  /** An integrator may commit in the user's own checkout. */
  workersMoveHead?: boolean;
}

/** Ends the whole run: every other worker would meet the same answer. */
export class RejectedKey extends UserError {}

/** The run will go on once it may spend again, and there is time to keep what it paid for. A signal leaves none. */
export function stopsForNow(error: unknown): boolean {
  return (
    error instanceof RejectedKey ||
    (error instanceof Pause && (error.state === "budget" || error.state === "provider"))
  );
}

interface Judgement {
  verdict: Verdict;
  repairable: boolean;
  /** Nothing is wrong but the data in its report. */
  isOnlyUnreadable?: boolean;
}

/** Takes one cut through its attempts, to its verdict. */
export async function runCut(
  cut: Cut,
  inputs: CutInputs,
  workspace: Workspace,
  context: DispatchContext,
): Promise<Verdict> {
  let adopted = context.ledger.unfinished(cut);
  let verdict: Verdict | undefined;
  try {
    for (let repair = adopted?.repair ?? 0; ; repair++) {
      context.signal.throwIfAborted();
      if (!adopted) context.assertWithinBudget();
      context.ledger.opening(cut, inputs.slot, repair);
      const prepared = await workspace.open(cut, { ...inputs, repair, adopt: adopted?.checkout });
      const note = adopted ? "" : await restoreUnfinishedWork(cut, prepared.checkout, context);
      const attempt =
        adopted ??
        context.ledger.launching(cut, { repair, slot: inputs.slot, checkout: prepared.checkout.record });
      adopted = undefined;
      context.ledger.working(cut, attempt);

      const result = await runAttempt(
        { cut, inputs, prepared, attempt, failure: verdict, note },
        workspace,
        context,
      );
      verdict = result.verdict;
      context.unfinishedWork?.write(cut.id, undefined);
      const retries = result.isOnlyUnreadable ? context.config.pipeline.max_phase_retries : 0;
      const rounds = Math.max(cut.repairRounds, retries);
      if (verdict.state === "[x]" || !result.repairable || repair >= rounds) return verdict;
    }
  } catch (error) {
    if (!(error instanceof CutRefused)) throw error;
    const failures = [context.redact(error.message)];
    return { ...(verdict ?? notRun(cut)), state: "[!]", settlement: "failed", failures };
  } finally {
    await workspace.close(cut, verdict?.commit ?? null);
  }
}

async function runAttempt(
  step: {
    cut: Cut;
    inputs: CutInputs;
    prepared: OpenCheckout;
    attempt: Attempt;
    failure: Verdict | undefined;
    /** On the unfinished work of an earlier worker. */
    note: string;
  },
  workspace: Workspace,
  context: DispatchContext,
): Promise<Judgement> {
  const { cut, inputs, prepared, attempt, failure, note } = step;
  const { checkout } = prepared;
  const { policy } = context;
  const brief = cut.brief({
    checkout: checkout.path,
    repair: attempt.repair,
    failure,
    baton: inputs.baton(),
  });
  const outcome = await runWorker(
    {
      ...brief,
      mission: brief.mission + note + noteOnSetup(prepared),
      runId: context.runId,
      cutId: cut.id,
      cwd: checkout.path,
      writable: checkout.writable,
      directory: attempt.directory,
      variables: checkoutVariables(prepared),
      readOnly: isReadOnly(cut),
      workersMoveHead: inputs.workersMoveHead,
      timeoutMs: policy.timeoutMs,
      pollMs: policy.pollMs,
      hasChanges: () => hasChanges(checkout),
    },
    context,
  ).catch(async (error: unknown) => {
    if (stopsForNow(error)) await saveUnfinishedWork(cut, inputs, checkout, context);
    throw error;
  });
  const report = await context.ledger.reported(cut, attempt, outcome);
  if (outcome.rejectedKey) {
    await saveUnfinishedWork(cut, inputs, checkout, context);
    throw new RejectedKey(outcome.rejectedKey);
  }
  // Collected only once: what a killed supervisor's verifiers left must not pass for the worker's.
  const collected = loadWork(attempt.directory);
  const work = collected ?? (await collectWork(cut, inputs, checkout, outcome.report, context));
  saveWork(attempt.directory, work);
  // Verifiers must not see what is not in the commit.
  if (work.commit && cut.mode === "write" && (collected || work.violations.length > 0)) await checkout.tidy();

  const verifiers =
    outcome.timedOut || work.refused
      ? []
      : await verifyWork(cut, prepared, work.commit ?? undefined, context);
  const colour = verifiers.length === 0 ? "none" : verifiers.every(isAccepted) ? "green" : "red";
  const judge = (violations: string[]): Judgement => {
    const settled = settle(outcome, { verifiers: colour, violations, onTimeout: policy.onTimeout });
    const verdict: Verdict = {
      cut_id: cut.id,
      phase: cut.phase,
      state: settled.marker,
      commit: work.commit,
      report,
      verifiers,
      failures: settled.reasons.map(context.redact),
      repair_attempts: attempt.repair,
      settlement: settled.settlement,
      claim: context.redact(outcome.report?.statement ?? ""),
      attested: outcome.report?.attested ?? false,
      withheld: work.withheld,
    };
    context.ledger.judged(cut, verdict, attempt);
    return { verdict, repairable: settled.repairable && !work.refused };
  };

  // Work that the cut may not commit stays where it is, for the next attempt or for a person.
  if (work.commit) await checkout.tidy();
  const unreadable =
    outcome.report?.claim === "completed" ? (cut.reportProblems?.(outcome.report) ?? []) : [];
  const judgement = judge([...work.violations, ...unreadable]);
  if (unreadable.length > 0)
    return { ...judgement, isOnlyUnreadable: judgement.verdict.failures.length === unreadable.length };
  if (!isVerified(judgement.verdict)) return judgement;
  const merge = await workspace.integrate(cut, judgement.verdict.commit);
  if ("commit" in merge) return judgement;
  return judge([`The work conflicts with what was merged meanwhile, in ${listed(merge.conflicts)}.`]);
}

function noteOnSetup({ brokenSetup }: OpenCheckout): string {
  if (!brokenSetup) return "";
  return `\n\nSetup works on the base, and failed in this checkout, so the work so far broke it. Repair that first, and run it again.\n\n${renderVerifierResult(brokenSetup)}`;
}
