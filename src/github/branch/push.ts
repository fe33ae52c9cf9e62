import { treeOf } from "../../git/replay.ts";
import type { Repository } from "../../git/repository.ts";
import type { Host } from "../../run/host/host.ts";
import { kindOf } from "../../run/kinds/kinds.ts";
import { commandFile } from "../../run/kinds/plan/command-file.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type BranchRecord, readBranchRecord, updateBranchRecord } from "../../task/records/branch-file.ts";
import type { GitHub } from "../api/client.ts";
import type { RefUpdate, Remote } from "../api/remote.ts";
import { composeHead } from "./compose.ts";
import { followBranch } from "./follow.ts";
import { recordsRefOf, treeWithRecords } from "./records.ts";
import { signCommits } from "./sign.ts";

export interface BranchPush {
  host: Pick<Host, "project" | "config">;
  github: GitHub;
  remote: Remote;
  baseBranch: string;
  /** Pushes the updates, and saves the task with them. False if someone has moved one of the refs. */
  send(updates: RefUpdate[], head?: string): Promise<boolean>;
}

/** Pushes the task branch with its records, and returns its head. It forces only to follow a rewritten base. */
export async function pushBranch(task: TaskDirectory, push: BranchPush): Promise<string> {
  const { host, github, remote, baseBranch } = push;
  const { project, config } = host;
  const branch = branchNameOf(task);
  const localTip = (): Promise<string> => project.git(["rev-parse", `refs/heads/${branch}`]);
  const examined = kindOf(task).examinedCommit(task);
  // Not the tip, which may have a push or the base merged in: a resume tells its new work from this commit.
  const combined = task.read(commandFile)?.combined;
  const lastBuild = (combined && (await project.commitOf(combined))) || readBranchRecord(task).built;
  const built = examined ? (lastBuild ?? (await localTip())) : null;
  for (;;) {
    const pushed = await followBranch(project, remote, task);
    const tip = await localTip();
    const { rebased_to, synced, base_commit } = readBranchRecord(task);
    const base = examined
      ? (base_commit ?? examined)
      : await project.mergeBase(`refs/heads/${baseBranch}`, tip);
    const kept = rebased_to ?? synced;
    const published = kept && (await project.isAncestor(kept, tip)) ? kept : undefined;
    let head = await composeHead(task, { tip, published, base }, host);
    const changes: Partial<BranchRecord> = {
      rebased_to: null,
      built,
      ...(!examined && { base_commit: base }),
    };
    if (config.github.sign_commits && head !== pushed) {
      const signed = await signCommits(head, pushed ? [base, pushed] : [base], { github, project, remote });
      head = signed.head;
      changes.is_unsigned = !signed.isSigned;
    }
    const update = {
      ref: `refs/heads/${branch}`,
      expected: pushed,
      commit: head,
      force: rebased_to !== null,
    };
    // The task is saved in the same push, so it has to say already what that push will have done.
    await project.setBranch(branch, head);
    const sending = sendWithRecords(
      task,
      head === pushed ? [] : [update],
      { ...changes, synced: head },
      push,
    );
    if (await sending.catch(() => false)) return head;
    await project.setBranch(branch, tip);
    await sending;
  }
}

/** For a publish that leaves the branch alone. */
export async function pushRecords(task: TaskDirectory, push: BranchPush): Promise<void> {
  await sendWithRecords(task, [], {}, push);
}

async function sendWithRecords(
  task: TaskDirectory,
  updates: RefUpdate[],
  changes: Partial<BranchRecord>,
  push: BranchPush,
): Promise<boolean> {
  const before = readBranchRecord(task);
  const records = await recordsUpdate(task, push);
  updateBranchRecord(task, { ...changes, records: records?.commit ?? null });
  let isSent = false;
  try {
    const all = records && records.commit !== records.expected ? [...updates, records] : updates;
    isSent = await push.send(all, changes.synced ?? undefined);
    return isSent;
  } finally {
    if (!isSent) updateBranchRecord(task, before);
  }
}

async function recordsUpdate(
  task: TaskDirectory,
  { host, remote }: BranchPush,
): Promise<RefUpdate | undefined> {
  const { project, config } = host;
  if (config.github.records === "all") return undefined;
  const ref = recordsRefOf(task);
  const expected = await remote.headOf(ref);
  if (expected && !(await project.commitOf(expected))) await remote.fetch(expected);
  return { ref, expected, commit: await recordsCommit(project, task, expected) };
}

/** The whole task directory. Each version is a commit on top of the last, so that earlier links go on working. */
export async function recordsCommit(
  project: Repository,
  task: TaskDirectory,
  last: string | undefined,
): Promise<string> {
  const tree = await treeWithRecords(project, task, undefined, "all");
  if (last && tree === (await treeOf(project, last))) return last;
  return project.commitTree(tree, last ? [last] : [], `vibe: record task ${task.name}`);
}
