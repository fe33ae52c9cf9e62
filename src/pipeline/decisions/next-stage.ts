import { type Phase, phases } from "../../config/phases.ts";

const requestsPerPhase = 3;

export interface StageFacts {
  /** What the report names as `next_stage`. */
  stage: string;
  isCustomRole: boolean;
  phase: Phase;
  /** Where the run would go without the request. */
  next: Phase | undefined;
  /** The phase has paused or ended the run. */
  hasEnding: boolean;
  /** How many requests the run has followed. */
  followed: number;
  phasesInProfile: number;
  /** The planner was asked once, and changed nothing. */
  isPlanUpheld?: boolean;
}

export type StageDecision =
  | { action: "none" }
  | { action: "refuse"; reason: string }
  | { action: "run_custom_role" }
  | { action: "go_back"; to: Phase };

/** A worker may ask for an earlier phase or a custom role. It may not skip ahead, which would bypass QA and the gates. */
export function decideNextStage(facts: StageFacts): StageDecision {
  const { stage, phase } = facts;
  const isForPlanner = stage.toLowerCase() === "plan";
  // A pause waits for a person. The exception is a failed build or fix, which a better plan may solve.
  if (facts.hasEnding && phase !== "build" && !(phase === "fix" && isForPlanner)) return { action: "none" };
  if (isForPlanner && facts.isPlanUpheld)
    return { action: "refuse", reason: "the planner has heard an objection already, and kept its plan" };
  const to = phases.slice(0, phases.indexOf(phase)).find((earlier) => earlier === stage.toLowerCase());
  if (!to && !facts.isCustomRole) {
    return stage === facts.next
      ? { action: "none" }
      : { action: "refuse", reason: "it is neither an earlier phase nor a custom role" };
  }
  const limit = requestsPerPhase * facts.phasesInProfile;
  if (facts.followed >= limit)
    return { action: "refuse", reason: `the run has reached its limit of ${limit} such requests` };
  return to && !facts.isCustomRole ? { action: "go_back", to } : { action: "run_custom_role" };
}
