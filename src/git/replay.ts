import { fields, GitError, type Repository } from "./repository.ts";
import { treeWithPathsFrom } from "./trees.ts";

export interface Replayed {
  commit: string;
  /** Files whose changes conflicted with `onto`, and which stay as they are there. */
  leftOut: string[];
}

/**
 * Makes the commits from `from` to `tip` again on top of `onto`, as a rebase does, with their authors
 * and messages. The result has no commit and no change of `from`'s own history, nor of `without`'s, which
 * is a commit that they may have merged.
 */
export async function replayCommits(
  project: Repository,
  { tip, onto, ...below }: { from: string; tip: string; onto: string; without?: string | null },
): Promise<Replayed> {
  const from = await startOf(project, tip, below);
  const range = ["rev-list", "--reverse", "--topo-order", "--no-merges", tip, "--not", from, onto];
  let head = onto;
  for (const commit of (await project.git(range)).split("\n").filter(Boolean)) {
    const { tree } = await applyChange(project, `${commit}^`, commit, head);
    if (tree !== (await treeOf(project, head))) head = await copyCommit(project, commit, tree, head);
  }
  // Merges are passed over above, and with them whatever they resolved.
  const { tree, leftOut } = await applyChange(project, from, tip, onto);
  if (tree !== (await treeOf(project, head)))
    head = await project.commitTree(tree, [head], "Merge earlier work (vibe)");
  return { commit: head, leftOut };
}

async function startOf(
  project: Repository,
  tip: string,
  { from, without }: { from: string; without?: string | null },
): Promise<string> {
  const merged = without && (await project.commitOf(without));
  if (!merged || (await project.isAncestor(merged, from)) || !(await project.isAncestor(merged, tip)))
    return from;
  // Conflict markers stay in it, so a file whose conflict was resolved is left out, and named.
  const { tree } = await mergeTrees(project, [from, merged]);
  return project.commitTree(tree, [from, merged], "start");
}

export function treeOf(project: Repository, commit: string): Promise<string> {
  return project.git(["rev-parse", `${commit}^{tree}`]);
}

/** The tree of `onto`, with the change between two commits. */
async function applyChange(
  project: Repository,
  from: string,
  to: string,
  onto: string,
): Promise<{ tree: string; leftOut: string[] }> {
  // `merge-tree --merge-base` needs git 2.40, so the three get a history of their own.
  const base = await project.commitTree(`${from}^{tree}`, [], "base");
  const sides = await Promise.all(
    [onto, to].map((side) => project.commitTree(`${side}^{tree}`, [base], "side")),
  );
  const { tree: merged, conflicts } = await mergeTrees(project, sides);
  const leftOut = new Set(conflicts);
  const tree = leftOut.size > 0 ? await treeWithPathsFrom(project, merged, onto, leftOut) : merged;
  return { tree, leftOut: [...leftOut] };
}

async function mergeTrees(
  project: Repository,
  sides: readonly string[],
): Promise<{ tree: string; conflicts: string[] }> {
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ...sides];
  const { stdout, stderr } = await project.run(args);
  const [tree, ...conflicts] = fields(stdout.toString());
  if (!tree) throw new GitError(args, stderr);
  return { tree, conflicts };
}

async function copyCommit(
  project: Repository,
  commit: string,
  tree: string,
  parent: string,
): Promise<string> {
  const described = await project.git(["log", "-1", "--format=%an%x00%ae%x00%aI%x00%B", commit]);
  const [name, email, date, message] = described.split("\0");
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date };
  return project.git(["commit-tree", tree, "-p", parent], { input: message, env });
}
