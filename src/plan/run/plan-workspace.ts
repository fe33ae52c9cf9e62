import { join } from "node:path";
import type { Base } from "../../checkout/create.ts";
import { attachCheckout, baseBranches, createCheckout } from "../../checkout/create.ts";
import { BrokenEnvironment, type PreparedCheckout, runSetup } from "../../checkout/setup.ts";
import { linkStore } from "../../checkout/store-links.ts";
import { type Merge, mergeCommits } from "../../git/merge.ts";
import type { Repository } from "../../git/repository.ts";
import type { Cut } from "../../scheduler/cut.ts";
import { CutRefused, type OpenCheckout, type Opening, type Workspace } from "../../scheduler/workspace.ts";
import { isVerified, type Verdict } from "../../task/records/verdict.ts";
import type { RunContext } from "../../task/run-context.ts";
import type { CheckoutClaims } from "./checkout-claims.ts";

export interface PlanWorkspaceOptions {
  project: Repository;
  base: Base;
  claims: CheckoutClaims;
  /** The day's artifact root. */
  artifacts: string;
  /** `cuts[].base`, by cut id. */
  bases: ReadonlyMap<string, string>;
  /** The task branch, where an integrator may not use the user's checkout. */
  integratorBranch?: string;
}

/** Each cut has a checkout and a `cut/<id>` branch of its own, and repairs go on in that checkout. */
export class PlanWorkspace implements Workspace {
  private readonly checkouts = new Map<string, PreparedCheckout>();
  private readonly adopted = new Map<string, string>();
  private integrated: string;

  constructor(
    private readonly options: PlanWorkspaceOptions,
    private readonly context: RunContext,
  ) {
    this.integrated = options.base.commit;
  }

  async open(cut: Cut, opening: Opening): Promise<OpenCheckout> {
    const prepared = this.checkouts.get(cut.id) ?? (await this.create(cut, opening));
    this.checkouts.set(cut.id, prepared);
    const link = prepared.checkout.escape();
    if (link) throw new CutRefused(link);
    return prepared.checkout.record.shared
      ? { ...prepared, privatePath: this.options.claims.privatePath }
      : prepared;
  }

  async integrate(cut: Cut, commit: string): Promise<Merge> {
    if (cut.integrator) this.integrated = commit;
    return { commit };
  }

  async close(cut: Cut, commit: string | null): Promise<void> {
    if (commit) await this.options.project.setBranch(`cut/${cut.id}`, commit);
    this.checkouts.delete(cut.id);
  }

  /** Takes a verdict that a pool has accepted, whichever of its jobs ran the cut. */
  adopt(cut: Cut, verdict: Verdict): void {
    if (cut.integrator && isVerified(verdict)) this.integrated = verdict.commit;
    if (verdict.commit) this.adopted.set(cut.id, verdict.commit);
  }

  /** Gives the adopted cuts their branches, in one call. */
  async branchAdopted(): Promise<void> {
    const input = [...this.adopted].map(([id, commit]) => `update refs/heads/cut/${id} ${commit}\n`).join("");
    this.adopted.clear();
    if (input) await this.options.project.git(["update-ref", "--stdin"], { input });
  }

  private async create(cut: Cut, opening: Opening): Promise<PreparedCheckout> {
    const { project, base, claims, artifacts, integratorBranch } = this.options;
    const { slot, adopt } = opening;
    if (adopt) return { checkout: attachCheckout(project, adopt, this.context), base, slot };

    const inUsersCheckout = cut.integrator && !integratorBranch;
    if (inUsersCheckout)
      return { checkout: await claims.claimUsersCheckout(cut.id, base.branch), base, slot };

    const dependencies = [...opening.dependencies].map(([id, commit]) => [`cut/${id}`, commit]);
    const wanted = {
      commit: cut.integrator ? this.integrated : await this.startOf(cut, opening),
      path: await claims.claim(cut.id),
      branch: cut.integrator ? integratorBranch : `cut/${cut.id}`,
      branches: { ...baseBranches(base), ...Object.fromEntries(dependencies) },
    };
    const prepared = { checkout: await createCheckout(project, wanted, this.context), base, slot };
    // A READ cut's `mutation` judges what it writes in .vibecrafted/reports/, so there that stays a folder.
    const linked = cut.mode === "read" ? (["plans"] as const) : undefined;
    linkStore({ root: wanted.path, gitDirectory: join(wanted.path, ".git") }, artifacts, linked);
    try {
      await runSetup(prepared, this.context);
    } catch (error) {
      await prepared.checkout.noteLeftovers();
      throw error instanceof BrokenEnvironment ? new CutRefused(error.message) : error;
    } finally {
      claims.record(cut.id, prepared.checkout);
    }
    return prepared;
  }

  private async startOf(cut: Cut, { dependencies, carried }: Opening): Promise<string> {
    const { project, base, bases } = this.options;
    const pinned = bases.get(cut.id);
    let sources = [...dependencies.values()];
    if (pinned) {
      const commit = pinned.startsWith("cut:")
        ? dependencies.get(pinned.slice(4))
        : await project.commitOf(pinned);
      if (!commit)
        throw new CutRefused(
          `Its base, ${pinned}, is not in the repository.`,
          "Fetch it, or correct `base`.",
        );
      sources = [commit];
    }
    const [first = base.commit, ...rest] = [...sources, ...carried];
    const merge = await mergeCommits(project, [first, ...rest], `vibe: merge the dependencies of ${cut.id}`);
    if ("commit" in merge) return merge.commit;
    throw new CutRefused(
      `Its dependencies conflict in ${merge.conflicts.join(", ")}.`,
      "Make one depend on the other, or give the merge to a cut with `integrator = true`.",
    );
  }
}
