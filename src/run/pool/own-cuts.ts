import { messageOf } from "../../errors.ts";
import type { PlanLedger } from "../../plan/records/plan-ledger.ts";
import type { DispatchContext } from "../../scheduler/ledger.ts";
import { RejectedKey, runCut } from "../../scheduler/run-cut.ts";
import type { Workspace } from "../../scheduler/workspace.ts";
import type { Envelope } from "../../task/events/events.ts";
import { isVerified } from "../../task/records/verdict.ts";
import { Pause } from "../../task/run-context.ts";
import { Interrupted } from "../host/interrupt.ts";
import { EndedElsewhere, endingAfter } from "../supervise.ts";
import { timeLimitOf } from "./decide.ts";
import { type Claim, type EntryEnd, lostEventsOf, type PoolEntry, resultIn, stopOf } from "./entry.ts";
import type { Exchange } from "./exchange.ts";
import { EntryRefused, type Pool } from "./pool.ts";
import type { WantedCut } from "./shared-schedule.ts";

interface OwnCut extends WantedCut {
  claim: Claim;
  slot: number;
  stop: AbortController;
  done: Promise<void>;
  /** Once its worker and verifiers have ended. */
  outcome?: { end: EntryEnd; events: Envelope[] };
}

export interface OwnCutsSetting {
  pool: Pool;
  exchange: Exchange;
  ledger: PlanLedger;
  workspace: Workspace;
  context: DispatchContext;
  /** Called when a cut has ended, with the error if this job cannot go on. */
  onEnd(error?: unknown): void;
}

const spendingTypes = ["agent_started", "agent_finished", "cost_reported"];

/** True of what any job would meet, such as a spent budget. Anything else, such as a full disk, is one job's own. */
export function stopsEveryJob(error: unknown): boolean {
  if (error instanceof Interrupted) return false;
  return error instanceof Pause || error instanceof RejectedKey || error instanceof EndedElsewhere;
}

/** The cuts that this job has claimed, from the claim until the pool has their result. */
export class OwnCuts {
  private readonly cuts = new Map<string, OwnCut>();
  private readonly nonces = new Set<string>();

  constructor(private readonly setting: OwnCutsSetting) {}

  get isWorking(): boolean {
    return this.working().length > 0;
  }

  /** A cut has ended, and the pool does not have its result yet. */
  get hasEnded(): boolean {
    return this.cuts.size > this.working().length;
  }

  get hasRoom(): boolean {
    return this.working().length < this.setting.context.policy.concurrency;
  }

  /** A failure may stop the run, so the scheduler has to hear of it first. */
  get mayClaim(): boolean {
    const isHarmless = ({ outcome }: OwnCut): boolean =>
      !outcome || (outcome.end.kind === "result" && isVerified(outcome.end.verdict));
    return this.hasRoom && [...this.cuts.values()].every(isHarmless);
  }

  has(name: string): boolean {
    return this.cuts.has(name);
  }

  /** It has claimed the cut, and not started on it. */
  holds(name: string): boolean {
    const entry = this.setting.pool.entries.get(name);
    return entry !== undefined && !entry.end && this.made(entry.claim) && !this.has(name);
  }

  made({ nonce }: Claim): boolean {
    return this.nonces.has(nonce);
  }

  /** Also hands in what has ended, in the same push. False if nothing came of that push. */
  async claim(wanted: WantedCut): Promise<boolean> {
    const { pool, exchange, context } = this.setting;
    const { name, cut, inputs } = wanted;
    const earlier = pool.entries.get(name);
    const claim = pool.newClaim(timeLimitOf(cut, context.policy));
    this.nonces.add(claim.nonce);
    const isLost = earlier && !earlier.end && !this.made(earlier.claim);
    const events = { ...earlier?.events, ...(isLost && lostEventsOf(earlier, context.runId)) };
    const dependencies = Object.fromEntries(inputs.dependencies);
    const entry = { cut: cut.id, dependencies, claim, events, unfinished: earlier?.unfinished };
    const ended = this.endedEntries();
    const isStored = await pool.put(new Map([...ended, [name, entry]])).catch((error: unknown) => {
      // Handing them in alone shows which one is refused.
      if (error instanceof EntryRefused && ended.size > 0) return false;
      throw error;
    });
    if (!isStored) return false;
    for (const endedName of ended.keys()) this.cuts.delete(endedName);
    exchange.takeEvents(entry);
    const message = `The job that had ${cut.id} is gone, so this one takes it.`;
    if (isLost) context.emit({ type: "log", level: "warn", message });
    return true;
  }

  /** Does nothing if the claim has been lost since. */
  start(wanted: WantedCut): void {
    const claim = this.setting.pool.entries.get(wanted.name)?.claim;
    if (!claim || !this.holds(wanted.name)) return;
    const taken = new Set(this.working().map(({ slot }) => slot));
    let slot = 1;
    while (taken.has(slot)) slot++;
    const endRecording = this.setting.exchange.record(wanted.cut.id, claim.nonce);
    const stop = new AbortController();
    const done = this.work(wanted, slot, stop.signal).then(({ end, error }) => {
      own.outcome = { end, events: endRecording() };
      this.setting.onEnd(error);
    });
    const own: OwnCut = { ...wanted, claim, slot, stop, done };
    this.cuts.set(wanted.name, own);
  }

  /** Gives back what it claimed before it had heard that the run was stopped. */
  async releaseUnstarted(): Promise<void> {
    const { pool } = this.setting;
    for (const [name, entry] of pool.entries) {
      if (this.holds(name)) await pool.put(new Map([[name, { ...entry, end: { kind: "release" } }]]));
    }
  }

  /** Stops the work for which another job has a result already. */
  stopUnwanted(): void {
    for (const { name, stop } of this.cuts.values()) {
      if (resultIn(this.setting.pool.entries.get(name)))
        stop.abort(new Interrupted("Another job has finished this cut."));
    }
  }

  async stopAll(reason: unknown): Promise<void> {
    for (const { stop } of this.cuts.values()) stop.abort(reason);
    await Promise.all([...this.cuts.values()].map(({ done }) => done));
  }

  /** Gives the pool what has ended. What meets a changed entry stays for the next call. */
  async handIn(): Promise<void> {
    for (const name of [...this.cuts.keys()]) {
      // A poll during the last push may have brought another job's result, which this push would overwrite.
      const entry = this.endedEntries().get(name);
      if (entry && (await this.put(name, entry))) this.cuts.delete(name);
    }
  }

  private async put(name: string, entry: PoolEntry): Promise<boolean> {
    const { pool, context } = this.setting;
    const seen = pool.entries.get(name);
    try {
      return await pool.put(new Map([[name, entry]]));
    } catch (error) {
      const result = resultIn(entry);
      if (!(error instanceof EntryRefused) || !result) throw error;
      if (pool.entries.get(name) !== seen) return false;
      // Any other job would pay for the cut again, and be refused too.
      const reason = context.redact(`Cut ${entry.cut}: ${messageOf(error)}`);
      const { nonce } = entry.claim;
      const spending = entry.events[nonce]?.filter(({ event }) => spendingTypes.includes(event.type)) ?? [];
      const end = stopOf({ state: "failed", reason }, result.at);
      return this.put(name, { ...entry, events: { ...entry.events, [nonce]: spending }, end });
    }
  }

  /** By name. It forgets the cuts of which the pool wants nothing more. */
  private endedEntries(): Map<string, PoolEntry> {
    const { pool, context } = this.setting;
    const entries = new Map<string, PoolEntry>();
    for (const { name, cut, claim, outcome } of this.cuts.values()) {
      if (!outcome) continue;
      const current = pool.entries.get(name);
      const isTaken = current?.claim.nonce !== claim.nonce;
      // The first result stands. It may replace the claim of a job that took this one for dead, which then stops.
      if (!current || resultIn(current) || (isTaken && outcome.end.kind !== "result")) {
        this.cuts.delete(name);
        continue;
      }
      const replaced = isTaken && !current.end && lostEventsOf(current, context.runId);
      const events = { ...current.events, ...replaced, [claim.nonce]: outcome.events };
      const unfinished = context.unfinishedWork?.read(cut.id);
      entries.set(name, { ...current, claim, events, unfinished, end: outcome.end });
    }
    return entries;
  }

  private working(): OwnCut[] {
    return [...this.cuts.values()].filter(({ outcome }) => !outcome);
  }

  private async work(
    { cut, inputs }: WantedCut,
    slot: number,
    stop: AbortSignal,
  ): Promise<{ end: EntryEnd; error?: unknown }> {
    const { pool, exchange, ledger, workspace, context } = this.setting;
    const signal = AbortSignal.any([context.signal, stop]);
    const now = (): string => new Date(pool.now()).toISOString();
    const emit: DispatchContext["emit"] = (event) =>
      context.emit(event.type === "log" ? { ...event, subtask: cut.id } : event);
    const unintegrated: Workspace = {
      open: (_cut, opening) => workspace.open(cut, opening),
      close: (_cut, commit) => workspace.close(cut, commit),
      // Later cuts may build only on the result that the pool accepts.
      integrate: async (_cut, commit) => ({ commit }),
    };
    try {
      const verdict = await runCut(cut, { ...inputs, slot }, unintegrated, { ...context, signal, emit });
      ledger.ended(cut, verdict);
      return { end: await exchange.pack(cut, verdict, now()) };
    } catch (thrown) {
      const error: unknown = signal.aborted ? signal.reason : thrown;
      if (stop.aborted) return { end: { kind: "release" } };
      if (!stopsEveryJob(error)) return { end: { kind: "release" }, error };
      const { reason = "", ...ending } = endingAfter(error);
      return { end: stopOf({ ...ending, reason: context.redact(reason) }, now()) };
    }
  }
}
