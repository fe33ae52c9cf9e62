import { join } from "node:path";
import { UserError } from "../errors.ts";
import { slugOf } from "../text/slug.ts";
import type { TaskDirectory } from "./directory.ts";

/** A task keeps the branch that it has, whatever the prefix is now. */
export function branchNameOf(task: TaskDirectory): string {
  const { branch, title } = task.readTask();
  return branch ?? `${task.branchPrefix}${slugOf(title)}-${task.id.slice(0, 8)}`;
}

/** Undefined too where `task.json` is damaged. */
export function recordedBranchOf(task: TaskDirectory): string | undefined {
  try {
    return task.readTask().branch;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

export function worktreeOf(task: TaskDirectory): string {
  return join(task.projectRoot, ".vibe", "worktrees", branchNameOf(task).replace(/^.*\//, ""));
}
