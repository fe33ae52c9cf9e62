import { attachCheckout, baseBranches, createCheckout } from "../../checkout/create.ts";
import { removeCheckout } from "../../checkout/remove.ts";
import { BrokenEnvironment, type PreparedCheckout, runSetup } from "../../checkout/setup.ts";
import type { Merge } from "../../git/merge.ts";
import { changedPaths } from "../../git/trees.ts";
import type { Cut } from "../../scheduler/cut.ts";
import type { OpenCheckout, Opening, Workspace } from "../../scheduler/workspace.ts";
import { runsOnBase } from "../baseline.ts";
import { checkoutPath, type Pipeline } from "../pipeline.ts";
import { unjudgedAttempt } from "./adoption.ts";

/** Each attempt forks from the tip of the task branch, and verified work is merged back. */
export class TaskWorkspace implements Workspace {
  private readonly checkouts = new Map<string, PreparedCheckout>();
  /** The checkout that made the tip. A subtask that follows it goes on there, and pays for no setup. */
  private reusable: { prepared: PreparedCheckout; commit: string } | undefined;

  /** `nameOf` gives an attempt's suffix, such as `s2-a1`. */
  constructor(
    private readonly pipeline: Pipeline,
    private readonly nameOf: (cut: Cut, repair: number) => string,
  ) {}

  async open(cut: Cut, { slot, repair, adopt }: Opening): Promise<OpenCheckout> {
    const { project, branch, run } = this.pipeline;
    await this.close(cut);
    const suffix = this.nameOf(cut, repair);
    const attemptBranch = `${branch.name}--${suffix}`;
    const [base, commit] = await Promise.all([branch.base(), branch.tip()]);
    if (adopt) {
      const adopted = { checkout: attachCheckout(project, adopt, run.context), base, slot };
      this.checkouts.set(cut.id, adopted);
      return adopted;
    }
    if (this.reusable?.commit === commit && this.reusable.prepared.slot === slot) {
      const { prepared } = this.reusable;
      this.reusable = undefined;
      this.checkouts.set(cut.id, prepared);
      await prepared.checkout.continueOn(attemptBranch, commit);
      return prepared;
    }
    const path = checkoutPath(this.pipeline, suffix);
    const wanted = { path, commit, branch: attemptBranch, branches: baseBranches(base) };
    const prepared = { checkout: await createCheckout(project, wanted, run.context), base, slot };
    this.checkouts.set(cut.id, prepared);
    try {
      await runSetup(prepared, run.context);
      return prepared;
    } catch (error) {
      if (!(error instanceof BrokenEnvironment)) throw error;
      const hasWork = (await changedPaths(project, base.commit, commit)).length > 0;
      if (!hasWork || !(await runsOnBase(this.pipeline, error.evidence))) throw error;
      await prepared.checkout.noteLeftovers();
      return { ...prepared, brokenSetup: error.evidence };
    }
  }

  async integrate(cut: Cut, commit: string): Promise<Merge> {
    const { branch, run } = this.pipeline;
    const prepared = this.checkouts.get(cut.id);
    const merge = await branch.merge(commit, `Merge ${prepared?.checkout.record.branch} (vibe)`);
    run.context.emit({ type: "subtask_integrated", subtask: cut.id, commit: null, conflicts: [], ...merge });
    if (!prepared || !("commit" in merge)) return merge;
    this.checkouts.delete(cut.id);
    const isTip = merge.commit === commit;
    const outdated = isTip ? this.reusable?.prepared : prepared;
    if (isTip) this.reusable = { prepared, commit };
    await remove(outdated);
    return merge;
  }

  async close(cut: Cut): Promise<void> {
    const prepared = this.checkouts.get(cut.id);
    this.checkouts.delete(cut.id);
    // A resume finds unjudged work there.
    if (prepared && unjudgedAttempt(this.pipeline, cut.id)?.checkout.path !== prepared.checkout.path)
      await remove(prepared);
  }

  dispose(): Promise<void> {
    return remove(this.reusable?.prepared);
  }
}

async function remove(prepared: PreparedCheckout | undefined): Promise<void> {
  if (prepared) await removeCheckout(prepared.checkout.path);
}
