import { join } from "node:path";
import { slugOf } from "../text/slug.ts";
import type { TaskDirectory } from "./directory.ts";

export function branchNameOf(task: TaskDirectory): string {
  const { branch, title } = task.readTask();
  return branch ?? `vibe/${slugOf(title)}-${task.id.slice(0, 8)}`;
}

export function worktreeOf(task: TaskDirectory): string {
  return join(task.projectRoot, ".vibe", "worktrees", branchNameOf(task).replace(/^.*\//, ""));
}
