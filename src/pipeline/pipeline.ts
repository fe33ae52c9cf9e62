import { join } from "node:path";
import type { ReaderCheckout } from "../checkout/reader-checkout.ts";
import type { Phase } from "../config/phases.ts";
import type { TreeRun } from "../evidence/runs/tree-run.ts";
import type { OwnedVerifier } from "../evidence/verifiers.ts";
import type { Repository } from "../git/repository.ts";
import type { Places } from "../scheduler/places.ts";
import type { FinalCheck } from "../task/records/verify-file.ts";
import type { ActiveRun, PhaseResult } from "./active-run.ts";
import type { TaskBranch } from "./workspace/task-branch.ts";

/** What every phase is given. */
export interface Pipeline {
  readonly run: ActiveRun;
  readonly project: Repository;
  readonly branch: TaskBranch;
  readonly places: Places;
  /** The repository's own commands on the base. */
  readonly baseline?: TreeRun;
  /** Where the roles that read work, while they share it. */
  readonly readers?: ReaderCheckout;
  /** What the final check runs, for a task that has no subtasks to say so. */
  readonly verifiers?: readonly OwnedVerifier[];
  /** Stop after this phase. */
  readonly until?: Phase;
}

/** What the earlier phases of this process did. A resume starts without it. */
export interface EarlierPhases {
  /** How many QA reviews ran. */
  readonly reviews: number;
  /** The final check that the previous phase ran. */
  readonly check?: FinalCheck;
}

/** A report's `next_stage`, with the report as the next worker is shown it. */
export interface StageRequest {
  stage: string;
  report: string;
}

/** What a phase returns: the result to record, and what the next step needs to know. */
export interface PhaseOutcome extends PhaseResult {
  /** If several of the phase's workers made one, the last. */
  request?: StageRequest;
  check?: FinalCheck;
}

export function checkoutPath({ places, branch }: Pipeline, suffix: string): string {
  return join(places.checkouts, `${branch.label}--${suffix}`);
}
