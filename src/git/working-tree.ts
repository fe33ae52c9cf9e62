import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { UserError } from "../errors.ts";
import { fields, type Repository } from "./repository.ts";
import { buildTree } from "./trees.ts";

export interface WorkingTreeCommit {
  commit: string;
  /** Their uncommitted changes are not in the commit. */
  dirtySubmodules: string[];
}

const gitPath = (project: Repository, name: string): Promise<string> =>
  project.git(["rev-parse", "--path-format=absolute", "--git-path", name]);

export async function isRebasing(project: Repository): Promise<boolean> {
  const folders = await Promise.all(["rebase-merge", "rebase-apply"].map((name) => gitPath(project, name)));
  return folders.some(existsSync);
}

/** `git add` would take the conflict markers for a resolution. */
async function assertNoConflicts(project: Repository): Promise<void> {
  const entries = fields(await project.git(["ls-files", "--unmerged", "-z"]));
  const [first, ...more] = new Set(entries.map((entry) => entry.slice(entry.indexOf("\t") + 1)));
  if (first === undefined) return;
  throw new UserError(
    `The working tree has unresolved conflicts, in ${first}${more.length > 0 ? ` and ${more.length} more` : ""}.`,
    "Resolve them and run git add, or check a commit with --head.",
  );
}

/** What `git add --all && git commit` would make. No ref points to it, and the user's index stays as it is. */
export async function commitWorkingTree(project: Repository, head: string): Promise<WorkingTreeCommit> {
  await assertNoConflicts(project);
  const ownIndex = await gitPath(project, "index");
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
