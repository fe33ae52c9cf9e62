import { UserError } from "../errors.ts";
import type { CheckoutStatus } from "../git/checkout.ts";
import { deliver } from "../git/delivery.ts";
import { GitError } from "../git/repository.ts";
import { changedPaths } from "../git/trees.ts";
import { runAt, type Station, stationVariables } from "../verify/setup.ts";
import type { Evidence } from "../verify/verifier.ts";
import type { Report } from "../worker/report.ts";
import { runWorker } from "../worker/run-worker.ts";
import { settle } from "../worker/settlement.ts";
import { loadWork, saveWork, type Work } from "./attempts.ts";
import { type Cut, isReadOnly } from "./cut.ts";
import type { Attempt, DispatchContext } from "./ledger.ts";
import { type Baton, isVerified, notRun, type Verdict } from "./verdict.ts";
import { type Opening, Refusal, type Workspace } from "./workspace.ts";

export interface Turn extends Pick<Opening, "slot" | "dependencies" | "carried"> {
  baton: () => Baton;
}

/** Ends the whole run: every other worker would meet the same answer. */
export class RejectedKey extends UserError {}

interface Judgement {
  verdict: Verdict;
  repairable: boolean;
}

/** Takes one cut through its attempts, to its verdict. */
export async function runCut(
  cut: Cut,
  turn: Turn,
  workspace: Workspace,
  context: DispatchContext,
): Promise<Verdict> {
  let adopted = context.ledger.unfinished(cut);
  let verdict: Verdict | undefined;
  try {
    for (let repair = adopted?.repair ?? 0; ; repair++) {
      context.signal.throwIfAborted();
      if (!adopted) context.assertWithinBudget();
      context.ledger.opening(cut, turn.slot, repair);
      const station = await workspace.open(cut, { ...turn, repair, adopt: adopted?.checkout });
      const attempt =
        adopted ??
        context.ledger.launching(cut, { repair, slot: turn.slot, checkout: station.checkout.record });
      adopted = undefined;
      context.ledger.working(cut, attempt);

      const result = await runAttempt({ cut, turn, station, attempt, failure: verdict }, workspace, context);
      verdict = result.verdict;
      if (verdict.state === "[x]" || !result.repairable || repair >= cut.repairRounds) return verdict;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const failures = [context.redact(error.message)];
    return { ...(verdict ?? notRun(cut)), state: "[!]", settlement: "failed", failures };
  } finally {
    await workspace.close(cut, verdict?.commit ?? null);
  }
}

async function runAttempt(
  step: { cut: Cut; turn: Turn; station: Station; attempt: Attempt; failure: Verdict | undefined },
  workspace: Workspace,
  context: DispatchContext,
): Promise<Judgement> {
  const { cut, turn, station, attempt, failure } = step;
  const { checkout } = station;
  const { policy } = context;
  const outcome = await runWorker(
    {
      ...cut.brief({ checkout: checkout.path, repair: attempt.repair, failure, baton: turn.baton() }),
      runId: context.runId,
      cutId: cut.id,
      cwd: checkout.path,
      writable: checkout.writable,
      directory: attempt.directory,
      variables: stationVariables(station),
      readOnly: isReadOnly(cut),
      timeoutMs: policy.timeoutMs,
      pollMs: policy.pollMs,
    },
    context,
  );
  const report = await context.ledger.reported(cut, attempt, outcome);
  if (outcome.rejectedKey) throw new RejectedKey(outcome.rejectedKey);
  // Collected only once: what a killed supervisor's verifiers left must not pass for the worker's.
  const collected = loadWork(attempt.directory);
  if (collected?.commit && cut.mode === "write") await checkout.tidy();
  const work = collected ?? (await collectWork(cut, turn, station, outcome.report, context));
  saveWork(attempt.directory, work);

  const verifiers: Evidence[] = [];
  if (!outcome.timedOut && !work.refused) {
    for (const verifier of cut.verifiers) verifiers.push(await runAt(station, verifier, context));
  }
  const colour = verifiers.length === 0 ? "none" : verifiers.every(({ ok }) => ok) ? "green" : "red";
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
    };
    context.ledger.judged(cut, verdict);
    return { verdict, repairable: settled.repairable && !work.refused };
  };

  // Work that the cut may not commit stays where it is, for the next attempt or for a person.
  if (work.commit) await checkout.tidy();
  const judgement = judge(work.violations);
  if (!isVerified(judgement.verdict)) return judgement;
  const merge = await workspace.integrate(cut, judgement.verdict.commit);
  if ("commit" in merge) return judgement;
  return judge([`The work conflicts with what was merged meanwhile, in ${listed(merge.conflicts)}.`]);
}

async function collectWork(
  cut: Cut,
  turn: Turn,
  { checkout }: Station,
  report: Report | undefined,
  { policy, emit }: DispatchContext,
): Promise<Work> {
  const { start, branch } = checkout.record;
  const refuse = (reason: string): Work => ({ commit: null, violations: [reason], refused: true });
  const link = checkout.escape();
  if (link) return refuse(link);
  try {
    const status = await checkout.status();
    if (status.branch !== branch) {
      return refuse(
        `The worker left its checkout on ${status.branch ?? "a detached HEAD"}, not on ${branch}.`,
      );
    }
    if (cut.mode === "read")
      return { commit: start, violations: mutations(cut, status, start, report), refused: false };
    if (policy.requireCommit && status.dirty.length > 0) {
      const violation = `require_commit is set, and the worker left uncommitted: ${listed(status.dirty)}.`;
      return { commit: null, violations: [violation], refused: false };
    }

    const known = [...turn.dependencies.values(), ...turn.carried, ...(cut.merges ?? [])];
    const commit = await deliver(checkout, status, { message: cut.commitMessage, known });
    if (commit === start) {
      const violations = policy.allowIdempotentExisting
        ? []
        : ["The worker changed nothing, and allow_idempotent_existing is false."];
      // An integrator's commit stands for its dependencies', so their work would be lost unnoticed.
      for (const [id, dependency] of cut.integrator ? turn.dependencies : []) {
        if (!(await checkout.project.isAncestor(dependency, start)))
          violations.push(`The integrator changed nothing, and cut/${id} is not merged.`);
      }
      return { commit, violations, refused: false };
    }
    const files = await changedPaths(checkout.project, start, commit);
    emit({ type: "committed", subtask: cut.id, commit, message: cut.commitMessage, files });
    const forbidden =
      cut.protectedPaths.length > 0
        ? await changedPaths(checkout.project, start, commit, cut.protectedPaths)
        : [];
    const violations =
      forbidden.length > 0 ? [`The work changes protected paths: ${listed(forbidden)}.`] : [];
    return { commit, violations, refused: false };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return refuse(`The worker's checkout is damaged: ${error.message}`);
  }
}

function mutations(cut: Cut, status: CheckoutStatus, start: string, report: Report | undefined): string[] {
  if (cut.mutation === "allow") return [];
  const changed = status.dirty.filter(
    (path) => cut.mutation === "forbid" || !path.startsWith(".vibecrafted/reports/"),
  );
  const declared = report?.codeMutation;
  return [
    changed.length > 0 && `This READ cut changed ${listed(changed)}.`,
    status.head !== start && "This READ cut made a commit.",
    declared === true && "This READ cut's report declares code_mutation: true.",
    declared === "invalid" && "This READ cut's report has a code_mutation that is neither true nor false.",
  ].filter((violation) => violation !== false);
}

function listed(paths: readonly string[]): string {
  const more = paths.length > 10 ? ` and ${paths.length - 10} more` : "";
  return paths.slice(0, 10).join(", ") + more;
}
