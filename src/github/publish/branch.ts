import type { ZodType } from "zod";
import { messageOf, UserError } from "../../errors.ts";
import { parseJson } from "../../files/files.ts";
import { mergeCommits } from "../../git/merge.ts";
import type { Repository } from "../../git/repository.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { folderOf } from "../../task/directory.ts";
import { planSchema, specSchema } from "../../task/documents/schemas.ts";
import type { Remote } from "../api/remote.ts";
import { treeWithRecords } from "../branch/records.ts";

export class PushConflict extends UserError {
  constructor(
    branch: string,
    readonly pushed: string,
    files: readonly string[],
  ) {
    super(
      `A push to ${branch} conflicts with Vibe's unpublished work, in ${files.join(", ")}.`,
      "Both are kept. Comment `/vibe update` to have them merged.",
    );
  }
}

/** Takes over the spec and the plan as people have edited them on the branch, since `shown`. True if they have. */
export async function adoptEditedDocuments(
  project: Repository,
  remote: Remote,
  task: TaskDirectory,
  shown: string | null,
): Promise<boolean> {
  const pushed = shown && (await remote.headOf(`refs/heads/${branchNameOf(task)}`));
  if (!shown || !pushed || pushed === shown) return false;
  for (const commit of [pushed, shown]) if (!(await project.commitOf(commit))) await remote.fetch(commit);
  const edited = async <T>(name: string, schema: ZodType<T>): Promise<T | undefined> => {
    const textAt = (commit: string): Promise<string | undefined> =>
      project.ask(["cat-file", "blob", `${commit}:${folderOf(task.name)}/${name}`]);
    const [before, after] = await Promise.all([textAt(shown), textAt(pushed)]);
    try {
      return after === undefined || after === before ? undefined : parseJson(after, schema, name);
    } catch (error) {
      task.appendProgress(`An edit on the branch was not taken over. ${messageOf(error)}`);
      return undefined;
    }
  };
  const [spec, plan] = await Promise.all([edited("spec.json", specSchema), edited("plan.json", planSchema)]);
  if (spec) task.writeSpec(spec);
  if (plan) task.writePlan(plan);
  return spec !== undefined || plan !== undefined;
}

/** The branch's head on GitHub, with its commits fetched. */
export async function fetchBranchHead(
  project: Repository,
  remote: Remote,
  branch: string,
): Promise<string | undefined> {
  const pushed = await remote.headOf(`refs/heads/${branch}`);
  if (pushed && !(await project.commitOf(pushed))) await remote.fetch(pushed);
  return pushed;
}

/** Merges what people have pushed into the local task branch. Returns the branch's head on GitHub. */
export async function mergePushedCommits(
  project: Repository,
  remote: Remote,
  branch: string,
): Promise<string | undefined> {
  const pushed = await fetchBranchHead(project, remote, branch);
  if (!pushed) return undefined;
  const tip = await project.git(["rev-parse", `refs/heads/${branch}`]);
  const merge = await mergeCommits(project, [pushed, tip], `Merge ${branch} (vibe)`);
  if ("conflicts" in merge) throw new PushConflict(branch, pushed, merge.conflicts);
  await project.setBranch(branch, merge.commit);
  return pushed;
}

/** The tip, with a commit on top if the task's own directory has changed. It touches nothing else under `.vibe/`. */
export async function withHistory(project: Repository, task: TaskDirectory, tip: string): Promise<string> {
  const tree = await treeWithRecords(project, task, tip, "all");
  if (tree === (await project.git(["rev-parse", `${tip}^{tree}`]))) return tip;
  return project.commitTree(tree, [tip], `vibe: record task ${task.name}`);
}

/** Pushes the task branch with its history, never by force. Returns its head. */
export async function pushBranch(project: Repository, remote: Remote, task: TaskDirectory): Promise<string> {
  const branch = branchNameOf(task);
  for (;;) {
    const pushed = await mergePushedCommits(project, remote, branch);
    const head = await withHistory(project, task, await project.git(["rev-parse", `refs/heads/${branch}`]));
    if (head !== pushed && !(await remote.fastForward(branch, pushed, head))) continue;
    await project.setBranch(branch, head);
    return head;
  }
}
