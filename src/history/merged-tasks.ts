import { UserError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import type { TaskDirectory } from "../store/task-directory.ts";
import { TaskStore } from "../store/task-store.ts";
import { type Branches, branchesOf, type Landing, landingsOf } from "./landings.ts";

/** The directory names of the tasks that a pull request has brought in. `statusOf` makes them done. */
export async function mergedTasks(
  project: Repository,
  tasks: readonly TaskDirectory[] = new TaskStore(project.root).list(),
): Promise<Set<string>> {
  return new Set((await landingsAmong(tasks, project, await branchesOf(project))).keys());
}

export function landingsAmong(
  tasks: readonly TaskDirectory[],
  project: Repository,
  branches: Branches,
): Promise<Map<string, Landing>> {
  const named = new Map(tasks.map((task) => [task.name, task]));
  const hasOtherBranches = [...branches.refs].some(
    (ref) => ref.startsWith("refs/heads/") && ref !== branches.trunk,
  );
  return landingsOf(project, branches, (name) => {
    try {
      return hasOtherBranches ? named.get(name)?.readTask().branch : undefined;
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  });
}
