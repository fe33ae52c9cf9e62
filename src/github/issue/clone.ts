import { existsSync } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isPartialClone } from "../../git/partial-clone.ts";
import { GitError, Repository } from "../../git/repository.ts";
import { runGit } from "../../git/run-git.ts";
import type { HostOptions } from "../../run/host/options.ts";
import type { GitHub } from "../api/client.ts";
import { cloneUrlOf, gitCredentials, Remote } from "../api/remote.ts";

export interface Clone {
  directory: string;
  /** A git directory with some of the repository's objects, which then need not be fetched. */
  borrowFrom?: string;
}

/**
 * A clone of the default branch that is Vibe's alone. Config and roles are read from it, and so
 * never from whatever a workflow happens to have checked out.
 */
export async function cloneDefaultBranch(
  { directory, borrowFrom }: Clone,
  options: HostOptions,
  github: GitHub,
): Promise<void> {
  const { default_branch } = (await github.api.repos.get({ ...github.at })).data;
  await mkdir(directory, { recursive: true });
  const init = ["init", "--quiet", "--template=", `--initial-branch=${default_branch}`];
  const { code, stderr } = await runGit(init, { cwd: directory, env: options.env, signal: options.signal });
  if (code !== 0) throw new GitError(init, stderr);
  if (borrowFrom && !isPartialClone(borrowFrom)) {
    await writeFile(join(directory, ".git/objects/info/alternates"), `${join(borrowFrom, "objects")}\n`);
    if (existsSync(join(borrowFrom, "shallow")))
      await copyFile(join(borrowFrom, "shallow"), join(directory, ".git/shallow"));
  }
  const project = await Repository.open(directory, options);
  await project.git(["remote", "add", "-t", default_branch, "origin", cloneUrlOf(github)]);
  // Remote looks for LFS objects in the clone, wherever this machine would keep them.
  await project.git(["config", "lfs.storage", "lfs"]);
  await new Remote(directory, github, options.env, options.signal).fetch(
    `+refs/heads/${default_branch}:refs/remotes/origin/${default_branch}`,
  );
  await project.git(["reset", "--quiet", "--hard", `refs/remotes/origin/${default_branch}`], {
    env: await gitCredentials(github),
  });
}
