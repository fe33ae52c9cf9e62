import { batonOf, isVerified, notRun, type Verdict, type Verdicts } from "../task/records/verdict.ts";
import type { Cut, Policy } from "./cut.ts";
import type { SkipReason } from "./ledger.ts";
import { recoveryRoute } from "./recovery.ts";
import type { CutInputs } from "./run-cut.ts";

export interface ScheduleResult {
  verdicts: Verdicts;
  last: Verdict | null;
  /** A critical cut failed under `on_critical_fail = "break"`. */
  stoppedByCriticalCut: boolean;
}

export interface CutRunner {
  run(cut: Cut, inputs: CutInputs): Promise<Verdict>;
  ended(cut: Cut, verdict: Verdict, stop?: SkipReason): Promise<void>;
}

/** From a runner that had not begun on a cut when the run was stopped. The cut counts as never started. */
export class NotStarted extends Error {}

export interface SchedulingRules extends Pick<Policy, "concurrency" | "onCriticalFail"> {
  /** An integrator starts only once nothing else can. What runs when then does not depend on which cut ends first. */
  integratorsWait?: boolean;
}

/** Decides which cut runs when. It knows nothing of git or of workers. */
export class Scheduler {
  private readonly verdicts: Map<string, Verdict>;
  private readonly waiting: Set<Cut>;
  private readonly running = new Map<number, { cut: Cut; done: Promise<void> }>();
  /** Failed cuts whose verdict is not final until their recovery has been tried. */
  private readonly recovering = new Set<string>();
  private readonly errors: unknown[] = [];
  private last: Verdict | null = null;
  private stoppedByCriticalCut = false;

  constructor(
    private readonly cuts: readonly Cut[],
    settled: Verdicts,
    private readonly policy: SchedulingRules,
    private readonly runner: CutRunner,
  ) {
    this.verdicts = new Map(settled);
    this.waiting = new Set(cuts.filter((cut) => !settled.has(cut.id)));
  }

  async run(): Promise<ScheduleResult> {
    for (;;) {
      if (this.isOpen) await this.stopBlocked();
      if (this.isOpen) this.startReady();
      if (this.running.size === 0) break;
      await Promise.race([...this.running.values()].map(({ done }) => done));
    }
    const [stop, reason]: [SkipReason, string] = this.errors.length
      ? ["interrupted", "The run was stopped first."]
      : ["fail-fast", "A critical cut failed first."];
    for (const cut of this.waiting) await this.stop(cut, stop, reason);
    if (this.errors.length > 0) throw this.errors[0];
    return { verdicts: this.verdicts, last: this.last, stoppedByCriticalCut: this.stoppedByCriticalCut };
  }

  /** More cuts may start. */
  get isOpen(): boolean {
    return !this.stoppedByCriticalCut && this.errors.length === 0;
  }

  private hasEnded(id: string): boolean {
    return this.verdicts.has(id) && !this.recovering.has(id);
  }

  private async stopBlocked(): Promise<void> {
    for (let stoppedOne = true; stoppedOne; ) {
      stoppedOne = false;
      for (const cut of this.waiting) {
        const failed = cut.dependsOn.find((id) => this.hasEnded(id) && !isVerified(this.verdicts.get(id)));
        if (failed === undefined) continue;
        await this.stop(cut, "dependency-failed", `Its dependency ${failed} was not verified.`);
        stoppedOne = true;
      }
    }
  }

  private startReady(): void {
    if ([...this.running.values()].some(({ cut }) => cut.integrator)) return;
    const ready = [...this.waiting].filter(
      (cut) =>
        cut.dependsOn.every((id) => this.hasEnded(id) && isVerified(this.verdicts.get(id))) &&
        cut.after.every((id) => this.hasEnded(id)),
    );
    if (this.policy.integratorsWait) ready.sort((a, b) => Number(a.integrator) - Number(b.integrator));
    for (const cut of ready) {
      if (this.running.size >= this.policy.concurrency) return;
      // No cut starts ahead of an integrator that is waiting for the running cuts to end.
      if (cut.integrator && this.running.size > 0) return;
      this.waiting.delete(cut);
      this.occupy(cut, (slot) => this.runOnce(cut, slot));
      if (cut.integrator) return;
    }
    // A recovery reruns settled cuts, so nothing else runs beside it.
    const failed = this.running.size === 0 && this.cuts.find((cut) => this.recovering.has(cut.id));
    if (failed) this.occupy(failed, (slot) => this.recover(failed, slot));
  }

  private occupy(cut: Cut, work: (slot: number) => Promise<void>): void {
    let slot = 1;
    while (this.running.has(slot)) slot++;
    const done = work(slot)
      .catch(
        (error: unknown) =>
          void (error instanceof NotStarted ? this.waiting.add(cut) : this.errors.push(error)),
      )
      .finally(() => this.running.delete(slot));
    this.running.set(slot, { cut, done });
  }

  private async runOnce(cut: Cut, slot: number): Promise<void> {
    const verdict = await this.take(cut, slot, []);
    if (cut.recovery?.on === verdict.state) this.recovering.add(cut.id);
    else this.breakIfCritical(cut, verdict);
    await this.record(cut, verdict);
  }

  private async recover(failed: Cut, slot: number): Promise<void> {
    const { on, maxLoops } = failed.recovery ?? { maxLoops: 0 };
    const route = recoveryRoute(failed, this.cuts, this.verdicts);
    loops: for (
      let loop = 0;
      route && loop < maxLoops && this.verdicts.get(failed.id)?.state === on;
      loop++
    ) {
      this.last = this.verdicts.get(failed.id) ?? null;
      for (const { cut, buildsOn } of route) {
        const carried = buildsOn.flatMap((id) => this.verdicts.get(id)?.commit ?? []);
        const verdict = await this.take(cut, slot, carried);
        await this.record(cut, verdict);
        if (cut === failed || isVerified(verdict)) continue;
        this.breakIfCritical(cut, verdict);
        break loops;
      }
    }
    // A target that depends on the failed cut has not run yet, and will run later anyway.
    for (const { cut } of route ?? []) if (this.waiting.has(cut)) this.verdicts.delete(cut.id);
    this.recovering.delete(failed.id);
    this.breakIfCritical(failed, this.verdicts.get(failed.id));
  }

  private async take(cut: Cut, slot: number, carried: readonly string[]): Promise<Verdict> {
    const dependencies = new Map<string, string>();
    for (const id of cut.dependsOn) {
      const commit = this.verdicts.get(id)?.commit;
      if (commit) dependencies.set(id, commit);
    }
    const baton = (): ReturnType<typeof batonOf> => batonOf(this.cuts, this.verdicts, this.last);
    try {
      return await this.runner.run(cut, { slot, dependencies, carried, baton });
    } catch (error) {
      if (!(error instanceof NotStarted))
        await this.stop(cut, "interrupted", "The run was stopped while it worked.");
      throw error;
    }
  }

  private breakIfCritical(cut: Cut, verdict: Verdict | undefined): void {
    this.stoppedByCriticalCut ||=
      cut.critical && this.policy.onCriticalFail === "break" && verdict?.state === "[!]";
  }

  private record(cut: Cut, verdict: Verdict): Promise<void> {
    this.verdicts.set(cut.id, verdict);
    this.last = verdict;
    return this.runner.ended(cut, verdict);
  }

  private stop(cut: Cut, stop: SkipReason, reason: string): Promise<void> {
    const verdict = notRun(cut, reason);
    this.waiting.delete(cut);
    this.verdicts.set(cut.id, verdict);
    return this.runner.ended(cut, verdict, stop);
  }
}
