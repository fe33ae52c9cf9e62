import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  recordRequests,
  stateInTerminal,
  writeFixRequest
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  newRecord,
  openEventLog
} from "./vibe-shared-checkout-checkout.mjs";
import {
  awaitsAcceptance,
  holdRunLock,
  recordFinalCheck,
  stateOf,
  verifyFile
} from "./vibe-shared-files-lock.mjs";
import {
  recordStopReason
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  vibeIdentity
} from "./vibe-shared-git-repository.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/run/person.ts
var unnamedPerson = "a maintainer";
function personAt({ identity }) {
  return identity.email === vibeIdentity.email ? unnamedPerson : identity.name;
}

// src/run/answer-gate.ts
function answerGate(task, given, host) {
  const { approved, comment } = given;
  if (!approved && comment.trim() === "")
    throw new UserError("A rejection needs a reason.", "Say what has to change.");
  const state = stateOf(task);
  const lock = holdRunLock(task);
  try {
    const record = task.readRun();
    const check = task.read(verifyFile);
    const hasConcerns = awaitsAcceptance(state);
    const gate = given.gate ?? record?.pending_approval ?? (hasConcerns ? "merge" : void 0);
    if (!record || !gate)
      throw new UserError(`Task ${task.name} is not waiting for an approval.`, stateInTerminal(task, state));
    const approval = { gate, approved, comment, at: (/* @__PURE__ */ new Date()).toISOString() };
    const isAcceptance = approved && hasConcerns && check !== void 0;
    if (isAcceptance) recordFinalCheck(task, { ...check, accepted_by: given.by ?? unnamedPerson });
    const answer = approved ? { approved_gates: isAcceptance ? record.approved_gates : [...record.approved_gates, gate] } : {
      approved_gates: record.approved_gates.filter((other) => other !== gate),
      rejection: withWaiting(record, approval),
      pending_human_fix: false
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
      updated_at: approval.at
    });
    const envelope = openEventLog(task, record.run_id, host.config).append({
      type: "approval_resolved",
      gate,
      approved,
      comment
    });
    const done = isAcceptance ? "Accepted the concerns" : `${approved ? "Approved" : "Rejected"} at the ${gate} gate`;
    task.appendProgress(`${done}. ${comment}`);
    host.onEvent?.(envelope, task);
    return approval;
  } finally {
    lock.release();
  }
}
function withWaiting({ rejection: waiting }, added) {
  if (!waiting || waiting.gate === "merge") return added;
  const gate = added.gate === "spec" ? "spec" : waiting.gate;
  return { ...added, gate, comment: `${waiting.comment}

${added.comment}` };
}
function requestFix(task, title, detail) {
  const record = task.readRun();
  if (!record) return;
  recordStopReason(task, "answered");
  recordRequests(task, [{ author: null, text: detail }], "merge");
  task.writeRun({ ...record, ...writeFixRequest(task, record, title, detail), status: "paused" });
}
function cancelIdle(task) {
  const record = task.readRun() ?? newRecord(task, { current_phase: "assess", profile: null });
  if (record.status === "cancelled") return;
  task.updateTask({ status: "cancelled" });
  task.writeRun({
    ...record,
    status: "cancelled",
    pending_approval: null,
    last_error: "The task was cancelled."
  });
}

export {
  personAt,
  answerGate,
  requestFix,
  cancelIdle
};
