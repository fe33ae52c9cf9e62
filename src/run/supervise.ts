import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Phase } from "../config/phases.ts";
import { messageOf, UserError } from "../errors.ts";
import type { ActiveRun, Ending, PhaseResult } from "../pipeline/active-run.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { addUsage, type RunRecord, runRecordSchema } from "../task/documents/schemas.ts";
import { type EventLog, openEventLog } from "../task/events/event-log.ts";
import type { RunEvent } from "../task/events/events.ts";
import { Pause, type RunContext } from "../task/run-context.ts";
import { holdRunLock, takeCancelRequest } from "../task/run-lock.ts";
import { costOf } from "../task/view.ts";
import { assertWithin, BudgetSpent, timeSpent, tokensOf } from "./budget.ts";
import type { Host } from "./host/host.ts";

export interface Supervision {
  /** The record to run under, given the last run's. Called with the lock held. */
  begin(previous: RunRecord | undefined): RunRecord;
  work(run: ActiveRun): Promise<Ending>;
}

export interface FinishedRun {
  record: RunRecord;
  phases: { phase: Phase; success: boolean; summary: string }[];
}

export class Cancelled extends UserError {}

const cancelPollMs = 500;
const statusDuring = { assess: "planning", spec: "planning", plan: "planning", build: "building" } as const;

export function newRecord(
  task: TaskDirectory,
  start: Pick<RunRecord, "current_phase" | "profile">,
): RunRecord {
  const now = new Date().toISOString();
  const identity = { run_id: randomUUID(), task_id: task.id };
  return runRecordSchema.parse({
    ...identity,
    ...start,
    started_at: now,
    updated_at: now,
    status: "running",
  });
}

/** Holds the task's lock while `work` runs, and keeps `run.json` and the event log true however it ends. */
export async function supervise(
  task: TaskDirectory,
  host: Host,
  supervision: Supervision,
): Promise<FinishedRun> {
  const lock = holdRunLock(task);
  try {
    const previous = task.readRun();
    const record = supervision.begin(previous);
    return await new Run(task, host, record, previous?.run_id === record.run_id).perform(supervision.work);
  } finally {
    lock.release();
  }
}

class Run implements ActiveRun {
  readonly context: RunContext;
  private readonly log: EventLog;
  private readonly stop = new AbortController();
  private readonly phases: FinishedRun["phases"] = [];
  /** When the run would have begun, had it never paused. */
  private readonly origin: number;
  private usd: number;

  constructor(
    readonly task: TaskDirectory,
    private readonly host: Host,
    public record: RunRecord,
    readonly resumed: boolean,
  ) {
    const { config, env, launch, redact, secrets } = host;
    this.log = openEventLog(task, record.run_id, config);
    this.origin = Date.now() - record.active_ms;
    this.usd = costOf(this.log.earlier);
    this.context = {
      config,
      env,
      launch,
      redact,
      secrets,
      signal: AbortSignal.any([host.signal, this.stop.signal]),
      emit: (event) => this.emit(event),
      checkpoint: async () => host.checkpoint?.(task),
      assertWithinBudget: () =>
        assertWithin(config.pipeline, {
          tokens: tokensOf(this.record),
          usd: this.usd,
          ms: Date.now() - this.origin,
        }),
    };
    setMaxListeners(0, this.context.signal);
  }

  async perform(work: Supervision["work"]): Promise<FinishedRun> {
    this.save({ status: "running", last_error: null });
    this.emit({ type: "run_started", task: this.task.id });
    const watch = setInterval(() => this.watch(), cancelPollMs);
    try {
      this.end(await work(this));
    } catch (error) {
      this.end(this.endingAfter(error));
      if (!(error instanceof UserError)) throw error;
    } finally {
      clearInterval(watch);
    }
    return { record: this.record, phases: this.phases };
  }

  save(changes: Partial<RunRecord>): void {
    const now = new Date();
    const times = { updated_at: now.toISOString(), active_ms: Math.max(0, now.getTime() - this.origin) };
    this.record = { ...this.record, ...changes, ...times };
    this.task.writeRun(this.record);
  }

  startPhase(phase: Phase): void {
    const status = phase === "qa" || phase === "fix" || phase === "merge" ? "review" : statusDuring[phase];
    this.task.updateTask({ status });
    this.save({ current_phase: phase });
    this.emit({ type: "phase_started", phase });
  }

  async finishPhase(
    phase: Phase,
    { success, summary, next = phase, changes, ending }: PhaseResult,
  ): Promise<void> {
    const { max_tokens, max_duration_secs } = this.host.config.pipeline;
    if (ending) this.task.updateTask({ status: ending.task });
    this.save({
      ...changes,
      ...(ending && { status: ending.run, last_error: ending.reason ?? null }),
      completed_phases: [...this.record.completed_phases, phase],
      current_phase: next,
    });
    this.emit({
      type: "budget_updated",
      tokens: tokensOf(this.record),
      token_limit: max_tokens ?? null,
      active_ms: this.record.active_ms,
      duration_limit_ms: max_duration_secs ? max_duration_secs * 1000 : null,
    });
    this.emit({ type: "phase_finished", phase, success, summary });
    this.task.appendProgress(`${phase}: ${summary}`);
    this.phases.push({ phase, success, summary: this.host.redact(summary) });
    // After an ending the host saves the state, once the log has its last line.
    if (!ending) await this.context.checkpoint();
  }

  private emit(event: RunEvent): void {
    const envelope = this.log.append(event);
    if (event.type === "agent_finished") this.save({ usage: addUsage(this.record.usage, event.usage) });
    if (event.type === "cost_reported") this.usd += event.usd;
    this.host.onEvent?.(envelope, this.task);
  }

  private watch(): void {
    const limit = this.host.config.pipeline.max_duration_secs;
    if (takeCancelRequest(this.task)) this.stop.abort(new Cancelled("The run was cancelled."));
    else if (limit && Date.now() - this.origin >= limit * 1000) this.stop.abort(timeSpent(limit));
  }

  private endingAfter(error: unknown): Ending {
    const reason = messageOf(error);
    if (error instanceof Cancelled) return { run: "cancelled", task: "cancelled", reason };
    if (error instanceof BudgetSpent) return { run: "paused", task: "backlog", reason };
    if (error instanceof Pause) return { run: "paused", task: "review", reason };
    return { run: "failed", task: "failed", reason };
  }

  private end({ run, task: status, reason }: Ending): void {
    this.task.updateTask({ status });
    this.save({ status: run, last_error: reason ? this.host.redact(reason) : null });
    if (reason) this.task.appendProgress(`The run is ${run}. ${reason}`);
    if (reason && run === "paused") this.emit({ type: "paused", reason });
    const { usage, active_ms, started_at } = this.record;
    const success = status === "ready" || status === "done";
    this.emit({ type: "run_finished", success, status, usage, active_ms, started_at });
  }
}
