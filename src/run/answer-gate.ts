import type { Gate } from "../config/phases.ts";
import { UserError } from "../errors.ts";
import { writeFixRequest } from "../pipeline/gates.ts";
import { type NewRequest, recordRequests } from "../pipeline/requests/record.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { Approval, RunRecord } from "../task/documents/schemas.ts";
import { openEventLog } from "../task/events/event-log.ts";
import { recordStopReason } from "../task/records/status-file.ts";
import { recordFinalCheck, verifyFile } from "../task/records/verify-file.ts";
import { holdRunLock } from "../task/run-lock.ts";
import { stateOf } from "../task/state/read-state.ts";
import { awaitsAcceptance } from "../task/state/state.ts";
import type { Host } from "./host/host.ts";
import { stateInTerminal } from "./kinds/kinds.ts";
import { unnamedPerson } from "./person.ts";
import { newRecord } from "./run-record.ts";

export interface GateAnswer {
  approved: boolean;
  comment: string;
  /** Who answers. The check names whoever accepts concerns. */
  by?: string;
  /** For a rejection that no gate is waiting for: what to send the task back to. */
  gate?: Gate;
  /** What a rejection asks for, one by one. By default its comment. */
  requests?: readonly NewRequest[];
}

/** Records a person's answer at a gate, or to the concerns of the final check. It resumes nothing, and is refused while the task runs. */
export function answerGate(
  task: TaskDirectory,
  given: GateAnswer,
  host: Pick<Host, "config" | "onEvent">,
): Approval {
  const { approved, comment } = given;
  if (!approved && comment.trim() === "")
    throw new UserError("A rejection needs a reason.", "Say what has to change.");
  // Read first: once the lock is ours, a run that has died looks alive.
  const state = stateOf(task);
  const lock = holdRunLock(task);
  try {
    const record = task.readRun();
    const check = task.read(verifyFile);
    const hasConcerns = awaitsAcceptance(state);
    const gate = given.gate ?? record?.pending_approval ?? (hasConcerns ? "merge" : undefined);
    if (!record || !gate)
      throw new UserError(`Task ${task.name} is not waiting for an approval.`, stateInTerminal(task, state));
    const approval = { gate, approved, comment, at: new Date().toISOString() };
    const isAcceptance = approved && hasConcerns && check !== undefined;
    if (isAcceptance) recordFinalCheck(task, { ...check, accepted_by: given.by ?? unnamedPerson });
    const answer: Partial<RunRecord> = approved
      ? { approved_gates: isAcceptance ? record.approved_gates : [...record.approved_gates, gate] }
      : {
          approved_gates: record.approved_gates.filter((other) => other !== gate),
          rejection: withWaiting(record, approval),
          pending_human_fix: false,
        };
    if (answer.rejection) {
      const requests = given.requests ?? [{ author: given.by ?? unnamedPerson, text: comment }];
      recordRequests(task, requests, answer.rejection.gate);
    }
    const staysFinished = isAcceptance && record.status === "finished";
    if (!staysFinished) recordStopReason(task, "answered");
    task.writeRun({
      ...record,
      ...answer,
      status: staysFinished ? "finished" : "paused",
      last_error: null,
      pending_approval: null,
      approvals: [...record.approvals, approval],
      updated_at: approval.at,
    });
    const envelope = openEventLog(task, record.run_id, host.config).append({
      type: "approval_resolved",
      gate,
      approved,
      comment,
    });
    const done = isAcceptance
      ? "Accepted the concerns"
      : `${approved ? "Approved" : "Rejected"} at the ${gate} gate`;
    task.appendProgress(`${done}. ${comment}`);
    host.onEvent?.(envelope, task);
    return approval;
  } finally {
    lock.release();
  }
}

/** A spec or a plan that was sent back, and is not redone yet, still has to be. */
function withWaiting({ rejection: waiting }: RunRecord, added: Approval): Approval {
  if (!waiting || waiting.gate === "merge") return added;
  const gate = added.gate === "spec" ? "spec" : waiting.gate;
  return { ...added, gate, comment: `${waiting.comment}\n\n${added.comment}` };
}

/** Sends a finished run to fix something that was found elsewhere. */
export function requestFix(task: TaskDirectory, title: string, detail: string): void {
  const record = task.readRun();
  if (!record) return;
  recordStopReason(task, "answered");
  recordRequests(task, [{ author: null, text: detail }], "merge");
  task.writeRun({ ...record, ...writeFixRequest(task, record, title, detail), status: "paused" });
}

/** Cancels a task that no process is running. It can be resumed where it stopped. */
export function cancelIdle(task: TaskDirectory): void {
  const record = task.readRun() ?? newRecord(task, { current_phase: "assess", profile: null });
  if (record.status === "cancelled") return;
  task.updateTask({ status: "cancelled" });
  task.writeRun({
    ...record,
    status: "cancelled",
    pending_approval: null,
    last_error: "The task was cancelled.",
  });
}
