import type { Phase } from "../config/phases.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord, RunStatus, TaskStatus } from "../task/documents/schemas.ts";
import type { RunContext } from "../task/run-context.ts";

/** A run that holds its task's lock. */
export interface ActiveRun {
  task: TaskDirectory;
  context: RunContext;
  /** `run.json`, as last saved. */
  record: Readonly<RunRecord>;
  resumed: boolean;
  save(changes: Partial<RunRecord>): void;
  startPhase(phase: Phase): void;
  /** The phase and what follows from it are saved in one write, so a kill cannot come between them. */
  finishPhase(phase: Phase, result: PhaseResult): Promise<void>;
}

export interface PhaseResult {
  success: boolean;
  summary: string;
  /** Where the run goes on, now or on a resume. By default the profile's next phase. */
  next?: Phase;
  changes?: Partial<RunRecord>;
  ending?: Ending;
}

export interface Ending {
  run: Exclude<RunStatus, "running">;
  task: TaskStatus;
  reason?: string;
}

export function pausedForReview(reason: string): Ending {
  return { run: "paused", task: "review", reason };
}
