import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  slugOf
} from "./vibe-shared-text-slug.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/task/branch-name.ts
import { join } from "node:path";
function branchNameOf(task) {
  const { branch, title } = task.readTask();
  return branch ?? `${task.branchPrefix}${slugOf(title)}-${task.id.slice(0, 8)}`;
}
function recordedBranchOf(task) {
  try {
    return task.readTask().branch;
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}
function worktreeOf(task) {
  return join(task.projectRoot, ".vibe", "worktrees", branchNameOf(task).replace(/^.*\//, ""));
}

export {
  branchNameOf,
  recordedBranchOf,
  worktreeOf
};
