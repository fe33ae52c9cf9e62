import { setTimeout as sleep } from "node:timers/promises";
import { isUserError, messageOf } from "../../errors.ts";
import type { ActiveRun } from "../../pipeline/active-run.ts";
import type { PlanLedger } from "../../plan/records/plan-ledger.ts";
import type { PlanWorkspace } from "../../plan/run/plan-workspace.ts";
import type { Cut } from "../../scheduler/cut.ts";
import type { DispatchContext } from "../../scheduler/ledger.ts";
import type { Places } from "../../scheduler/places.ts";
import type { ScheduleResult } from "../../scheduler/scheduler.ts";
import type { Verdicts } from "../../task/records/verdict.ts";
import { Interrupted } from "../host/interrupt.ts";
import { chooseCut, isOwnShare, pollDelayMs, type Standing, standingOf } from "./decide.ts";
import { endTimeOf } from "./entry.ts";
import { Exchange } from "./exchange.ts";
import { OwnCuts, stopsEveryJob } from "./own-cuts.ts";
import { EntryRefused, type Pool } from "./pool.ts";
import { SharedSchedule, type WantedCut } from "./shared-schedule.ts";

export interface PoolSetting {
  pool: Pool;
  run: ActiveRun;
  ledger: PlanLedger;
  workspace: PlanWorkspace;
  places: Places;
  /** Aborts when this job has to stop, whatever the others do. */
  hostSignal: AbortSignal;
}

/** The job's part is over, and the run's is not. */
export class LeftToAnother extends Interrupted {
  constructor() {
    super("Another job runs the final check, and publishes the result.");
  }
}

/** With git's own retries and the waits between them, about ten minutes. */
const maxFailures = 6;

/** One job of a pool: it polls, claims cuts while it has room, and hands in their results. */
export class PoolMember {
  /** The final check is this job's. */
  isFinisher = false;
  private readonly pool: Pool;
  private readonly exchange: Exchange;
  private readonly own: OwnCuts;
  private readonly schedule: SharedSchedule;
  private readonly failure = new AbortController();
  private readonly leaving: AbortSignal;
  private wake = new AbortController();
  private hasPolled = false;
  private hasLostRace = false;
  private failures = 0;
  private changedAt = Date.now();

  constructor(
    cuts: readonly Cut[],
    settled: Verdicts,
    private readonly context: DispatchContext,
    private readonly setting: PoolSetting,
  ) {
    const { pool, run, ledger, workspace, places, hostSignal } = setting;
    this.pool = pool;
    this.leaving = AbortSignal.any([hostSignal, this.failure.signal]);
    this.exchange = new Exchange(run, ledger, places);
    const onEnd = (error: unknown): void => (error ? this.failure.abort(error) : this.wake.abort());
    this.own = new OwnCuts({ pool, exchange: this.exchange, ledger, workspace, context, onEnd });
    this.schedule = new SharedSchedule(cuts, settled, context, {
      entries: pool.entries,
      standing: (name) => this.standing(name),
      take: async (cut, { claim }, result) => {
        const verdict = this.own.made(claim)
          ? ledger.verdictOf(cut)
          : await this.exchange.unpack(cut, result);
        workspace.adopt(cut, verdict);
        return verdict;
      },
    });
  }

  /** Ends once no cut is left to run or to wait for. */
  async run(): Promise<ScheduleResult> {
    const { schedule } = this;
    try {
      for (await this.step(); !schedule.end || this.awaitsLateResults(); await this.step()) await this.rest();
    } catch (thrown) {
      const error: unknown = this.leaving.aborted ? this.leaving.reason : thrown;
      await this.leave(error);
      throw error;
    }
    const { end } = schedule;
    if ("error" in end && !stopsEveryJob(end.error)) throw end.error;
    const late = await schedule.takeLateResults();
    this.isFinisher = await this.despiteOutage(() => this.claimFinalCheck());
    if (this.isFinisher) await this.setting.workspace.branchAdopted();
    if ("error" in end) throw end.error;
    return { ...end.result, verdicts: new Map([...end.result.verdicts, ...late]) };
  }

  private async step(): Promise<void> {
    const { pool, own, schedule } = this;
    this.leaving.throwIfAborted();
    this.wake = new AbortController();
    try {
      await schedule.advance();
      const hadEnded = own.hasEnded;
      const calls = await Promise.allSettled([this.poll(), this.send()]);
      for (const call of calls) if (call.status === "rejected") throw call.reason;
      await schedule.advance();
      if (pool.isClosed && !schedule.end) throw new LeftToAnother();
      await this.startCuts();
      await own.releaseUnstarted();
      // Another job may have ended its last cut at the same moment.
      if (hadEnded && (own.hasRoom || own.hasEnded)) this.wake.abort();
      this.failures = 0;
    } catch (error) {
      this.tolerate(error);
    }
  }

  /** That GitHub cannot be reached is no reason to stop paid work. Anything else is thrown on. */
  private tolerate(error: unknown): void {
    const isLasting = error instanceof EntryRefused || error instanceof LeftToAnother;
    if (this.leaving.aborted || !isUserError(error) || isLasting) throw error;
    if (++this.failures >= maxFailures && !this.own.isWorking) throw error;
    this.warn(error);
  }

  private async despiteOutage<T>(call: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await call();
      } catch (error) {
        this.tolerate(error);
      }
      this.wake = new AbortController();
      await this.rest();
      this.leaving.throwIfAborted();
    }
  }

  private async poll(): Promise<void> {
    const { entries } = this.pool;
    const before = new Map(entries);
    await this.pool.poll();
    this.hasPolled = true;
    const changed = [...entries].flatMap(([name, entry]) => (before.get(name) === entry ? [] : entry));
    if (changed.length > 0) this.changedAt = Date.now();
    for (const entry of changed.sort((a, b) => endTimeOf(a) - endTimeOf(b))) this.exchange.takeEvents(entry);
    this.own.stopUnwanted();
  }

  /** Hands in what has ended. The same push claims the next cut of this job's share, which few others would take. */
  private async send(): Promise<void> {
    const { pool, own, schedule } = this;
    const isDue = own.hasEnded || !this.hasPolled;
    const next = isDue && own.mayClaim && schedule.isOpen ? chooseCut(this.free(), pool.place, 0) : undefined;
    if (!(next && isOwnShare(next, pool.place) && (await own.claim(next)))) await own.handIn();
  }

  private async startCuts(): Promise<void> {
    const { pool, own, schedule, context } = this;
    while (own.mayClaim && schedule.isOpen && !this.leaving.aborted) {
      const held = schedule.wanted().find(({ name }) => own.holds(name));
      const chosen = held ?? chooseCut(this.free(), pool.place, this.hasLostRace ? Math.random() : 0);
      if (!chosen) return;
      try {
        context.signal.throwIfAborted();
        context.assertWithinBudget();
      } catch (error) {
        schedule.refuse(chosen.name, error);
        return this.wake.abort();
      }
      const [isClaimed] = await Promise.all([
        held || own.claim(chosen),
        this.setting.workspace.branchAdopted(),
      ]);
      this.hasLostRace = !isClaimed;
      if (this.hasLostRace) return this.wake.abort();
      own.start(chosen);
    }
  }

  /** The cuts that can be claimed. Only a job that has nothing else to do asks GitHub whether the others are alive. */
  private free(): WantedCut[] {
    const { entries } = this.pool;
    const wanted = this.schedule.wanted();
    const isFree = ({ name }: WantedCut): boolean => this.standing(name) === "free";
    const unclaimed = wanted
      .filter(({ name }) => !entries.has(name) || entries.get(name)?.end)
      .filter(isFree);
    return unclaimed.length > 0 ? unclaimed : wanted.filter(isFree);
  }

  /** A job that had not yet heard of what stopped the run may have started one more cut. */
  private awaitsLateResults(): boolean {
    if (this.schedule.isOpen || this.pool.isClosed) return false;
    return [...this.pool.entries.keys()].some((name) => this.standing(name) === "claimed");
  }

  /** It is for the job that settled the last cut. Another tries only after that one has had its time. */
  private async claimFinalCheck(): Promise<boolean> {
    const { pool } = this;
    const [last] = [...pool.entries.values()].sort((a, b) => endTimeOf(b) - endTimeOf(a));
    const isRecent = pool.now() - endTimeOf(last) < this.delayMs(1);
    if (last && isRecent && !this.own.made(last.claim) && !pool.isClosed) {
      this.wake = new AbortController();
      await this.rest();
      this.leaving.throwIfAborted();
      await pool.poll();
    }
    return pool.claimFinalCheck();
  }

  /** Gives its cuts back, so that no job has to wait to learn that this one is gone. */
  private async leave(reason: unknown): Promise<void> {
    await this.own.stopAll(reason);
    try {
      if (!this.pool.isClosed) await this.own.handIn();
      if (!this.pool.isClosed) await this.own.releaseUnstarted();
    } catch (error) {
      this.warn(error);
    }
    await this.schedule.abandon(reason);
  }

  private async rest(): Promise<void> {
    const signal = AbortSignal.any([this.leaving, this.wake.signal]);
    await sleep(this.delayMs(Math.random()), undefined, { signal }).catch(() => {});
  }

  private delayMs(chance: number): number {
    const { pool, own, failures } = this;
    const quietMs = Date.now() - this.changedAt;
    return pollDelayMs({ total: pool.place.total, isBusy: !own.hasRoom, quietMs, failures }, chance);
  }

  private standing(name: string): Standing {
    const { pool, own } = this;
    if (own.has(name)) return "claimed";
    // A claim of its own that it has not started on is free for it to start.
    return standingOf(
      pool.entries.get(name),
      pool.attempt,
      (claim) => !own.made(claim) && pool.isAlive(claim),
    );
  }

  private warn(error: unknown): void {
    this.context.emit({ type: "log", level: "warn", message: messageOf(error) });
  }
}
