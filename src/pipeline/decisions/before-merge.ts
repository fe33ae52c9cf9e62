import type { RunRecord, Validation } from "../../task/documents/schemas.ts";
import { isCausedByChange } from "../../task/records/concern-cause.ts";
import type { PipelineRecord } from "../../task/records/pipeline-file.ts";
import {
  type FinalCheck,
  isRed,
  openConcernsOf,
  summariseFinalCheck,
} from "../../task/records/verify-file.ts";
import type { PhaseResult } from "../active-run.ts";

export interface Obstacle extends PhaseResult {
  /** The fix that comes next is for the concerns. */
  fixesConcerns?: boolean;
}

export interface MergeFacts {
  /** Says which subtasks are not done. */
  unfinished: string | undefined;
  check: FinalCheck;
  record: Pick<RunRecord, "validations" | "validation_fix_attempts">;
  notes: Pick<
    PipelineRecord,
    "reviewed_tree" | "dou_index" | "validation_fixes_before_retry" | "concern_fix"
  >;
  maxFixAttempts: number;
  isLastReviewApproval: boolean;
  isGateOpen: boolean;
}

/**
 * What keeps the task from being finished, if anything. It needs every subtask done, a green final check with
 * no open concern, and the approval of this very code by QA and, at a merge gate, by a person.
 */
export function obstacleToMerge(facts: MergeFacts): Obstacle | undefined {
  const { unfinished, check, notes } = facts;
  if (unfinished) {
    const ending = { state: isRed(check) ? "red" : "blocked", reason: unfinished } as const;
    return { success: false, summary: unfinished, next: "build", ending };
  }
  if (isRed(check)) return fixOrPause(facts);
  const concerns = openConcernsOf(check);
  const summary = `${summariseFinalCheck(check)}.`;
  if (concerns.some(isCausedByChange) && notes.concern_fix !== "done")
    return { success: false, summary, next: "fix", fixesConcerns: true };
  if (!facts.isLastReviewApproval || notes.reviewed_tree !== check.tree)
    return { success: false, summary: "QA has not approved this code.", next: "qa" };
  if (notes.dou_index > 0) {
    const reason = `The review counts ${notes.dou_index} open finding(s) in its dou_index.`;
    return { success: false, summary: reason, next: "fix", ending: { state: "blocked", reason } };
  }
  if (concerns.length > 0)
    return { success: false, summary, next: "merge", ending: { state: "concerns", reason: summary } };
  if (facts.isGateOpen) return { success: false, summary: "The final check is green.", next: "merge" };
  return undefined;
}

export function fixOrPause({
  check,
  record,
  notes,
  maxFixAttempts,
}: Pick<MergeFacts, "check" | "record" | "notes" | "maxFixAttempts">): PhaseResult {
  const summary = `${summariseFinalCheck(check)}.`;
  const used = record.validation_fix_attempts - notes.validation_fixes_before_retry;
  if (used >= maxFixAttempts) {
    const reason = `${summary} It is still red after ${used} fix attempt(s), the limit in max_validation_fix_attempts.`;
    return { success: false, summary, next: "merge", ending: { state: "red", reason } };
  }
  const changes = {
    pending_validation_fix: validationsWith(record.validations, check).findLastIndex(({ passed }) => !passed),
    validation_fix_attempts: record.validation_fix_attempts + 1,
  };
  return { success: false, summary, next: "fix", changes };
}

/** `validations` of `run.json`, with this check's results in it once. */
export function validationsWith(earlier: readonly Validation[], check: FinalCheck): Validation[] {
  if (earlier.at(-1)?.finished_at === check.finished_at) return [...earlier];
  const results = check.verifiers.map(({ command, ok, evidence, exit_code, matcher_result }) => ({
    integration: false,
    workspace_root: "",
    command,
    finished_at: check.finished_at,
    passed: ok,
    output: evidence,
    metadata: { exit_code, timed_out: matcher_result === "timeout" },
  }));
  return [...earlier, ...results];
}
