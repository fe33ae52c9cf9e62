import { UserError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import { codeTree } from "../git/trees.ts";
import type { VerifierResult } from "../task/records/verifier-result.ts";
import type { CheckedVerifier, FinalCheck } from "../task/records/verify-file.ts";
import type { SyncedFacts } from "../task/synced/facts.ts";
import { hasCheckOfEarlierRun, type TaskView } from "../task/view.ts";
import type { OldReason } from "./figures.ts";
import type { PastRun } from "./runs.ts";

/** `excused` is red for a reason that the change did not cause, and `warning` is red but advisory. */
export type VerifierOutcome = "failed" | "warning" | "excused" | "passed";

export interface ShownVerifier extends VerifierResult {
  outcome: VerifierOutcome;
  /** The subtask or cut in whose checkout it ran. Null for the final check. */
  step: { id: string; title: string } | null;
  /** Null while it speaks for the task. An old result is never drawn as green. */
  old: OldReason | null;
}

const outcomes: readonly VerifierOutcome[] = ["failed", "warning", "excused", "passed"];

/** Failures first and old results last. Among equals, the final check's come first. */
export function shownVerifiers(
  { check, steps, run }: TaskView,
  checkIsOld: OldReason | null,
): ShownVerifier[] {
  const ofCheck = (check?.broken ? [check.broken] : (check?.verifiers ?? [])).map(
    (result): ShownVerifier => ({ ...result, outcome: outcomeOf(result), step: null, old: checkIsOld }),
  );
  const ofSteps = steps.flatMap(({ id, title, verifiers }) =>
    verifiers.map(
      (result): ShownVerifier => ({
        ...result,
        outcome: outcomeOf(result),
        step: { id, title },
        old: run && isBefore(result.timestamp, run.started_at) ? "earlier_run" : null,
      }),
    ),
  );
  const rankOf = ({ outcome, old }: ShownVerifier): number =>
    outcomes.indexOf(outcome) + (old ? outcomes.length : 0);
  return [...ofCheck, ...ofSteps].sort((a, b) => rankOf(a) - rankOf(b));
}

function outcomeOf({ ok, excused, advisory }: VerifierResult & Partial<CheckedVerifier>): VerifierOutcome {
  if (ok) return "passed";
  return excused ? "excused" : advisory ? "warning" : "failed";
}

export async function whyCheckIsOld(
  view: TaskView,
  runs: readonly PastRun[],
  project: Repository | undefined,
  synced: SyncedFacts | undefined,
): Promise<OldReason | null> {
  const { check, task } = view;
  if (!check) return null;
  if (hasCheckOfEarlierRun(view)) return "earlier_run";
  if (task.status === "done") return null;
  // A run on GitHub may be ahead of the code that it has pushed.
  const pushed = synced?.running ? undefined : synced?.change?.head;
  const code = synced ? pushed : task.branch && `refs/heads/${task.branch}`;
  const isSame = project && code ? await isCheckOf(code, check, project) : undefined;
  if (isSame !== undefined) return isSame ? null : "other_code";
  const hasLaterCommit = runs.some(({ commits }) =>
    commits.some(({ at }) => isBefore(check.finished_at, at)),
  );
  return hasLaterCommit && task.status !== "ready" ? "other_code" : null;
}

/** A new run puts the earlier reports away, so only the code can outdate one. */
export function whyReviewIsOld(
  { qa, check, reviewedTree }: TaskView,
  checkIsOld: OldReason | null,
): OldReason | null {
  if (!qa || !check || !reviewedTree) return null;
  return checkIsOld === "other_code" || reviewedTree !== check.tree ? "other_code" : null;
}

/** Undefined where git cannot say. */
async function isCheckOf(
  revision: string,
  check: FinalCheck,
  project: Repository,
): Promise<boolean | undefined> {
  const tip = await project.commitOf(revision);
  if (!tip) return undefined;
  try {
    return tip === check.commit || (await codeTree(project, tip)) === check.tree;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function isBefore(time: string, other: string): boolean {
  return Date.parse(time) < Date.parse(other);
}
