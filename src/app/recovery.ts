import { setTimeout as sleep } from "node:timers/promises";
import type { Probot } from "probot";
import type { Config } from "../config/config.ts";
import type { GitHub } from "../github/api/client.ts";
import { explain } from "../github/api/errors.ts";
import { readGitHubSettings } from "../github/api/remote-config.ts";
import { waitingIssues } from "../github/issue/sweep.ts";
import { reportAbandoned, snapshotOf } from "../github/issue/waiting.ts";
import { abandonedPulls } from "../github/pull/stored-pulls.ts";
import { connectAsApp, type Installed, installedOn, type Target } from "./installation.ts";
import { installations, repositoriesOf } from "./installed-repositories.ts";
import { issueOfRun, mayRestart } from "./restarts.ts";
import type { JobRunner } from "./runners/runner.ts";

const sweepEveryMs = 10 * 60_000;

/** Restarts the work of jobs that died, and finds the requests whose events never arrived. */
export function keepWatch(
  probot: Probot,
  runner: JobRunner,
  signal: AbortSignal,
  isServed: (owner: string) => Promise<boolean>,
): void {
  const warnAbout =
    (subject: string) =>
    (error: unknown): void =>
      probot.log.warn(`Could not look for waiting work in ${subject}: ${explain(error)}`);

  async function recover(github: GitHub, target: Target, settings: Config["github"]): Promise<void> {
    const snapshot = await snapshotOf(github, target.issue, settings);
    if (!snapshot || snapshot.isHeld) return;
    if (snapshot.isAbandoned) await reportAbandoned(github, snapshot);
    if (snapshot.isWaiting && (await mayRestart(github, target.issue, snapshot))) runner.hint(target);
  }

  async function afterJob(target: Target): Promise<void> {
    if (!(await isServed(target.owner))) return;
    const github = await connectAsApp(probot, target);
    await recover(github, target, await readGitHubSettings(github));
  }

  async function sweepRepository(installed: Installed): Promise<void> {
    const github = await connectAsApp(probot, installed);
    const settings = await readGitHubSettings(github);
    const warn = (issue: number, error: unknown): void =>
      warnAbout(`${installed.owner}/${installed.repo}#${issue}`)(error);
    for (const issue of await waitingIssues(github, settings, warn))
      await recover(github, { ...installed, issue }, settings).catch((error: unknown) => warn(issue, error));
    for (const issue of await abandonedPulls(github))
      runner.hint({ ...installed, issue, isPullRequest: true });
  }

  /** One repository at a time, which leaves the rate limit's bursts to the jobs. */
  async function sweep(): Promise<void> {
    for (const { id, owner } of shuffled(await installations(probot))) {
      if (!(await isServed(owner))) continue;
      for (const installed of shuffled((await repositoriesOf(probot, id).catch(warnAbout(owner))) ?? [])) {
        if (signal.aborted) return;
        await sweepRepository(installed).catch(warnAbout(`${owner}/${installed.repo}`));
      }
    }
    probot.log.info("Looked for waiting work in every repository.");
  }

  async function keepSweeping(): Promise<void> {
    while (!signal.aborted) {
      await sweep().catch(warnAbout("the App's installations"));
      // The jitter keeps replicas that started together from sweeping together.
      await sleep(sweepEveryMs * (0.9 + Math.random() * 0.2), undefined, { ref: false });
    }
  }

  probot.on("workflow_run.completed", ({ payload: { workflow_run, repository, installation } }) => {
    const issue = issueOfRun(workflow_run);
    if (!issue || !installation) return;
    const target = { ...installedOn(installation.id, repository), issue };
    // Not awaited, so that GitHub has its answer at once.
    afterJob(target).catch(warnAbout(`${repository.full_name}#${issue}`));
  });
  void keepSweeping();
}

/** In a fixed order, an App that is restarted more often than a sweep takes would never reach the last. */
function shuffled<T>(items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
