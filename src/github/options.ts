import { existsSync } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "../config/config.ts";
import { isPartialClone } from "../git/partial-clone.ts";
import { GitError, type Identity, Repository } from "../git/repository.ts";
import { runGit } from "../git/run-git.ts";
import type { Host } from "../run/host/host.ts";
import type { HostOptions } from "../run/host/options.ts";
import { type GitHub, ignoreStatus } from "./api/client.ts";
import { cloneUrlOf, gitCredentials, Remote } from "./api/remote.ts";
import type { WorkflowRun } from "./state/lease.ts";

export type PublishMode = "pr" | "checks" | "none";

/** What the App and the Action each supply, to work for a repository on GitHub. */
export interface GitHubOptions extends Omit<HostOptions, "identity" | "credentials"> {
  github: GitHub;
  publish: PublishMode;
  workflowRun?: WorkflowRun;
  /** Fires `hint` when an event comes for the issue that is being worked on. */
  hints?: EventTarget;
  /** Only an App hears of a click. */
  hasButtons?: boolean;
  /** Installs the agents that a run is about to need. */
  provision?: (agents: readonly string[], host: Host) => Promise<void>;
}

/** Nobody watches the bill of a run on GitHub, so there it always has a budget. */
const defaultBudget = { max_cost_usd: 25, max_tokens: 5_000_000 };

/** Vibe never merges a pull request, and there is no user's checkout to work in. */
const unattended = { auto_merge: false, workspace: "git_worktree" } as const;

export async function hostOptionsFor(options: GitHubOptions): Promise<HostOptions> {
  const { github, adjust = (config) => config } = options;
  return {
    ...options,
    requiresSandbox: true,
    identity: await identityOf(github),
    credentials: () => gitCredentials(github),
    adjust: (config): Config =>
      adjust({ ...config, pipeline: { ...defaultBudget, ...config.pipeline, ...unattended } }),
  };
}

async function identityOf({ api, login, serverUrl }: GitHub): Promise<Identity> {
  const user = await ignoreStatus([401, 403, 404], api.users.getByUsername({ username: login }));
  return {
    name: login,
    email: `${user ? `${user.data.id}+` : ""}${login}@users.noreply.${new URL(serverUrl).hostname}`,
  };
}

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
