import type { Config } from "../../config/config.ts";
import type { Repository } from "../../git/repository.ts";
import { buildTree, stageFolder, stageText } from "../../git/trees.ts";
import { folderOf, type TaskDirectory } from "../../task/directory.ts";
import { hostOnlyFiles } from "../../task/ignore-file.ts";
import { branchFile } from "../../task/records/branch-file.ts";

const attributes = `# GitHub collapses these files in a diff, but for those that are written for people.
* linguist-generated=true
/spec.md linguist-generated=false
/plan.md linguist-generated=false
/qa_report_*.md linguist-generated=false
`;

/** The tree of `tip`, with the task's records. It touches nothing else under `.vibe/`. */
export function treeWithRecords(
  project: Repository,
  task: TaskDirectory,
  tip: string | undefined,
  records: Config["github"]["records"],
): Promise<string> {
  const folder = folderOf(task.name);
  const without = records === "none" ? ["*"] : [...hostOnlyFiles, branchFile.name];
  return buildTree(project, tip, async (git) => {
    // Added to the commit but not to disk, so that finding it on a branch shows that the task was merged.
    if (await stageFolder(git, { folder, without, honourIgnoreFiles: true }))
      await stageText(git, `${folder}/.gitattributes`, attributes);
  });
}

/** Keeps the whole task directory where the branch gets only a part. It outlives the task. */
export function recordsRefOf(task: Pick<TaskDirectory, "id">): string {
  return `refs/vibe/records/${task.id}`;
}
