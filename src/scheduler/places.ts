import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { RepositoryName } from "../git/origin.ts";
import type { Environment } from "../process/command.ts";

/** Where one run keeps what does not belong in the repository. */
export interface Places {
  /** The day's durable artifact root. */
  artifacts: string;
  /** The run's tracker, journal, prompts and result. */
  run: string;
  attempts: string;
  /** Outside the project, where no tool can find the user's `node_modules` by looking upward. */
  checkouts: string;
  /** Shared by all runs in the repository. */
  baselines: string;
  control: string;
  /** How the names of the run's reports begin. */
  reportPrefix: string;
}

export function vibecraftedHome(env: Environment): string {
  return resolve(env.VIBECRAFTED_HOME || join(env.HOME || homedir(), ".vibecrafted"));
}

export function controlDirectory(env: Environment, runId: string): string {
  return join(vibecraftedHome(env), "control_plane", "dispatches", runId);
}

export function baselinesDirectory(env: Environment, { owner, repo }: RepositoryName): string {
  return join(vibecraftedHome(env), "baselines", owner, repo);
}

export function placesOf(
  env: Environment,
  { owner, repo }: RepositoryName,
  runId: string,
  startedAt: string,
): Places {
  const date = startedAt.slice(0, 10);
  const day = date.replace(/^(\d+)-(\d+)-(\d+)$/, "$1_$2$3");
  const artifacts = join(vibecraftedHome(env), "artifacts", owner, repo, day);
  return {
    artifacts,
    run: join(artifacts, "plans", "dispatch", runId),
    attempts: join(artifacts, "tmp", runId),
    checkouts: join(vibecraftedHome(env), "worktrees", owner, repo, day),
    baselines: baselinesDirectory(env, { owner, repo }),
    control: controlDirectory(env, runId),
    reportPrefix: join(artifacts, "reports", `${date}_${owner}_${repo}_${runId.slice(0, 8)}`),
  };
}

/** A path in a plan may start with `~`, or be relative to the plan. */
export function pathInPlan(planPath: string, path: string, env: Environment): string {
  return resolve(
    dirname(planPath),
    path.replace(/^~(?=\/|$)/, () => env.HOME || homedir()),
  );
}
