import { fields, type Repository } from "../git/repository.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { Task } from "../task/documents/schemas.ts";
import { kindNameOf } from "../task/records/status-file.ts";
import { verifyFile } from "../task/records/verify-file.ts";
import type { Branches } from "./landings.ts";
import { unlessUnreadable } from "./unreadable.ts";

export interface ReadTask {
  directory: TaskDirectory;
  task: Task;
}

/** By branch. Git forgets the base with the branch. */
export async function basesOf(project: Repository): Promise<Map<string, string>> {
  const settings = await project.ask(["config", "-z", "--get-regexp", "^branch\\..*\\.vibebase$"]);
  const bases = new Map<string, string>();
  for (const setting of fields(settings ?? "")) {
    const [, branch, base] = /^branch\.(.*)\.vibebase\n(.*)$/.exec(setting) ?? [];
    if (branch && base) bases.set(branch, base);
  }
  return bases;
}

/**
 * The directory names of the ready tasks whose base holds their checked commit, and all that is on their branch.
 * That is what `git merge` leaves. The tip alone would also pass for a branch that was reset to its base.
 */
export async function mergedBranches(
  project: Repository,
  { refs, trunk, bases }: Branches & { bases: ReadonlyMap<string, string> },
  tasks: readonly ReadTask[],
): Promise<Set<string>> {
  const byBase = new Map<string, { directory: TaskDirectory; tip: string | undefined }[]>();
  for (const { directory, task } of tasks) {
    if (task.status !== "ready" || !task.branch || directory.synced) continue;
    const named = bases.get(task.branch);
    const base = refs.get(named ? `refs/heads/${named}` : (trunk ?? ""));
    if (!base) continue;
    if (!byBase.has(base)) byBase.set(base, []);
    byBase.get(base)?.push({ directory, tip: refs.get(`refs/heads/${task.branch}`) });
  }
  const merged = new Set<string>();
  for (const [base, group] of byBase) {
    const tips = await heldBy(
      project,
      base,
      group.flatMap(({ tip }) => tip ?? []),
    );
    const checked = group.flatMap(({ directory, tip }) => {
      const commit = (!tip || tips.has(tip)) && unlessUnreadable(() => checkedCommitOf(directory));
      return commit ? { name: directory.name, commit } : [];
    });
    const held = await heldBy(
      project,
      base,
      await existing(
        project,
        checked.map(({ commit }) => commit),
      ),
    );
    for (const { name, commit } of checked) if (held.has(commit)) merged.add(name);
  }
  return merged;
}

/** A check of someone's change has nothing of its own to merge. */
function checkedCommitOf(directory: TaskDirectory): string | undefined {
  const commit = kindNameOf(directory) === "check" ? undefined : directory.read(verifyFile)?.commit;
  return commit && /^[0-9a-f]{40,64}$/.test(commit) ? commit : undefined;
}

async function existing(project: Repository, commits: readonly string[]): Promise<string[]> {
  if (commits.length === 0) return [];
  const input = `${commits.join("\n")}\n`;
  const types = (await project.ask(["cat-file", "--batch-check=%(objecttype)"], { input }))?.split("\n");
  return commits.filter((_, at) => types?.[at] === "commit");
}

async function heldBy(project: Repository, base: string, commits: readonly string[]): Promise<Set<string>> {
  if (commits.length === 0) return new Set();
  const listing = await project.ask(["rev-list", "--stdin"], { input: `${commits.join("\n")}\n^${base}\n` });
  const outside = new Set(listing?.split("\n") ?? commits);
  return new Set(commits.filter((commit) => !outside.has(commit)));
}
