import * as z from "zod";
import type { Base } from "../../../checkout/create.ts";
import { worktreeWith } from "../../../checkout/worktrees.ts";
import { UserError } from "../../../errors.ts";
import { ownFile } from "../../../files/files.ts";
import { mergeCommits } from "../../../git/merge.ts";
import { treeOf } from "../../../git/replay.ts";
import type { Repository } from "../../../git/repository.ts";
import { branchNameOf } from "../../../task/branch-name.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import { cutsFile } from "../../../task/records/cuts-file.ts";
import { commandFile } from "./command-file.ts";

const commit = z.string().regex(/^[0-9a-f]+$/);

/** Tells the plan's own work on its branch from that of people. Only a resumed plan has it. */
const buildFile = ownFile("build.json", "build", {
  /** The merge of the cuts that the branch last got. */
  delivered: commit.optional(),
  /** Where no merge was recorded, as by the first release: the cuts' commits, which the branch may have. */
  cuts: z.array(commit).optional(),
  /** A later merge of the cuts that has the same files, and so was not put on the branch. */
  same_as: commit.optional(),
  /** Later work, which a person was asked to merge. */
  offered: commit.optional(),
});

/** To call before a resume replaces the last run's records. */
export function noteLastBuild(task: TaskDirectory): void {
  const combined = task.read(commandFile)?.combined;
  const stored = task.read(buildFile);
  if (combined && combined !== stored?.same_as) task.write(buildFile, { delivered: combined });
  else if (!stored) {
    const cuts = (task.read(cutsFile)?.cuts ?? []).flatMap(({ commit }) => commit || []);
    task.write(buildFile, { cuts });
  }
}

/**
 * Puts the cuts' work on the task branch, in place of their earlier work, and returns the branch's new tip.
 * Commits that people made there stay.
 */
export async function deliverBuild(
  project: Repository,
  task: TaskDirectory,
  { base, built }: { base: Base; built: string },
): Promise<string> {
  const branch = branchNameOf(task);
  const tip = await project.commitOf(`refs/heads/${branch}`);
  const head =
    tip && tip !== base.commit ? await withManualCommits(project, task, { base, built, tip }) : built;
  const cwd = await worktreeWith(project, branch);
  // Moving the ref alone would leave that checkout with changes that undo the work.
  if (cwd)
    await project.git(["reset", "--quiet", "--keep", head], { cwd, env: { GIT_LFS_SKIP_SMUDGE: "1" } });
  else await project.setBranch(branch, head);
  return head;
}

async function withManualCommits(
  project: Repository,
  task: TaskDirectory,
  { base, built, tip }: { base: Base; built: string; tip: string },
): Promise<string> {
  const branch = branchNameOf(task);
  const { delivered, cuts = [], offered } = task.read(buildFile) ?? {};
  const isOnBranch = async (one: string | undefined): Promise<boolean> =>
    one !== undefined && (await project.commitOf(one)) !== undefined && project.isAncestor(one, tip);
  const isMerged = await isOnBranch(offered);
  const last = isMerged ? offered : delivered && (await project.commitOf(delivered));
  const own = [last ?? base.commit];
  for (const cut of cuts) if (!last && (await isOnBranch(cut))) own.push(cut);
  // Where only the cuts' own commits are known, their merge is no work of a person.
  const range = [...(own.length > 2 ? ["--no-merges"] : []), tip, "--not", base.commit, ...own];
  const hasManualCommits = (await project.git(["rev-list", "--max-count=1", ...range, "--"])) !== "";
  if (!hasManualCommits && !isMerged) return built;

  const tree = await treeOf(project, built);
  if (last && (await treeOf(project, last)) === tree) {
    task.write(buildFile, { delivered: last, same_as: built });
    return tip;
  }
  // As a child of the earlier work, it also takes back what a cut that was redone no longer does.
  const update = await project.commitTree(tree, [...own, built], "vibe: update the work of the cuts");
  const merge = await mergeCommits(
    project,
    [tip, update],
    "vibe: merge the cuts with the commits made by hand",
  );
  if ("commit" in merge) return merge.commit;
  task.write(buildFile, { delivered: last, cuts, offered: update });
  throw new UserError(
    `The cuts' work conflicts with commits that were made by hand on ${branch}, in ${merge.conflicts.join(", ")}.`,
    `Both are kept. On that branch, run \`git merge ${update}\` and resolve it, then resume.`,
  );
}
