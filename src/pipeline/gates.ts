import type { Gate, Phase, RunRecord } from "../store/documents.ts";
import { type ActiveRun, type Ending, pausedForReview } from "./active-run.ts";

const gateBefore: Partial<Record<Phase, Gate>> = { plan: "spec", build: "plan", merge: "merge" };

/** An approval is for one version, so each of these phases takes back those that it outdates. */
const revokedBy: Partial<Record<Phase, readonly Gate[]>> = {
  spec: ["spec", "plan", "merge"],
  plan: ["plan", "merge"],
  build: ["merge"],
  fix: ["merge"],
};

/** The pause that keeps the run out of `phase`, if a person has yet to approve what came before. */
export function waitAtGate(run: ActiveRun, phase: Phase): Ending | undefined {
  const gate = gateBefore[phase];
  const { approved_gates, pending_approval } = run.record;
  if (!gate || !run.context.config.pipeline.approvals.includes(gate) || approved_gates.includes(gate))
    return undefined;
  if (gate === "spec" && !run.task.readSpec()) return undefined;
  if (pending_approval !== gate) {
    run.save({ pending_approval: gate });
    run.context.emit({ type: "approval_requested", gate });
  }
  return pausedForReview(`Waiting for a person to approve the ${gate === "merge" ? "change" : gate}.`);
}

export function gateChangesAfter(phase: Phase, record: RunRecord): Partial<RunRecord> {
  return {
    approved_gates: record.approved_gates.filter((gate) => !revokedBy[phase]?.includes(gate)),
    pending_approval: null,
    rejection: record.rejection?.gate === phase ? null : record.rejection,
  };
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
