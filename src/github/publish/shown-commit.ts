import { fields, type Repository } from "../../git/repository.ts";
import { codeTree } from "../../git/trees.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { folderOf } from "../../task/directory.ts";
import type { GitHub } from "../api/client.ts";
import type { ShownCommit } from "../pages/checks.ts";

/** What the evidence on a task needs to know of the commit that it is shown on. */
export async function shownCommitOf(
  commit: string,
  { github, project, task }: { github: GitHub; project: Repository; task: TaskDirectory },
): Promise<ShownCommit> {
  const files = new Set(fields(await project.git(["ls-tree", "-r", "-z", "--name-only", commit])));
  const folder = folderOf(task.name);
  return {
    tree: await codeTree(project, commit),
    files,
    links: (file) =>
      files.has(`${folder}/${file}`) ? `${github.url}/blob/${commit}/${folder}/${file}` : undefined,
  };
}
