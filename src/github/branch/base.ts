import { mergeCommits } from "../../git/merge.ts";
import type { Repository } from "../../git/repository.ts";
import { changedPaths } from "../../git/trees.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readBranchRecord, updateBranchRecord } from "../../task/records/branch-file.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { replayForTask } from "./follow.ts";

/**
 * Notes where the task branch leaves its base. If the base no longer has that commit, it was rewritten
 * or replaced, and with `mayRebase` the branch's own commits are made again on it.
 */
export async function followBase(
  project: Repository,
  task: TaskDirectory,
  baseBranch: string,
  { mayRebase }: { mayRebase: boolean },
): Promise<void> {
  const branch = branchNameOf(task);
  const tip = await project.commitOf(`refs/heads/${branch}`);
  if (!tip) return;
  const base = await project.git(["rev-parse", `refs/heads/${baseBranch}`]);
  const noted = readBranchRecord(task).base_commit ?? task.read(cutsFile)?.base.commit;
  const from = noted && (await project.commitOf(noted));
  const isGone = from && (await project.isAncestor(from, tip)) && !(await project.isAncestor(from, base));
  if (!isGone) return updateBranchRecord(task, { base_commit: await project.mergeBase(base, tip) });
  if (!mayRebase) return;
  const rebased = await replayForTask(project, task, { from, tip, onto: base });
  await project.setBranch(branch, rebased);
  updateBranchRecord(task, { base_commit: base, rebased_to: rebased });
}

/** The files in which the task branch conflicts with its base. */
export async function conflictsWithBase(
  project: Repository,
  task: TaskDirectory,
  baseBranch: string,
): Promise<string[]> {
  const [tip, base] = await Promise.all(
    [branchNameOf(task), baseBranch].map((name) => project.commitOf(`refs/heads/${name}`)),
  );
  const merge = tip && base ? await mergeCommits(project, [tip, base], "Trial merge") : undefined;
  return merge && "conflicts" in merge ? merge.conflicts : [];
}

/** Whether the base has changed a workflow since the branch left it. GitHub refuses such a branch from most tokens. */
export async function isBehindOnWorkflows(
  project: Repository,
  task: TaskDirectory,
  base: string,
): Promise<boolean> {
  const since = await project.mergeBase(base, `refs/heads/${branchNameOf(task)}`);
  return (await changedPaths(project, since, base)).some((path) => path.startsWith(".github/workflows/"));
}
