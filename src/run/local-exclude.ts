import { join } from "node:path";
import { readStrictText, writeAtomically } from "../files/files.ts";
import type { Repository } from "../git/repository.ts";
import type { TaskDirectory } from "../task/directory.ts";

/**
 * Makes this clone alone ignore a task's directory, or stop doing so. The pull that brings a merged
 * task would refuse to overwrite untracked files, but it overwrites ignored ones.
 */
export function setExcluded(project: Repository, task: TaskDirectory, isExcluded: boolean): void {
  const path = join(project.commonDirectory, "info", "exclude");
  const pattern = `/.vibe/tasks/${task.name.replace(/[\\*?[]/g, "\\$&")}/`;
  const lines = readStrictText(path)?.replace(/\n$/, "").split("\n") ?? [];
  if (lines.includes(pattern) === isExcluded) return;
  const wanted = isExcluded ? [...lines, pattern] : lines.filter((line) => line !== pattern);
  writeAtomically(path, `${wanted.join("\n")}\n`);
}
