import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { type Checkout, isLink } from "../../checkout/checkout.ts";
import { attachCheckout } from "../../checkout/create.ts";
import { readJson, writeJson } from "../../files/files.ts";
import { isLocked } from "../../files/lock.ts";
import { GitError, type Repository } from "../../git/repository.ts";
import { attemptsOf, checkoutRecordSchema } from "../../scheduler/attempts.ts";
import { controlDirectory, type Places } from "../../scheduler/places.ts";
import { CutRefused } from "../../scheduler/workspace.ts";
import type { RunContext } from "../../task/run-context.ts";

const claimSchema = z.object({
  run_id: z.string(),
  attempts: z.string(),
  checkout: checkoutRecordSchema.nullable(),
});

/** Cut ids name checkouts and branches, so two runs can collide. Neither may destroy the other's work. */
export class CheckoutClaims {
  private earlierBranches?: Promise<Map<string, string>>;

  constructor(
    private readonly project: Repository,
    private readonly run: { id: string; places: Places },
    private readonly context: RunContext,
  ) {}

  /** A path that is this run's alone, and no cut's. */
  get privatePath(): string {
    return join(this.run.places.checkouts, `.private-${this.run.id}`);
  }

  /** Returns the cut's checkout path, which is then free to be replaced. */
  async claim(cutId: string): Promise<string> {
    if (this.context.env.CARGO_TARGET_DIR) {
      throw new CutRefused(
        "CARGO_TARGET_DIR is set, and cuts may not share a Cargo target.",
        "Unset it for this run.",
      );
    }
    const path = join(this.run.places.checkouts, cutId);
    if (isLink(path)) throw new CutRefused(`${path} is a symbolic link.`, "Remove it.");
    const earlier = readJson(claimPath(this.run.places, cutId), claimSchema);
    if (earlier?.run_id !== this.run.id) {
      if (earlier && this.isInUse(cutId, earlier)) {
        throw new CutRefused(`${path} is in use by run ${earlier.run_id}.`, "Wait for that run, or stop it.");
      }
      if (existsSync(path)) await this.preserveCheckout(cutId, path, earlier);
    }
    this.record(cutId, undefined);
    await this.preserveBranch(cutId);
    return path;
  }

  async claimUsersCheckout(cutId: string, branch: string | null): Promise<Checkout> {
    const { project } = this;
    const current = (await project.currentBranch()) ?? null;
    if (current !== branch) {
      throw new CutRefused(
        `${project.root} is on ${current ?? "a detached HEAD"}, not on ${branch}.`,
        "Switch back.",
      );
    }
    if (await project.git(["status", "--porcelain", "--untracked-files=no", "--", ":!.vibe"])) {
      throw new CutRefused(
        `${project.root} has uncommitted changes.`,
        "Commit or stash them: an integrator works there.",
      );
    }
    await this.preserveBranch(cutId);
    const start = await project.git(["rev-parse", "HEAD"]);
    const checkout = attachCheckout(
      project,
      { path: project.root, branch, start, shared: true, leftovers: {} },
      this.context,
    );
    await checkout.noteLeftovers();
    return checkout;
  }

  record(cutId: string, checkout: Checkout | undefined): void {
    const { id, places } = this.run;
    writeJson(claimPath(this.run.places, cutId), {
      run_id: id,
      attempts: places.attempts,
      checkout: checkout?.record ?? null,
    });
  }

  private isInUse(cutId: string, claim: z.infer<typeof claimSchema>): boolean {
    if (attemptsOf(claim.attempts, cutId).some(({ state }) => state === "alive")) return true;
    return isLocked(join(controlDirectory(this.context.env, claim.run_id), "run.lock"));
  }

  private async preserveCheckout(
    cutId: string,
    path: string,
    claim?: z.infer<typeof claimSchema>,
  ): Promise<void> {
    const refuse = (problem: string): CutRefused =>
      new CutRefused(
        `${path}, left by an earlier run, ${problem}.`,
        "Save what you need from it, then delete the folder.",
      );
    if (!claim) throw refuse("is not a checkout that Vibe made");
    // No worker ever ran there.
    if (!claim.checkout) return;
    try {
      const { head, branch, dirty } = await attachCheckout(
        this.project,
        claim.checkout,
        this.context,
      ).status();
      if (dirty.length > 0) throw refuse(`has uncommitted changes (${dirty.slice(0, 5).join(", ")})`);
      if (branch !== claim.checkout.branch)
        throw refuse(`is on ${branch ?? "a detached HEAD"}, not on cut/${cutId}`);
      if (!(await this.project.commitOf(head)))
        throw refuse("holds commits that never reached this repository");
    } catch (error) {
      throw error instanceof GitError ? refuse(`cannot be read (${error.message})`) : error;
    }
  }

  private async preserveBranch(cutId: string): Promise<void> {
    this.earlierBranches ??= this.project
      .git(["for-each-ref", "--format=%(refname:lstrip=3) %(objectname)", "refs/heads/cut"])
      .then((lines) => new Map(lines.split("\n").map((line) => line.split(" ") as [string, string])));
    const branches = await this.earlierBranches;
    const commit = branches.get(cutId);
    if (!commit) return;
    const keptAs = `cut-earlier/${cutId}-${commit.slice(0, 8)}`;
    const checkedOutAt = await this.project.git([
      "for-each-ref",
      "--format=%(worktreepath)",
      `refs/heads/cut/${cutId}`,
    ]);
    if (checkedOutAt)
      throw new CutRefused(
        `cut/${cutId} is checked out in ${checkedOutAt}.`,
        "Switch to another branch there.",
      );
    await this.project.git(["update-ref", "--stdin"], {
      input: `update refs/heads/${keptAs} ${commit}\ndelete refs/heads/cut/${cutId}\n`,
    });
    branches.delete(cutId);
    this.context.emit({ type: "log", level: "info", message: `Kept the earlier cut/${cutId} as ${keptAs}.` });
  }
}

/** The id of the run that last used a cut's checkout. */
export function claimantOf(places: Places, cutId: string): string | undefined {
  return readJson(claimPath(places, cutId), claimSchema)?.run_id;
}

function claimPath(places: Places, cutId: string): string {
  return join(places.checkouts, ".claims", `${cutId}.json`);
}
