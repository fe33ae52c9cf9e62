import { codeTreesOf } from "../git/code-trees.ts";
import type { Repository } from "../git/repository.ts";
import { type Verification, verificationOf } from "../github/pages/verdict.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { type FinalCheck, verifyFile } from "../task/records/verify-file.ts";
import { stepsOf } from "../task/view.ts";
import type { Doubt } from "./figures.ts";
import { branchesOf } from "./landings.ts";
import { basesOf, mergedBranches, type ReadTask } from "./merged-branches.ts";
import { mergedTasks } from "./merged-tasks.ts";
import { unlessUnreadable } from "./unreadable.ts";

/** What has become of a task whose own record says `ready`. */
export interface ReadyStanding {
  /** What was merged. */
  merged?: "pull request" | "branch";
  doubt?: Doubt;
}

/** By directory name, for those of `tasks` that are ready. However many they are, git is asked a few times. */
export async function standingsOf(
  project: Repository,
  tasks: readonly ReadTask[],
): Promise<Map<string, ReadyStanding>> {
  const ready = tasks.filter(({ task }) => task.status === "ready");
  if (ready.length === 0) return new Map();
  const directories = tasks.map(({ directory }) => directory);
  const [branches, bases] = await Promise.all([branchesOf(project, directories), basesOf(project)]);
  const [byPull, byBranch] = await Promise.all([
    mergedTasks(project, directories, branches),
    mergedBranches(project, { ...branches, bases }, ready),
  ]);
  const standings = new Map<string, ReadyStanding>();
  const open: { directory: TaskDirectory; check?: FinalCheck; moved?: string }[] = [];
  for (const { directory, task } of ready) {
    const { name, synced } = directory;
    if (byPull.has(name) || byBranch.has(name)) {
      standings.set(name, { merged: byPull.has(name) ? "pull request" : "branch" });
      continue;
    }
    const check = unlessUnreadable(() => directory.read(verifyFile));
    const tip = synced ? synced.change?.head : branches.refs.get(`refs/heads/${task.branch}`);
    open.push({ directory, check, moved: check && tip !== check.commit ? tip : undefined });
  }
  const trees = await codeTreesOf(
    project,
    open.flatMap(({ moved }) => moved ?? []),
  );
  for (const { directory, check, moved } of open) {
    const tree = moved && trees.get(moved);
    const current = tree && tree !== check?.tree ? undefined : check;
    const verdict = unlessUnreadable(() => verificationOf({ steps: stepsOf(directory), check: current }));
    standings.set(directory.name, { doubt: doubtOn(verdict, check) });
  }
  return standings;
}

/** Of a task that is ready. `verdict` leaves an old check out. */
export function doubtOn(verdict: Verification | undefined, check: FinalCheck | undefined): Doubt | undefined {
  if (!verdict) return "not_checked";
  if (verdict.conclusion === "success") return undefined;
  if (verdict.conclusion === "failure") return "failed_step";
  if (check?.accepted_by) return "concerns_accepted";
  return check?.status === "unverified" ? "not_verified" : "warnings";
}
