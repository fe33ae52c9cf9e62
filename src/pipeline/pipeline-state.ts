import { join } from "node:path";
import type { Phase } from "../config/phases.ts";
import type { Repository } from "../git/repository.ts";
import type { Places } from "../scheduler/places.ts";
import type { ActiveRun } from "./active-run.ts";
import type { TaskBranch } from "./workspace/task-branch.ts";

/** What every phase is given. */
export interface Pipeline {
  run: ActiveRun;
  project: Repository;
  branch: TaskBranch;
  places: Places;
  /** QA reviews since this process took the run up. A resume gets a fresh allowance. */
  reviews: number;
  /** The stage that a worker of the current phase has asked for, with its report. */
  wish?: { stage: string; report: string };
  /** Stop once this phase is behind. */
  until?: Phase;
}

export function checkoutPath(
  { places, branch }: Pick<Pipeline, "places" | "branch">,
  suffix: string,
): string {
  return join(places.checkouts, `${branch.label}--${suffix}`);
}
