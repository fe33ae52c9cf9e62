import type { Config } from "../config/config.ts";
import type { Phase } from "../config/phases.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord } from "../task/documents/schemas.ts";
import type { Envelope } from "../task/events/events.ts";
import type { RunContext } from "../task/run-context.ts";
import type { EndState, StateName } from "../task/state/state.ts";
import type { Outage } from "../worker/outage.ts";

/** A run that holds its task's lock. */
export interface ActiveRun {
  task: TaskDirectory;
  context: RunContext;
  /** `run.json`, as last saved. */
  record: Readonly<RunRecord>;
  resumed: boolean;
  /** The state that the task was in when this process started on it. */
  from: StateName;
  save(changes: Partial<RunRecord>): void;
  /** `listener` gets each later event as it was stored. */
  listen(listener: (envelope: Envelope) => void): void;
  /** Logs what another host has done for this run, and counts it against the budget. */
  adopt(envelopes: readonly Envelope[]): void;
  /** Replaces the config in `context`. */
  useConfig(config: Config): void;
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
  state: EndState;
  /** For people to read. No code reads meaning out of it. */
  reason?: string;
  outage?: Outage;
}
