import { rm } from "node:fs/promises";
import type { Cut } from "../dispatch/cut.ts";
import type { Opening, Workspace } from "../dispatch/workspace.ts";
import type { Merge } from "../git/merge.ts";
import { baseBranches, createCheckout, runSetup, type Station } from "../verify/setup.ts";
import { checkoutPath, type Pipeline } from "./pipeline-state.ts";

/** Each attempt forks from the tip of the task branch, and verified work is merged back. */
export class TaskWorkspace implements Workspace {
  private readonly stations = new Map<string, Station>();
  /** The checkout that made the tip. A subtask that follows it goes on there, and pays for no setup. */
  private warm: { station: Station; commit: string } | undefined;

  /** `nameOf` gives an attempt's suffix, such as `s2-a1`. */
  constructor(
    private readonly pipeline: Pipeline,
    private readonly nameOf: (cut: Cut, repair: number) => string,
  ) {}

  async open(cut: Cut, { slot, repair }: Opening): Promise<Station> {
    const { project, branch, run } = this.pipeline;
    await this.close(cut);
    const suffix = this.nameOf(cut, repair);
    const attemptBranch = `${branch.name}--${suffix}`;
    const [base, commit] = await Promise.all([branch.base(), branch.tip()]);
    if (this.warm?.commit === commit && this.warm.station.slot === slot) {
      const { station } = this.warm;
      this.warm = undefined;
      this.stations.set(cut.id, station);
      await station.checkout.continueOn(attemptBranch, commit);
      return station;
    }
    const path = checkoutPath(this.pipeline, suffix);
    const wanted = { path, commit, branch: attemptBranch, branches: baseBranches(base) };
    const station = { checkout: await createCheckout(project, wanted, run.context), base, slot };
    this.stations.set(cut.id, station);
    await runSetup(station, run.context);
    return station;
  }

  async integrate(cut: Cut, commit: string): Promise<Merge> {
    const { branch, run } = this.pipeline;
    const station = this.stations.get(cut.id);
    const merge = await branch.merge(commit, `Merge ${station?.checkout.record.branch} (vibe)`);
    run.context.emit({ type: "subtask_integrated", subtask: cut.id, commit: null, conflicts: [], ...merge });
    if (station && "commit" in merge && merge.commit === commit) {
      const outdated = this.warm?.station;
      this.warm = { station, commit };
      this.stations.delete(cut.id);
      await remove(outdated);
    }
    return merge;
  }

  async close(cut: Cut): Promise<void> {
    const station = this.stations.get(cut.id);
    this.stations.delete(cut.id);
    await remove(station);
  }

  dispose(): Promise<void> {
    return remove(this.warm?.station);
  }
}

async function remove(station: Station | undefined): Promise<void> {
  if (station) await rm(station.checkout.path, { recursive: true, force: true });
}
