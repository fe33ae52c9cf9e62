import { dirname, join } from "node:path";
import { reconnectWorktrees } from "../checkout/worktrees.ts";
import { defaultBranchPrefix } from "../config/branch-prefix.ts";
import { UserError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import { recordedBranchOf } from "../task/branch-name.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { holdRunLock } from "../task/run-lock.ts";
import type { Host } from "./host/host.ts";
import { stopLeftWorkers } from "./left-workers.ts";
import { setExcluded } from "./local-exclude.ts";

interface Branch {
  name: string;
  commit: string;
}

/** Returns the branches that it deleted. The directory goes last, so that a failed discard can be repeated. */
export async function discardTask(
  task: TaskDirectory,
  { project, store }: Pick<Host, "project" | "store">,
): Promise<Branch[]> {
  const lock = holdRunLock(task);
  try {
    const ownWorktrees = join(project.root, ".vibe", "worktrees");
    reconnectWorktrees(project, ownWorktrees);
    // A copied directory has the original's id, and so its branches.
    const isCopy = store.list().some(({ id, name }) => id === task.id && name !== task.name);
    const branches = isCopy ? [] : await branchesOf(project, task);
    const inUse = branches.find(({ worktree }) => worktree && dirname(worktree) !== ownWorktrees);
    if (inUse) {
      throw new UserError(
        `${inUse.name} is checked out in ${inUse.worktree}.`,
        "Switch to another branch there, then try again.",
      );
    }
    // A damaged task can still be discarded.
    if (!isCopy) await stopLeftWorkers(task, project).catch(unlessDefect);
    for (const { name, worktree } of branches) {
      if (worktree) await project.git(["worktree", "remove", "--force", worktree]);
      await project.git(["branch", "--delete", "--force", name]);
    }
    setExcluded(project, task, false);
    store.remove(task);
    return branches.map(({ name, commit }) => ({ name, commit }));
  } finally {
    lock.release();
  }
}

function unlessDefect(error: unknown): void {
  if (!(error instanceof UserError)) throw error;
}

/** By the id in their names: `task.json` may be damaged, or name a branch that is not Vibe's to delete. */
async function branchesOf(
  project: Repository,
  task: TaskDirectory,
): Promise<(Branch & { worktree: string })[]> {
  const ending = `-${task.id.slice(0, 8)}`;
  const recorded = recordedBranchOf(task);
  const own = [`${defaultBranchPrefix}*${ending}`, ...(recorded?.endsWith(ending) ? [recorded] : [])];
  const patterns = own.flatMap((name) => [`refs/heads/${name}`, `refs/heads/${name}--s*`]);
  const format = "--format=%(refname:lstrip=2)%00%(objectname)%00%(worktreepath)";
  const listing = await project.git(["for-each-ref", format, ...patterns]);
  return listing
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [name = "", commit = "", worktree = ""] = line.split("\0");
      return { name, commit, worktree };
    });
}
