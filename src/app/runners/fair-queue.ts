type QueuedWork = () => Promise<void>;

interface Limits {
  concurrency: number;
  waiting: number;
  /** Lower than `waiting`, so that one group cannot fill the queue. */
  waitingPerGroup: number;
}

/** Gives each free slot to the group with the fewest jobs running. Ties go round-robin. */
export class FairQueue {
  /** In round-robin order. */
  private readonly waiting = new Map<number, QueuedWork[]>();
  private readonly running = new Map<Promise<void>, number>();

  constructor(private readonly limits: Limits) {}

  /** False if there is no room. The job must not reject. */
  add(group: number, job: QueuedWork): boolean {
    const jobs = this.waiting.get(group) ?? [];
    const total = [...this.waiting.values()].reduce((sum, { length }) => sum + length, 0);
    if (total >= this.limits.waiting || jobs.length >= this.limits.waitingPerGroup) return false;
    this.waiting.set(group, [...jobs, job]);
    this.startNext();
    return true;
  }

  async drained(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running.keys());
  }

  private startNext(): void {
    if (this.running.size >= this.limits.concurrency) return;
    const load = (group: number): number => [...this.running.values()].filter((one) => one === group).length;
    const [next] = [...this.waiting].sort(([one], [other]) => load(one) - load(other));
    if (!next) return;
    const [group, [job, ...rest]] = next;
    this.waiting.delete(group);
    if (rest.length > 0) this.waiting.set(group, rest);
    const done: Promise<void> = Promise.resolve()
      .then(job)
      .finally(() => {
        this.running.delete(done);
        this.startNext();
      });
    this.running.set(done, group);
  }
}
