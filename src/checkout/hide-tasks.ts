import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { codeTree } from "../git/trees.ts";

// A formatter or linter of the whole repository would otherwise fail on Vibe's own records.

/** Keeps `.vibe/tasks/` out of a new repository's working tree. Commits made there still hold it. */
export async function hideTaskFiles(path: string): Promise<void> {
  await writeFile(join(path, ".git/info/sparse-checkout"), "/*\n!/.vibe/tasks/\n");
  await appendFile(
    join(path, ".git/config"),
    "[core]\n\tsparseCheckout = true\n\tsparseCheckoutCone = false\n",
  );
}

/** Makes git in a new repository show these commits without `.vibe/tasks/`, under their own SHAs. */
export async function hideTasksFromGit(
  project: Repository,
  path: string,
  commits: readonly string[],
): Promise<void> {
  const distinct = [...new Set(commits)];
  const input = distinct.map((commit) => `${commit}:.vibe/tasks\n`).join("");
  const found = (await project.git(["cat-file", "--batch-check"], { input })).split("\n");
  const withTasks = distinct.filter((_, index) => !found[index]?.endsWith(" missing"));
  if (withTasks.length === 0) return;

  const folder = join(path, ".git/refs/replace");
  await mkdir(folder, { recursive: true });
  await appendFile(join(path, ".git/config"), "[core]\n\tuseReplaceRefs = true\n");
  await Promise.all(
    withTasks.map(async (commit) =>
      writeFile(join(folder, commit), `${await commitWithoutTasks(project, commit)}\n`),
    ),
  );
}

async function commitWithoutTasks(project: Repository, commit: string): Promise<string> {
  const [tree, { stdout }] = await Promise.all([
    codeTree(project, commit),
    project.run(["cat-file", "commit", commit]),
  ]);
  const input = Buffer.concat([Buffer.from(`tree ${tree}`), stdout.subarray(stdout.indexOf("\n"))]);
  return project.git(["hash-object", "-t", "commit", "-w", "--literally", "--stdin"], { input });
}
