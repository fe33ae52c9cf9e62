import type { RunRecord } from "../../task/documents/schemas.ts";
import type { PipelineRecord } from "../../task/records/pipeline-file.ts";
import type { StateName } from "../../task/state/state.ts";

/** Resuming from one of these asks for another try. Every other stop only interrupted the work. */
const retried: readonly StateName[] = ["red", "regressed", "blocked", "answered", "cancelled"];

/**
 * Starts the limits on fixes, repeated findings and `next_stage` afresh, if a resume from this state should.
 * The counters in `run.json` keep rising, because the ids of fix cuts are made from them.
 */
export function renewedAllowance(
  from: StateName,
  record: Pick<RunRecord, "qa_round" | "validation_fix_attempts">,
): Partial<PipelineRecord> | undefined {
  if (!retried.includes(from)) return undefined;
  return {
    qa_rounds_before_retry: record.qa_round,
    validation_fixes_before_retry: record.validation_fix_attempts,
    steered_launches: 0,
  };
}
