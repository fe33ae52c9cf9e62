import { existsSync } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defaultConfig } from "../config/config.ts";
import { UserError } from "../errors.ts";
import { isPartialClone } from "../git/partial-clone.ts";
import { GitError, Repository } from "../git/repository.ts";
import { runGit } from "../git/run-git.ts";
import { type Host, openHost } from "../run/host/host.ts";
import type { HostOptions } from "../run/host/options.ts";
import type { GitHub } from "./api/client.ts";
import { cloneUrlOf, gitCredentials, Remote } from "./api/remote.ts";
import { type GitHubOptions, hostOptionsFor } from "./options.ts";

export interface Clone {
  directory: string;
  /** A git directory with some of the repository's objects, which then need not be fetched. */
  borrowFrom?: string;
}

export interface OpenClone {
  host: Host;
  remote: Remote;
  /** The host then has the default config. The error is kept until someone asks for work, and is then shown. */
  configError?: UserError;
}

export async function openClone(clone: Clone, options: GitHubOptions): Promise<OpenClone> {
  const hostOptions = await hostOptionsFor(options);
  await cloneDefaultBranch(clone, hostOptions, options.github);
  let configError: UserError | undefined;
  const host = await openHost(clone.directory, hostOptions).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    configError = new UserError(error.message.replaceAll(`${clone.directory}/`, ""));
    return openHost(clone.directory, { ...hostOptions, config: defaultConfig });
  });
  const remote = new Remote(host.project.root, options.github, options.env, options.signal);
  return { host, remote, configError };
}

/**
 * A clone of the default branch that is Vibe's alone. Config and roles are read from it, and so
 * never from whatever a workflow happens to have checked out.
 */
async function cloneDefaultBranch(
  { directory, borrowFrom }: Clone,
  options: HostOptions,
  github: GitHub,
): Promise<void> {
  const { default_branch } = (await github.api.repos.get({ ...github.at })).data;
  await mkdir(directory, { recursive: true });
  // GitHub's format, whatever this git prefers.
  const init = [
    "init",
    "--quiet",
    "--template=",
    "--object-format=sha1",
    `--initial-branch=${default_branch}`,
  ];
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
