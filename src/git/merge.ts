import { fields, GitError, type Repository } from "./repository.ts";

export type Merge = { commit: string } | { conflicts: string[] };

/** A merge walks the history of all those before it, so one long chain would take quadratic time. */
const groupSize = 32;

/** Merges without a work tree. A commit that another already contains adds no merge commit. */
export async function mergeCommits(
  project: Repository,
  commits: readonly [string, ...string[]],
  message: string,
): Promise<Merge> {
  let tips = await independent(project, [...new Set(commits)]);
  while (tips.length > 1) {
    const merges = await Promise.all(
      tips.flatMap((first, index) =>
        index % groupSize === 0
          ? mergeOneByOne(project, first, tips.slice(index + 1, index + groupSize), message)
          : [],
      ),
    );
    const conflicted = merges.find((merge) => "conflicts" in merge);
    if (conflicted) return conflicted;
    tips = merges.flatMap((merge) => ("commit" in merge ? merge.commit : []));
  }
  return { commit: tips[0] ?? commits[0] };
}

async function mergeOneByOne(
  project: Repository,
  first: string,
  rest: readonly string[],
  message: string,
): Promise<Merge> {
  let merged = first;
  for (const next of rest) {
    const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", merged, next];
    const result = await project.run(args);
    const [tree, ...conflicts] = fields(result.stdout.toString());
    if (!tree) throw new GitError(args, result.stderr);
    if (result.code !== 0) return { conflicts: [...new Set(conflicts)] };
    merged = await project.commitTree(tree, [merged, next], message);
  }
  return { commit: merged };
}

async function independent(project: Repository, commits: string[]): Promise<string[]> {
  if (commits.length === 1) return commits;
  // Where the history between two commits is cut off, git takes them for independent.
  if (project.isShallow)
    await project.deepenUntil(() => project.ask(["merge-base", "--octopus", ...commits]));
  const tips = new Set((await project.git(["merge-base", "--independent", ...commits])).split("\n"));
  return commits.filter((commit) => tips.has(commit));
}
