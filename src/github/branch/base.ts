import { mergeCommits } from "../../git/merge.ts";
import type { Repository } from "../../git/repository.ts";
import { changedPaths } from "../../git/trees.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readBranchRecord, updateBranchRecord } from "../../task/records/branch-file.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import type { Remote } from "../api/remote.ts";
import { fetchBranchHead, replayForTask } from "./follow.ts";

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
  const base = await project.git(["rev-parse", `refs/heads/${baseBranch}`]);
  if (!tip) return updateBranchRecord(task, { base_commit: base });
  const { base_commit, rebased_to, synced } = readBranchRecord(task);
  const noted = base_commit ?? task.read(cutsFile)?.base.commit;
  const from = noted && (await project.commitOf(noted));
  const isGone = from && (await project.isAncestor(from, tip)) && !(await project.isAncestor(from, base));
  if (!isGone) return updateBranchRecord(task, { base_commit: await project.mergeBase(base, tip) });
  if (!mayRebase) return;
  const replay = (commits: Parameters<typeof replayForTask>[2]): Promise<string> =>
    replayForTask(project, task, commits);
  // What was published moves by itself, so that the rest is still known as unpublished.
  const kept = rebased_to ?? synced;
  const published = kept && (await project.isAncestor(kept, tip)) ? kept : from;
  const moved = await replay({ from: await project.mergeBase(from, published), tip: published, onto: base });
  await project.setBranch(branch, await replay({ from: published, tip, onto: moved, without: from }));
  updateBranchRecord(task, { base_commit: base, rebased_to: kept ? moved : null });
}

/** Whether the base on GitHub no longer has the commit that the task builds on. */
export async function hasLostBase(
  project: Repository,
  remote: Remote,
  task: TaskDirectory,
  baseBranch: string,
): Promise<boolean> {
  const { base_commit } = readBranchRecord(task);
  const latest = await fetchBranchHead(project, remote, baseBranch);
  return base_commit !== null && latest !== undefined && !(await project.isAncestor(base_commit, latest));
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
