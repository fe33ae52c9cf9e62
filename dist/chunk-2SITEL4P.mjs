import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  verifyFile
} from "./chunk-P6XA3M7W.mjs";

// src/pipeline/active-run.ts
function pausedForReview(reason) {
  return { run: "paused", task: "review", reason };
}

// src/pipeline/gates.ts
var gateBefore = { plan: "spec", build: "plan", merge: "merge" };
var revokedBy = {
  spec: ["spec", "plan", "merge"],
  plan: ["plan", "merge"],
  build: ["merge"],
  qa: ["merge"],
  fix: ["merge"]
};
function openGateBefore({ record, context, task }, phase) {
  const gate = gateBefore[phase];
  if (!gate || !context.config.pipeline.approvals.includes(gate) || record.approved_gates.includes(gate))
    return void 0;
  return gate === "spec" && !task.readSpec() ? void 0 : gate;
}
function waitAtGate(run, phase) {
  const gate = openGateBefore(run, phase);
  if (!gate || gate === "merge" && run.task.read(verifyFile)?.status === "failed") return void 0;
  if (run.record.pending_approval !== gate) {
    run.save({ pending_approval: gate });
    run.context.emit({ type: "approval_requested", gate });
  }
  return pausedForReview(`Waiting for a person to approve the ${gate === "merge" ? "change" : gate}.`);
}
function gateChangesAfter(phase, record) {
  return {
    approved_gates: record.approved_gates.filter((gate) => !revokedBy[phase]?.includes(gate)),
    pending_approval: null,
    rejection: record.rejection?.gate === phase ? null : record.rejection
  };
}
function applyRejection(run) {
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
function writeFixRequest(task, record, title, detail) {
  const round = record.qa_round + 1;
  const place = { requirement: null, file: null, line: null, suggested_fix: null };
  const issues = [{ severity: "high", title, detail, ...place }];
  task.writeQaReport({ task_id: task.id, round, verdict: "changes_requested", summary: `${title}.`, issues });
  return { current_phase: "fix", qa_round: round, pending_human_fix: true, pending_validation_fix: null };
}
function revisionRequest({ record }, gate) {
  if (record.rejection?.gate !== gate) return void 0;
  return `A maintainer sent the last ${gate} back. Revise it, and keep what they did not object to. They said:

${record.rejection.comment}`;
}
function isAlreadyWritten({ resumed, record }, phase) {
  return resumed && record.rejection?.gate !== phase && !record.completed_phases.includes(phase);
}

export {
  pausedForReview,
  openGateBefore,
  waitAtGate,
  gateChangesAfter,
  applyRejection,
  writeFixRequest,
  revisionRequest,
  isAlreadyWritten
};
