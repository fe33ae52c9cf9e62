import { UserError } from "../../errors.ts";
import { mergeCommits } from "../../git/merge.ts";
import type { Repository } from "../../git/repository.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { subtasksOf } from "../../task/documents/schemas.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { isVerified } from "../../task/records/verdict.ts";
import { verifyFile } from "../../task/records/verify-file.ts";

interface MissingBranch {
  name: string;
  baseBranch: string;
  /** Its head on origin, if that was fetched. */
  fetched: string | undefined;
}

/** A commit with all the work that the task's files count as done. Undefined if the base or `fetched` will do. */
export async function recordedWork(
  project: Repository,
  task: TaskDirectory,
  { name, baseBranch, fetched }: MissingBranch,
): Promise<string | undefined> {
  const { steps, others } = recordedCommits(task);
  const lost = (what: string): UserError =>
    new UserError(
      `The branch ${name} is not in this repository, and ${what}.`,
      `Fetch it, if another repository has it.${task.readPlan() ? ` Or have the work redone with: vibe run ${task.reference} --from plan` : ""}`,
    );
  if (steps.length === 0) return undefined;
  for (const commit of [...steps, ...others]) {
    if (await project.commitOf(commit)) continue;
    // Whoever pushed the branch may have rewritten its commits.
    if (fetched) return undefined;
    throw lost(`neither is its commit ${commit.slice(0, 12)}`);
  }

  const built: string[] = [];
  for (const commit of steps) if (!(await project.isAncestor(commit, baseBranch))) built.push(commit);
  const [first, ...rest] = built;
  if (!first) return undefined;
  // The files also name commits of earlier runs, whose branch may have been deleted on purpose.
  for (const commit of others) if (await project.isAncestor(first, commit)) rest.push(commit);
  const merge = await mergeCommits(project, [fetched ?? first, first, ...rest], `Restore ${name} (vibe)`);
  if ("conflicts" in merge) throw lost(`its recorded commits conflict in ${merge.conflicts.join(", ")}`);
  return merge.commit === fetched ? undefined : merge.commit;
}

/** `steps` are the commits of the current plan's subtasks, or of a plan file's cuts. */
function recordedCommits(task: TaskDirectory): { steps: string[]; others: string[] } {
  const plan = task.readPlan();
  const ids = plan && new Set(subtasksOf(plan).map(({ id }) => id));
  const checked = task.read(verifyFile)?.commit;
  const found = { steps: [] as string[], others: checked ? [checked] : [] };
  for (const cut of task.read(cutsFile)?.cuts ?? []) {
    if (isVerified(cut)) found[!ids || ids.has(cut.cut_id) ? "steps" : "others"].push(cut.commit);
  }
  return found;
}
