import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeFixRequest
} from "./chunk-2SITEL4P.mjs";
import {
  newRecord,
  openEventLog
} from "./chunk-2VX5OLZZ.mjs";
import {
  holdRunLock
} from "./chunk-VTKWRXYF.mjs";
import {
  UserError
} from "./chunk-QUPSUDID.mjs";

// src/run/decide.ts
function decide(task, decision, host) {
  const { approved, comment } = decision;
  if (!approved && comment.trim() === "")
    throw new UserError("A rejection needs a reason.", "Say what has to change.");
  const lock = holdRunLock(task);
  try {
    const record = task.readRun();
    const gate = decision.gate ?? record?.pending_approval;
    if (!record || !gate) throw new UserError(`Task ${task.name} is not waiting for an approval.`);
    const approval = { gate, approved, comment, at: (/* @__PURE__ */ new Date()).toISOString() };
    const answer = approved ? { approved_gates: [...record.approved_gates, gate] } : {
      approved_gates: record.approved_gates.filter((other) => other !== gate),
      rejection: approval,
      pending_human_fix: false
    };
    task.writeRun({
      ...record,
      ...answer,
      status: "paused",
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
    task.appendProgress(`${approved ? "Approved" : "Rejected"} at the ${gate} gate. ${comment}`);
    host.onEvent?.(envelope, task);
    return approval;
  } finally {
    lock.release();
  }
}
function requestFix(task, title, detail) {
  const record = task.readRun();
  if (record) task.writeRun({ ...record, ...writeFixRequest(task, record, title, detail), status: "paused" });
}
function reopen(task) {
  const record = task.readRun();
  if (record?.status === "finished")
    task.writeRun({ ...record, status: "paused", validation_fix_attempts: 0 });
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
  decide,
  requestFix,
  reopen,
  cancelIdle
};
