import type { Config } from "../config/config.ts";
import type { Identity } from "../git/repository.ts";
import type { Host } from "../run/host/host.ts";
import type { HostOptions } from "../run/host/options.ts";
import { type GitHub, ignoreStatus } from "./api/client.ts";
import { gitCredentials } from "./api/remote.ts";
import type { PublishMode } from "./publish/decide.ts";
import type { WorkflowRun } from "./state/lease.ts";

/** What the App and the Action each supply, to work for a repository on GitHub. */
export interface GitHubOptions extends Omit<HostOptions, "identity" | "credentials"> {
  github: GitHub;
  publish: PublishMode;
  workflowRun?: WorkflowRun;
  /** Fires `hint` when an event comes for the issue that is being worked on. */
  hints?: EventTarget;
  /** Only an App is told of a click. */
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

export async function identityOf({ api, login, serverUrl }: GitHub): Promise<Identity> {
  const user = await ignoreStatus([401, 403, 404], api.users.getByUsername({ username: login }));
  return {
    name: login,
    email: `${user ? `${user.data.id}+` : ""}${login}@users.noreply.${new URL(serverUrl).hostname}`,
  };
}
