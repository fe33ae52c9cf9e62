import type { Gate, Phase } from "../config/phases.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord } from "../task/documents/schemas.ts";
import { openConcernsOf, verifyFile } from "../task/records/verify-file.ts";
import type { ActiveRun, Ending } from "./active-run.ts";
import { openGateBefore } from "./decisions/open-gate.ts";

/** The changes to `run.json` once a fix is over. */
export const nothingPending = { pending_validation_fix: null, pending_human_fix: false, rejection: null };

export function openGateOf({ record, context, task }: ActiveRun, phase: Phase): Gate | undefined {
  const check = phase === "merge" ? task.read(verifyFile) : undefined;
  return openGateBefore(phase, {
    required: context.config.pipeline.approvals,
    approved: record.approved_gates,
    // Read only where it matters, so that a corrupt file does not stop an unrelated phase.
    hasSpec: phase === "plan" && task.readSpec() !== undefined,
    isCheckUnsettled: check?.status === "failed" || openConcernsOf(check).length > 0,
  });
}

export function waitAtGate(run: ActiveRun, phase: Phase): Ending | undefined {
  const gate = openGateOf(run, phase);
  if (!gate) return undefined;
  if (run.record.pending_approval !== gate) {
    run.save({ pending_approval: gate });
    run.context.emit({ type: "approval_requested", gate });
  }
  return {
    state: "gate",
    reason: `Waiting for a person to approve the ${gate === "merge" ? "change" : gate}.`,
  };
}

/** Sends a resumed run back to what a person has rejected. A rejected change becomes a round of QA. */
export function applyRejection(run: ActiveRun): void {
  const { rejection, pending_human_fix, qa_round } = run.record;
  if (!rejection || pending_human_fix) return;
  if (rejection.gate !== "merge") {
    run.save({ current_phase: rejection.gate });
    return;
  }
  const changes = writeFixRequest(run.task, run.record, "Human review", rejection.comment);
  run.context.emit({ type: "artefact_written", artefact: { kind: "qa_report", round: qa_round + 1 } });
  run.save(changes);
}

/** Adds a round of QA with one finding that came from outside. Returns the changes to `run.json` that start its fix. */
export function writeFixRequest(
  task: TaskDirectory,
  record: RunRecord,
  title: string,
  detail: string,
): Partial<RunRecord> {
  const round = record.qa_round + 1;
  const place = { requirement: null, file: null, line: null, suggested_fix: null };
  const issues = [{ severity: "high" as const, title, detail, ...place }];
  task.writeQaReport({ task_id: task.id, round, verdict: "changes_requested", summary: `${title}.`, issues });
  return { current_phase: "fix", qa_round: round, pending_human_fix: true, pending_validation_fix: null };
}

/** Why a person sent the spec or the plan back, worded for the role that redoes it. */
export function revisionRequest({ record }: ActiveRun, gate: Gate): string | undefined {
  if (record.rejection?.gate !== gate) return undefined;
  return `A maintainer sent the last ${gate} back. Revise it, and keep what they did not object to. They said:\n\n${record.rejection.comment}`;
}

/** True where a resumed run finds the phase's document, written before a kill or by hand. */
export function isAlreadyWritten({ resumed, record }: ActiveRun, phase: "spec" | "plan"): boolean {
  return resumed && record.rejection?.gate !== phase && !record.completed_phases.includes(phase);
}
