import { type Merge, mergeCommits } from "../git/merge.ts";
import type { Repository } from "../git/repository.ts";
import type { RunContext } from "../store/run-context.ts";
import {
  attachCheckout,
  type Base,
  BrokenEnvironment,
  baseBranches,
  createCheckout,
  runSetup,
  type Station,
} from "../verify/setup.ts";
import type { CheckoutClaims } from "./checkout-claims.ts";
import type { Cut } from "./cut.ts";
import { type Opening, Refusal, type Workspace } from "./workspace.ts";

export interface PlanSite {
  project: Repository;
  base: Base;
  claims: CheckoutClaims;
  /** `cuts[].base`, by cut id. */
  bases: ReadonlyMap<string, string>;
  /** The task branch, where an integrator may not use the user's checkout. */
  integratorBranch?: string;
}

/** Each cut has a checkout and a `cut/<id>` branch of its own, and repairs go on in that checkout. */
export class PlanWorkspace implements Workspace {
  private readonly stations = new Map<string, Station>();
  private integrated: string;

  constructor(
    private readonly site: PlanSite,
    private readonly context: RunContext,
  ) {
    this.integrated = site.base.commit;
  }

  async open(cut: Cut, opening: Opening): Promise<Station> {
    const station = this.stations.get(cut.id) ?? (await this.create(cut, opening));
    this.stations.set(cut.id, station);
    const link = station.checkout.escape();
    if (link) throw new Refusal(link);
    return station;
  }

  async integrate(cut: Cut, commit: string): Promise<Merge> {
    if (cut.integrator) this.integrated = commit;
    return { commit };
  }

  async close(cut: Cut, commit: string | null): Promise<void> {
    if (commit) await this.site.project.setBranch(`cut/${cut.id}`, commit);
    this.stations.delete(cut.id);
  }

  private async create(cut: Cut, opening: Opening): Promise<Station> {
    const { project, base, claims, integratorBranch } = this.site;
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
    const station = { checkout: await createCheckout(project, wanted, this.context), base, slot };
    try {
      await runSetup(station, this.context);
    } catch (error) {
      await station.checkout.noteLeftovers();
      throw error instanceof BrokenEnvironment ? new Refusal(error.message) : error;
    } finally {
      claims.record(cut.id, station.checkout);
    }
    return station;
  }

  private async startOf(cut: Cut, { dependencies, carried }: Opening): Promise<string> {
    const { project, base, bases } = this.site;
    const pinned = bases.get(cut.id);
    let sources = [...dependencies.values()];
    if (pinned) {
      const commit = pinned.startsWith("cut:")
        ? dependencies.get(pinned.slice(4))
        : await project.commitOf(pinned);
      if (!commit)
        throw new Refusal(`Its base, ${pinned}, is not in the repository.`, "Fetch it, or correct `base`.");
      sources = [commit];
    }
    const [first = base.commit, ...rest] = [...sources, ...carried];
    const merge = await mergeCommits(project, [first, ...rest], `vibe: merge the dependencies of ${cut.id}`);
    if ("commit" in merge) return merge.commit;
    throw new Refusal(
      `Its dependencies conflict in ${merge.conflicts.join(", ")}.`,
      "Make one depend on the other, or give the merge to a cut with `integrator = true`.",
    );
  }
}
