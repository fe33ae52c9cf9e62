import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { fields, type Repository } from "./repository.ts";
import { buildTree } from "./trees.ts";

export interface WorkingTreeCommit {
  commit: string;
  /** Their uncommitted changes are not in the commit. */
  dirtySubmodules: string[];
}

/** What `git add --all && git commit` would make. No ref points to it, and the user's index stays as it is. */
export async function commitWorkingTree(project: Repository, head: string): Promise<WorkingTreeCommit> {
  const ownIndex = await project.git(["rev-parse", "--path-format=absolute", "--git-path", "index"]);
  let dirtySubmodules: string[] = [];
  const tree = await buildTree(project, undefined, async (git, index) => {
    // The user's index knows a sparse checkout, and files added by force. Git compares its time with theirs.
    if (existsSync(ownIndex)) await cp(ownIndex, index, { preserveTimestamps: true });
    await git(["add", "--update"]);
    const untracked = fields(await git(["ls-files", "--others", "--exclude-standard", "-z"]));
    // A name that ends in a slash is another repository, such as an agent's worktree.
    const files = untracked.filter((path) => !path.endsWith("/") && !path.startsWith(".vibe/tasks/"));
    await git(["update-index", "--add", "--replace", "-z", "--stdin"], files.join("\0"));
    const modified = fields(await git(["diff-files", "--raw", "-z", "--ignore-submodules=none"]));
    dirtySubmodules = modified.filter((_, at) => modified[at - 1]?.startsWith(":160000"));
  });
  const merging = await project.commitOf("MERGE_HEAD");
  const commit = await project.commitTree(tree, merging ? [head, merging] : [head], "Uncommitted changes");
  return { commit, dirtySubmodules };
}
