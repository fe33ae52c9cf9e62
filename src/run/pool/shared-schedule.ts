import { setImmediate as nextTurn } from "node:timers/promises";
import type { Cut } from "../../scheduler/cut.ts";
import type { DispatchContext } from "../../scheduler/ledger.ts";
import type { CutInputs } from "../../scheduler/run-cut.ts";
import { NotStarted, type ScheduleResult, Scheduler } from "../../scheduler/scheduler.ts";
import { isVerified, type Verdict, type Verdicts } from "../../task/records/verdict.ts";
import { EndedElsewhere } from "../supervise.ts";
import type { Standing } from "./decide.ts";
import { type CutResult, endTimeOf, entryNameOf, type PoolEntry, resultIn } from "./entry.ts";

/** A cut that the scheduler has started, and waits for. */
export interface WantedCut {
  name: string;
  cut: Cut;
  inputs: CutInputs;
  /** In the plan. */
  position: number;
}

export interface ResultSource {
  entries: ReadonlyMap<string, PoolEntry>;
  standing(name: string): Standing;
  /** Makes a result this job's own. */
  take(cut: Cut, entry: PoolEntry, result: CutResult): Promise<Verdict>;
}

type ScheduleEnd = { result: ScheduleResult } | { error: unknown };

/**
 * The one scheduler, with no limit on how many cuts it starts, and with the pool's results as their verdicts.
 * Every job runs it over the same results, and so comes to the same cuts.
 */
export class SharedSchedule {
  /** Set once the scheduler has ended. */
  end: ScheduleEnd | undefined;
  private readonly scheduler: Scheduler;
  private readonly requests = new Map<
    string,
    WantedCut & { resolve(verdict: Verdict): void; reject(error: unknown): void }
  >();
  /** By cut: how often the scheduler has started it. */
  private readonly counts = new Map<string, number>();
  private readonly verdicts: Map<string, Verdict>;

  constructor(
    private readonly cuts: readonly Cut[],
    settled: Verdicts,
    { policy, ledger }: Pick<DispatchContext, "policy" | "ledger">,
    private readonly source: ResultSource,
  ) {
    this.verdicts = new Map(settled);
    const rules = { ...policy, concurrency: Number.POSITIVE_INFINITY, integratorsWait: true };
    this.scheduler = new Scheduler(cuts, settled, rules, {
      run: (cut, inputs) => this.request(cut, inputs),
      // The job that ran a cut has recorded its end.
      ended: async (cut, verdict, stop) => (stop ? ledger.ended(cut, verdict, stop) : undefined),
    });
    const keep = (end: ScheduleEnd): void => {
      this.end = end;
    };
    this.scheduler.run().then(
      (result) => keep({ result }),
      (error: unknown) => keep({ error }),
    );
  }

  /** Nothing has stopped the run. */
  get isOpen(): boolean {
    return this.scheduler.isOpen;
  }

  /** In the plan's order. */
  wanted(): WantedCut[] {
    return [...this.requests.values()].sort((a, b) => a.position - b.position);
  }

  /** Gives the scheduler each result in the order of their ends, and lets it act on one before the next. */
  async advance(): Promise<void> {
    const { entries, standing } = this.source;
    for (;;) {
      await nextTurn();
      const [request] = [...this.requests.values()]
        .filter(({ name }) => entries.get(name)?.end && ["result", "stop"].includes(standing(name)))
        .sort((a, b) => endTimeOf(entries.get(a.name)) - endTimeOf(entries.get(b.name)));
      const entry = request && entries.get(request.name);
      if (!request || !entry) break;
      if (entry.end?.kind === "stop") request.reject(new EndedElsewhere(entry.end.ending));
      if (entry.end?.kind === "result") request.resolve(await this.take(request.cut, entry, entry.end));
      this.requests.delete(request.name);
    }
    if (this.isOpen) return;
    for (const name of this.requests.keys())
      if (standing(name) === "free") this.refuse(name, new NotStarted());
    await nextTurn();
  }

  refuse(name: string, error: unknown): void {
    this.requests.get(name)?.reject(error);
    this.requests.delete(name);
  }

  /** Ends the scheduler, which records each open cut as interrupted. */
  async abandon(reason: unknown): Promise<void> {
    while (!this.end) {
      for (const name of this.requests.keys()) this.refuse(name, reason);
      await nextTurn();
    }
  }

  /** The results of cuts that started before their job had heard of what stopped the run. They are paid for. */
  async takeLateResults(): Promise<Verdicts> {
    const late = new Map<string, Verdict>();
    for (const entry of [...this.source.entries.values()].sort((a, b) => endTimeOf(a) - endTimeOf(b))) {
      const result = resultIn(entry);
      const cut = this.verdicts.has(entry.cut) ? undefined : this.cuts.find(({ id }) => id === entry.cut);
      const isBuiltOn = (id: string): boolean => {
        const verdict = this.verdicts.get(id);
        return isVerified(verdict) && verdict.commit === entry.dependencies[id];
      };
      if (result && cut?.dependsOn.every(isBuiltOn)) late.set(cut.id, await this.take(cut, entry, result));
    }
    return late;
  }

  private request(cut: Cut, inputs: CutInputs): Promise<Verdict> {
    const count = (this.counts.get(cut.id) ?? 0) + 1;
    this.counts.set(cut.id, count);
    const name = entryNameOf(cut.id, count, inputs);
    return new Promise((resolve, reject) => {
      this.requests.set(name, { name, cut, inputs, position: this.cuts.indexOf(cut), resolve, reject });
    });
  }

  private async take(cut: Cut, entry: PoolEntry, result: CutResult): Promise<Verdict> {
    const verdict = await this.source.take(cut, entry, result);
    this.verdicts.set(cut.id, verdict);
    return verdict;
  }
}
