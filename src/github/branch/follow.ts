import { UserError } from "../../errors.ts";
import { mergeCommits } from "../../git/merge.ts";
import { replayCommits } from "../../git/replay.ts";
import type { Repository } from "../../git/repository.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readBranchRecord, updateBranchRecord } from "../../task/records/branch-file.ts";
import type { Remote } from "../api/remote.ts";

export class PushConflict extends UserError {
  constructor(
    branch: string,
    readonly pushed: string,
    readonly files: readonly string[],
  ) {
    super(
      `A push to ${branch} conflicts with Vibe's unpublished work, in ${files.join(", ")}.`,
      "Both are kept. Comment `/vibe update` to have them merged.",
    );
  }
}

/** The branch's head on GitHub, with its commits fetched. */
export async function fetchBranchHead(
  project: Repository,
  remote: Pick<Remote, "headOf" | "fetch">,
  branch: string,
): Promise<string | undefined> {
  const pushed = await remote.headOf(`refs/heads/${branch}`);
  if (pushed && !(await project.commitOf(pushed))) await remote.fetch(pushed);
  return pushed;
}

/** Brings what people have pushed into the local task branch. Returns the branch's head on GitHub. */
export async function followBranch(
  project: Repository,
  remote: Pick<Remote, "headOf" | "fetch">,
  task: TaskDirectory,
): Promise<string | undefined> {
  const branch = branchNameOf(task);
  const pushed = await fetchBranchHead(project, remote, branch);
  if (!pushed) return undefined;
  await project.setBranch(branch, await tipAfterPush(project, task, pushed));
  updateBranchRecord(task, { synced: pushed });
  return pushed;
}

/**
 * The task branch, with what people have pushed. A push is merged. After a force-push, only the work
 * that was not yet published is made again on top, because a merge would bring back what they took out.
 */
export async function tipAfterPush(
  project: Repository,
  task: TaskDirectory,
  pushed: string,
): Promise<string> {
  const branch = branchNameOf(task);
  const tip = await project.git(["rev-parse", `refs/heads/${branch}`]);
  const record = readBranchRecord(task);
  const [synced, rebasedTo, built] = await Promise.all(
    [record.synced, record.rebased_to, record.built].map((commit) =>
      commit ? project.commitOf(commit) : undefined,
    ),
  );
  const isForced = record.synced !== null && !(synced && (await project.isAncestor(synced, pushed)));
  if (rebasedTo && synced && !isForced)
    return pushed === synced ? tip : replayForTask(project, task, { from: synced, tip: pushed, onto: tip });
  const hasSynced = synced && (await project.isAncestor(synced, tip));
  // What of the local branch has been published, whatever has become of those commits.
  const from = rebasedTo ?? (hasSynced ? synced : built);
  if (from && !(await project.isAncestor(from, pushed))) {
    updateBranchRecord(task, { rebased_to: null });
    // The base may have been purged along with the branch, so an unpublished merge of it is dropped.
    return replayForTask(project, task, { from, tip, onto: pushed, without: record.base_commit });
  }
  const merge = await mergeCommits(project, [pushed, tip], `Merge ${branch} (vibe)`);
  if ("conflicts" in merge) throw new PushConflict(branch, pushed, merge.conflicts);
  return merge.commit;
}

/** Also notes what had to be left out, for the pull request to say. */
export async function replayForTask(
  project: Repository,
  task: TaskDirectory,
  commits: Parameters<typeof replayCommits>[1],
): Promise<string> {
  const { commit, leftOut } = await replayCommits(project, commits);
  const code = leftOut.filter((path) => !path.startsWith(".vibe/tasks/"));
  updateBranchRecord(task, { left_out: [...new Set([...readBranchRecord(task).left_out, ...code])] });
  return commit;
}
