import { UserError } from "../errors.ts";
import { fields, type Repository } from "../git/repository.ts";
import { recordedBranchOf } from "../task/branch-name.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { TaskStore } from "../task/store.ts";
import { type Branches, branchesOf, type Landing, landingsOf } from "./landings.ts";

/** The directory names of the tasks that a pull request has brought in. `statusAfterMerge` makes them done. */
export async function mergedTasks(
  project: Repository,
  tasks: readonly TaskDirectory[] = new TaskStore(project.root).list(),
  known?: Branches,
): Promise<Set<string>> {
  const branches = known ?? (await branchesOf(project, tasks));
  if (!branches.trunk) return new Set();
  const paths = new Set(
    fields(await project.git(["ls-tree", "-r", "-z", "--name-only", branches.trunk, "--", ".vibe/tasks"])),
  );
  const holds = (name: string, file: string): boolean => paths.has(`.vibe/tasks/${name}/${file}`);
  const arrived = tasks.map(({ name }) => name).filter((name) => holds(name, "task.json"));
  // Only the commit that Vibe publishes has this file. Other directories need the slower search of git's log.
  const published = arrived.filter((name) => holds(name, ".gitattributes"));
  if (published.length === arrived.length) return new Set(published);
  return new Set([...published, ...(await landingsAmong(tasks, project, branches)).keys()]);
}

/** A merged task's own record still says `ready`, so a run would build it a second time. */
export async function assertNotMerged(project: Repository, task: TaskDirectory): Promise<void> {
  if (task.readTask().status === "ready" && (await mergedTasks(project, [task])).has(task.name)) {
    throw new UserError(
      `${task.name} is done: its pull request was merged.`,
      'For more work: vibe task add "<title>"',
    );
  }
}

export function landingsAmong(
  tasks: readonly TaskDirectory[],
  project: Repository,
  branches: Branches,
): Promise<Map<string, Landing>> {
  const named = new Map(tasks.map((task) => [task.name, task]));
  const hasOtherBranches = [...branches.refs.keys()].some(
    (ref) => ref.startsWith("refs/heads/") && ref !== branches.trunk,
  );
  return landingsOf(project, branches, (name) => {
    const task = hasOtherBranches ? named.get(name) : undefined;
    return task && recordedBranchOf(task);
  });
}
