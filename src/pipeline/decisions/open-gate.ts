import type { Gate, Phase } from "../../config/phases.ts";
import type { RunRecord } from "../../task/documents/schemas.ts";

const gateBefore: Partial<Record<Phase, Gate>> = { plan: "spec", build: "plan", merge: "merge" };

/** An approval is for one version, so a phase revokes the approvals of what it changes. */
const revokedBy: Partial<Record<Phase, readonly Gate[]>> = {
  spec: ["spec", "plan", "merge"],
  plan: ["plan", "merge"],
  build: ["merge"],
  qa: ["merge"],
  fix: ["merge"],
};

export interface GateFacts {
  required: readonly Gate[];
  approved: readonly Gate[];
  hasSpec: boolean;
  /** The final check is red, or has concerns that nobody has accepted. */
  isCheckUnsettled: boolean;
}

/** The gate that a person has to approve before `phase` may run. */
export function openGateBefore(phase: Phase, facts: GateFacts): Gate | undefined {
  const gate = gateBefore[phase];
  if (!gate || !facts.required.includes(gate) || facts.approved.includes(gate)) return undefined;
  if (gate === "spec" && !facts.hasSpec) return undefined;
  // The merge phase deals with that first, and then looks at the gate again.
  if (gate === "merge" && facts.isCheckUnsettled) return undefined;
  return gate;
}

export function gateChangesAfter(
  phase: Phase,
  record: Pick<RunRecord, "approved_gates" | "rejection">,
): Partial<RunRecord> {
  return {
    approved_gates: record.approved_gates.filter((gate) => !revokedBy[phase]?.includes(gate)),
    pending_approval: null,
    rejection: record.rejection?.gate === phase ? null : record.rejection,
  };
}
