import type { Gate, Phase } from "../config/phases.ts";
import {
  type Approval,
  noUsage,
  type RunRecord,
  type TaskStatus,
  type Usage,
} from "../task/documents/schemas.ts";
import { uncountedAgentsIn } from "../task/events/cost-tally.ts";
import type { LoggedEvent } from "../task/events/events.ts";
import type { Milestone } from "./milestones.ts";

interface PhaseSummary {
  phase: Phase;
  started_at: string;
  finished_at: string | null;
  success: boolean | null;
  summary: string;
}

type Dated<Type> = Omit<Extract<LoggedEvent, { type: Type }>, "type"> & { at: string };

/** A run with all of its resumes. */
export interface PastRun {
  run: string;
  started_at: string;
  finished_at: string | null;
  state: "running" | "finished" | "interrupted";
  status: TaskStatus | null;
  success: boolean | null;
  resumes: number;
  usage: Usage;
  active_ms: number;
  /** Where false, `usage` and `active_ms` are at most lower bounds. */
  totals_known: boolean;
  /** Agents that are at work, were cut short, or reported no tokens. With any, `usage` is a lower bound. */
  uncounted_agents: number;
  phases: PhaseSummary[];
  commits: Dated<"committed">[];
  merged: Dated<"merged"> | null;
  validations: Dated<"validation_finished">[];
  approvals: Approval[];
  pending_approval: Gate | null;
  last_error: string | null;
  last_event_at: string;
}

/** Oldest first. `isRunning` is asked only if the last run is open, since asking starts a process. */
export function runsOf(
  milestones: readonly Milestone[],
  record: RunRecord | undefined,
  isRunning: () => boolean,
): PastRun[] {
  const runs = new Map<string, PastRun>();
  let latest: PastRun | undefined;
  for (const { at, run: id, event } of milestones) {
    if (id === null) continue;
    let run = runs.get(id);
    if (event?.type === "run_started") {
      run = run ? { ...run, ...open, resumes: run.resumes + 1 } : newRun(id, at);
      runs.set(id, run);
      latest = run;
    }
    if (!run) continue;
    run.last_event_at = at;
    if (event) apply(run, event, at);
  }
  const recorded = record && runs.get(record.run_id);
  if (recorded) complete(recorded, record);
  if (latest?.state === "interrupted" && isRunning()) latest.state = "running";
  // A killed run did not save its last moments.
  if (recorded?.state === "interrupted") recorded.totals_known = false;
  return [...runs.values()];
}

const open = {
  finished_at: null,
  state: "interrupted",
  status: null,
  success: null,
  totals_known: false,
  last_error: null,
} as const;

function newRun(run: string, at: string): PastRun {
  return {
    run,
    started_at: at,
    ...open,
    resumes: 0,
    usage: noUsage,
    active_ms: 0,
    uncounted_agents: 0,
    phases: [],
    commits: [],
    merged: null,
    validations: [],
    approvals: [],
    pending_approval: null,
    last_event_at: at,
  };
}

function apply(run: PastRun, event: LoggedEvent, at: string): void {
  run.uncounted_agents = Math.max(0, run.uncounted_agents + uncountedAgentsIn(event));
  switch (event.type) {
    case "phase_started":
      run.phases.push({ phase: event.phase, started_at: at, finished_at: null, success: null, summary: "" });
      break;
    case "phase_finished": {
      const { success, summary } = event;
      const phase = run.phases.findLast(({ phase, finished_at }) => phase === event.phase && !finished_at);
      if (phase) Object.assign(phase, { finished_at: at, success, summary });
      if (!success) run.last_error = summary;
      break;
    }
    case "committed":
      run.commits.push(dated(event, at));
      break;
    case "merged":
      run.merged = dated(event, at);
      break;
    case "validation_finished":
      run.validations.push(dated(event, at));
      break;
    case "approval_requested":
      run.pending_approval = event.gate;
      break;
    case "approval_resolved":
      run.approvals.push(dated(event, at));
      run.pending_approval = null;
      break;
    case "paused":
      run.last_error = event.reason;
      break;
    case "run_finished": {
      const { status, success, usage, active_ms = 0, started_at = "" } = event;
      Object.assign(run, { state: "finished", finished_at: at, status, success });
      if (success) run.last_error = null;
      if (usage && Date.parse(started_at) > 0) Object.assign(run, { usage, active_ms, totals_known: true });
    }
  }
}

function dated<Event extends LoggedEvent>(
  { type: _, ...facts }: Event,
  at: string,
): Omit<Event, "type"> & { at: string } {
  return { ...facts, at };
}

function complete(run: PastRun, record: RunRecord): void {
  const { usage, active_ms } = record;
  // A record from before totals were kept reads as zeros.
  const hasTotals = active_ms > 0 || usage.input_tokens + usage.output_tokens > 0;
  if (!run.totals_known && hasTotals) Object.assign(run, { usage, active_ms, totals_known: true });
  run.pending_approval = record.pending_approval;
  run.last_error = record.last_error ?? run.last_error;
}
