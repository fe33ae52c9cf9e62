import { setMaxListeners } from "node:events";
import type { Config } from "../config/config.ts";
import type { Phase } from "../config/phases.ts";
import { isUserError, messageOf, UserError } from "../errors.ts";
import { GitStopped } from "../git/run-git.ts";
import type { ActiveRun, Ending, PhaseResult } from "../pipeline/active-run.ts";
import { RejectedKey } from "../scheduler/run-cut.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { TaskStatus } from "../task/documents/schemas.ts";
import { addUsage, type RunRecord } from "../task/documents/schemas.ts";
import { type EventLog, openEventLog } from "../task/events/event-log.ts";
import { type Envelope, knownEvent, type LoggedEvent, type RunEvent } from "../task/events/events.ts";
import { reportedCost } from "../task/events/reported-cost.ts";
import { readAttachments } from "../task/records/context-file.ts";
import { type OutageRecord, recordStopReason, statusFile } from "../task/records/status-file.ts";
import { readUnfinished, updateUnfinished } from "../task/records/unmerged-file.ts";
import { Pause, type RunContext } from "../task/run-context.ts";
import { holdRunLock, takeCancelRequest } from "../task/run-lock.ts";
import { stateOf } from "../task/state/read-state.ts";
import type { StateName } from "../task/state/state.ts";
import { states, statusDuring } from "../task/state/state.ts";
import { type Outage, ProviderOutage } from "../worker/outage.ts";
import { assertWithin, timeSpent, tokensOf } from "./budget.ts";
import type { Host } from "./host/host.ts";
import { limitsIn } from "./limits.ts";
import { resumeTimeAfter } from "./resume-time.ts";
import { requireLastRun } from "./run-record.ts";

export interface Supervision {
  /** The record to run under, given the last run's. Called with the lock held. */
  begin(previous: RunRecord | undefined, from: StateName): RunRecord;
  work(run: ActiveRun): Promise<Ending>;
}

export interface FinishedRun {
  record: RunRecord;
  phases: { phase: Phase; success: boolean; summary: string }[];
}

export class Cancelled extends UserError {}

/** Another host that shares the run has met this. */
export class EndedElsewhere extends UserError {
  constructor(readonly ending: Ending) {
    super(ending.reason ?? states[ending.state].headline);
  }
}

const cancelPollMs = 500;
const maxUnsavedMs = 30_000;

/** Holds the task's lock while `work` runs, and keeps `run.json` and the event log true however it ends. */
export function supervise(task: TaskDirectory, host: Host, supervision: Supervision): Promise<FinishedRun> {
  return withRun(task, host, supervision.begin, (run) => run.perform(supervision.work));
}

/** Lets agents work between runs, on the last run's budget. However that ends, the task keeps its state. */
export function superviseBetweenRuns<T>(
  task: TaskDirectory,
  host: Host,
  work: (run: ActiveRun) => Promise<T>,
): Promise<T> {
  return withRun(
    task,
    host,
    () => requireLastRun(task),
    (run) => run.performAside(work),
  );
}

async function withRun<T>(
  task: TaskDirectory,
  host: Host,
  begin: Supervision["begin"],
  use: (run: SupervisedRun) => Promise<T>,
): Promise<T> {
  const lock = holdRunLock(task);
  try {
    const previous = task.readRun();
    // The lock is ours, so a run that says "running" has died.
    const from = previous?.status === "running" ? "interrupted" : stateOf(task).name;
    const record = begin(previous, from);
    return await use(new SupervisedRun(task, host, record, previous?.run_id === record.run_id, from));
  } finally {
    lock.release();
  }
}

class SupervisedRun implements ActiveRun {
  context: RunContext;
  private readonly log: EventLog;
  private readonly stop = new AbortController();
  private readonly phases: FinishedRun["phases"] = [];
  private readonly listeners: ((envelope: Envelope) => void)[] = [];
  /** When the run would have begun, had it never paused. */
  private readonly origin: number;
  private usd: number;
  private hasUnsavedWork = false;
  /** People can answer it while the run cleans up, and another write would outdate their answer. */
  private savedEnding: Ending | undefined;
  /** Since a phase or a subtask was last finished. */
  private outages: number;

  constructor(
    readonly task: TaskDirectory,
    private readonly host: Host,
    public record: RunRecord,
    readonly resumed: boolean,
    readonly from: StateName,
  ) {
    const { config, env, launch, redact, secrets } = host;
    this.log = openEventLog(task, record.run_id, config);
    this.origin = Date.now() - record.active_ms;
    this.usd = reportedCost(task, record.run_id) ?? 0;
    this.outages = task.read(statusFile)?.outage?.count ?? 0;
    this.context = {
      config,
      project: host.project,
      env,
      launch,
      redact,
      secrets,
      signal: AbortSignal.any([host.signal, this.stop.signal]),
      emit: (event) => this.emit(event),
      checkpoint: () => this.checkpoint(true),
      attachments: () => readAttachments(task),
      unfinishedWork: {
        read: (id) => new Map(Object.entries(readUnfinished(task))).get(id),
        write: (id, patch) => updateUnfinished(task, { [id]: patch }),
      },
      remainingUsd: () => config.pipeline.max_cost_usd && config.pipeline.max_cost_usd - this.usd,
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
    this.emitStarted();
    const watch = setInterval(() => this.watch(), cancelPollMs);
    try {
      this.end(await work(this));
    } catch (error) {
      // Ctrl-C reaches git too, whose failure is then not the cause.
      const { signal } = this.context;
      this.end(endingAfter(signal.aborted && error instanceof GitStopped ? signal.reason : error));
      if (!isUserError(error)) throw error;
    } finally {
      clearInterval(watch);
    }
    return { record: this.record, phases: this.phases };
  }

  async performAside<T>(work: (run: ActiveRun) => Promise<T>): Promise<T> {
    this.emitStarted();
    const watch = setInterval(() => this.watch(), cancelPollMs);
    try {
      return await work(this);
    } finally {
      clearInterval(watch);
      this.save({});
      this.emitFinished(this.task.readTask().status);
    }
  }

  save(changes: Partial<RunRecord>): void {
    const now = new Date();
    const times = { updated_at: now.toISOString(), active_ms: Math.max(0, now.getTime() - this.origin) };
    this.record = { ...this.record, ...changes, ...times };
    this.task.writeRun(this.record);
  }

  listen(listener: (envelope: Envelope) => void): void {
    this.listeners.push(listener);
  }

  adopt(envelopes: readonly Envelope[]): void {
    this.log.adopt(envelopes);
    for (const event of envelopes.flatMap((envelope) => knownEvent(envelope) ?? [])) this.count(event);
  }

  useConfig(config: Config): void {
    this.context = { ...this.context, config };
  }

  startPhase(phase: Phase): void {
    this.task.updateTask({ status: statusDuring[phase] });
    this.save({ current_phase: phase });
    this.emit({ type: "phase_started", phase });
  }

  async finishPhase(
    phase: Phase,
    { success, summary, next = phase, changes, ending }: PhaseResult,
  ): Promise<void> {
    const { max_tokens, max_duration_secs } = this.host.config.pipeline;
    this.outages = 0;
    const progress = {
      ...changes,
      completed_phases: [...this.record.completed_phases, phase],
      current_phase: next,
    };
    if (ending) this.saveEnding(ending, progress);
    else this.save(progress);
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
    if (ending) return;
    // So it does moments after the last review. Each save is a push, and GitHub advises few.
    await this.checkpoint(this.hasUnsavedWork && next !== "merge");
  }

  private async checkpoint(isWorthSaving: boolean): Promise<void> {
    if (isWorthSaving) this.hasUnsavedWork = false;
    await this.host.checkpoint?.({ isWorthSaving });
  }

  private emit(event: RunEvent): void {
    const envelope = this.log.append(event);
    this.count(event);
    for (const listener of this.listeners) listener(envelope);
    this.host.onEvent?.(envelope, this.task);
  }

  private count(event: RunEvent | LoggedEvent): void {
    if (event.type === "agent_finished") {
      this.hasUnsavedWork = true;
      this.save({ usage: addUsage(this.record.usage, event.usage) });
    }
    if (event.type === "subtask_updated" && event.status === "done") this.outages = 0;
    if (event.type === "cost_reported") this.usd += event.usd;
  }

  private watch(): void {
    const limit = this.host.config.pipeline.max_duration_secs;
    if (takeCancelRequest(this.task)) this.stop.abort(new Cancelled("The run was cancelled."));
    else if (limit && Date.now() - this.origin >= limit * 1000) this.stop.abort(timeSpent(limit));
    else if (Date.now() - Date.parse(this.record.updated_at) >= maxUnsavedMs) this.saveTime();
  }

  /** Otherwise a kill or a push during a long step would leave the time at which that step began. */
  private saveTime(): void {
    if (this.savedEnding) return;
    try {
      this.save({});
    } catch (error) {
      // The run's own next write reports it.
      if (!isUserError(error)) throw error;
    }
  }

  /** The reason goes first, so that `run.json` never says "paused" beside the last pause's reason. */
  private saveEnding(ending: Ending, changes: Partial<RunRecord> = {}): void {
    const { state, reason, outage } = ending;
    const { task, run } = states[state];
    recordStopReason(this.task, run === "finished" ? null : state, outage && this.recordOf(outage));
    this.task.updateTask({ status: task });
    this.save({ ...changes, status: run, last_error: reason ? this.host.redact(reason) : null });
    this.savedEnding = ending;
  }

  private recordOf(outage: Outage): OutageRecord {
    const time = resumeTimeAfter(outage, this.outages, Date.now());
    return { count: this.outages + 1, resume_at: time ? new Date(time).toISOString() : null };
  }

  private end(ending: Ending): void {
    const { state, reason } = ending;
    const { run, task: status } = states[state];
    if (ending !== this.savedEnding) this.saveEnding(ending);
    if (reason) this.task.appendProgress(`${states[state].headline}. ${reason}`);
    if (reason && run === "paused") this.emit({ type: "paused", reason });
    this.emitFinished(status);
  }

  private emitStarted(): void {
    this.emit({ type: "run_started", task: this.task.id, limits: limitsIn(this.host.config.pipeline) });
  }

  private emitFinished(status: TaskStatus): void {
    const { usage, active_ms, started_at } = this.record;
    const success = status === "ready" || status === "done";
    this.emit({ type: "run_finished", success, status, usage, active_ms, started_at });
  }
}

export function endingAfter(error: unknown): Ending {
  if (error instanceof EndedElsewhere) return error.ending;
  const reason = messageOf(error);
  if (error instanceof ProviderOutage) return { state: error.state, reason, outage: error.outage };
  if (error instanceof Pause) return { state: error.state, reason };
  if (error instanceof Cancelled) return { state: "cancelled", reason };
  return { state: error instanceof RejectedKey ? "rejected_key" : "failed", reason };
}
