import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { readText, writeAtomically } from "../files/files.ts";
import { namesIn } from "../files/folder-names.ts";
import type { Repository } from "../git/repository.ts";

/** Where a branch is checked out, if anywhere. */
export async function worktreeWith(project: Repository, branch: string): Promise<string | undefined> {
  const path = await project.git(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`]);
  return existsSync(path) ? path : undefined;
}

/**
 * A worktree and its repository know each other by absolute paths, which go stale when the project is
 * moved or copied. In a copy, `git worktree repair` would take the original's worktrees away from it.
 */
export function reconnectWorktrees(project: Repository, folder: string): void {
  for (const name of namesIn(folder)) {
    const link = join(folder, name, ".git");
    if (!statSync(join(folder, name)).isDirectory() || !statSync(link, { throwIfNoEntry: false })?.isFile())
      continue;
    const [, named] = /^gitdir: (.+)/.exec(readText(link) ?? "") ?? [];
    if (!named) continue;
    const own = join(project.commonDirectory, "worktrees", basename(named));
    if (resolve(folder, name, named) === own || !existsSync(own)) continue;
    writeAtomically(join(own, "gitdir"), `${link}\n`);
    writeAtomically(link, `gitdir: ${own}\n`);
  }
}
