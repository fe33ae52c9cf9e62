import { rmSync } from "node:fs";
import { join } from "node:path";
import { attachCheckout } from "../../checkout/create.ts";
import { readJson, writeJson } from "../../files/files.ts";
import type { Merge } from "../../git/merge.ts";
import { checkoutRecordSchema, loadWork } from "../../scheduler/attempts.ts";
import type { Cut } from "../../scheduler/cut.ts";
import type { OpenCheckout, Opening, Workspace } from "../../scheduler/workspace.ts";
import { checkoutPath, type Pipeline } from "../pipeline.ts";
import { unjudgedAttempt } from "./adoption.ts";

/** One worker at a time works in the user's checkout, and commits to its branch. The user's edits stay uncommitted. */
export class InPlaceWorkspace implements Workspace {
  /** Lasts until a cut has a commit, so that an interrupted worker's edits are not taken for the user's. */
  private readonly record: string;

  constructor(private readonly pipeline: Pipeline) {
    this.record = join(pipeline.places.control, "in-place.json");
  }

  async open(cut: Cut, { slot, repair, adopt }: Opening): Promise<OpenCheckout> {
    const { project, branch, run } = this.pipeline;
    const interrupted = repair === 0 ? readJson(this.record, checkoutRecordSchema) : undefined;
    const record = { path: project.root, branch: branch.name, start: await branch.tip(), shared: true };
    const checkout = attachCheckout(
      project,
      { ...record, leftovers: interrupted?.leftovers ?? {} },
      run.context,
    );
    const adopted = adopt && unjudgedAttempt(this.pipeline, cut.id);
    // Once a worker's edits have been committed, whatever is uncommitted is the user's.
    if (!interrupted || (adopted && loadWork(adopted.directory)?.commit)) await checkout.noteLeftovers();
    writeJson(this.record, checkout.record);
    return { checkout, base: await branch.base(), slot, privatePath: checkoutPath(this.pipeline, "private") };
  }

  async integrate(_cut: Cut, commit: string): Promise<Merge> {
    return { commit };
  }

  async close(_cut: Cut, commit: string | null): Promise<void> {
    if (commit) rmSync(this.record, { force: true });
  }

  async dispose(): Promise<void> {}
}
