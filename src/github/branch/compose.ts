import { treeOf } from "../../git/replay.ts";
import { codeTree } from "../../git/trees.ts";
import type { Host } from "../../run/host/host.ts";
import { folderOf, type TaskDirectory } from "../../task/directory.ts";
import { treeWithRecords } from "./records.ts";
import { messageFor } from "./wording.ts";

export interface BranchEnds {
  /** The local task branch. */
  tip: string;
  /** The last commit of it that has to stay as it is. Undefined if none has been published. */
  published: string | undefined;
  /** Where it leaves the base branch. */
  base: string;
}

/** The head to publish: the branch's code with the task's records, in the commits that the config asks for. */
export async function composeHead(
  task: TaskDirectory,
  { tip, published, base }: BranchEnds,
  host: Pick<Host, "project" | "config">,
): Promise<string> {
  const { project, config } = host;
  const tree = await treeWithRecords(project, task, tip, config.github.records);
  const commit = async (purpose: Parameters<typeof messageFor>[0], parents: string[]): Promise<string> =>
    project.commitTree(tree, parents, await messageFor(purpose, task, host));
  const start = published ?? base;
  // GitHub opens no pull request without a commit, so the draft gets one even if it is empty.
  const isDraft = tip === base && start === base;
  if (config.github.commits === "steps") {
    const isSame = tree === (await treeOf(project, tip));
    return isSame && !(isDraft && config.github.records === "none") ? tip : commit("records", [tip]);
  }
  if (isDraft) return commit("draft", [base]);
  if (!(await project.isAncestor(base, start))) return commit("round", [start, base]);
  const [unchanged, before, after] = await Promise.all(
    [base, start, tip].map((one) => codeTree(project, one)),
  );
  if (before !== after) return commit("round", [start]);
  // A spec or a plan that was sent back is a new draft.
  const gate = task.readRun()?.pending_approval;
  const isAtGate = gate === "spec" || gate === "plan";
  const names = ["spec.md", "plan.md", ...(isAtGate ? ["spec.json", "plan.json"] : [])];
  const documents = names.map((name) => `${folderOf(task.name)}/${name}`);
  const isRedrafted =
    (isAtGate || after === unchanged) &&
    (await project.git(["diff-tree", "-r", start, tree, "--", ...documents]));
  return isRedrafted ? commit("draft", [start]) : start;
}
