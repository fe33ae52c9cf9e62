import { codeTree } from "../../git/trees.ts";
import { type Acceptance, createCheckTask, runCheck } from "../../run/kinds/check/run-check.ts";
import { viewOf } from "../../task/view.ts";
import type { GitHub } from "../api/client.ts";
import { readGitHubSettings } from "../api/remote-config.ts";
import { type Clone, type OpenClone, openClone } from "../clone.ts";
import { type QueuedCommit, queuedIn } from "../intake/hint.ts";
import type { GitHubOptions } from "../options.ts";
import type { Outcome } from "../outcome.ts";
import { readAcceptance } from "./acceptance.ts";
import { fetchCommit, type Pull, readPull } from "./pull.ts";
import { showCheck } from "./show.ts";

/** For the App, whose jobs are told only a number: that pull request's commit in a merge queue, if it awaits a check. */
export async function uncheckedInQueue(
  github: GitHub,
  { number, head }: Pull,
): Promise<QueuedCommit | undefined> {
  const { api, at } = github;
  if (!(await readGitHubSettings(github)).check_pull_requests) return undefined;
  const { data: refs } = await api.git.listMatchingRefs({ ...at, ref: "heads/gh-readonly-queue/" });
  const queued = refs.map(({ ref, object }) => queuedIn(ref, object.sha)).find((it) => it?.number === number);
  const checks = queued && (await api.checks.listForRef({ ...at, ref: queued.head, check_name: "vibe" }));
  if (!queued || checks?.data.total_count !== 0) return undefined;
  if (queued.base.commit !== head) return queued;
  // The branch's name is not documented. It has also been seen to end in the pull request's head.
  const [parent] = (await api.git.getCommit({ ...at, commit_sha: queued.head })).data.parents;
  return parent && { ...queued, base: { ...queued.base, commit: parent.sha } };
}

/** A writer has queued this code to be merged, so it counts as the repository's own, wherever it came from. */
export async function checkQueued(
  queued: QueuedCommit,
  clone: Clone,
  options: GitHubOptions,
): Promise<Outcome> {
  const { number, head, base } = queued;
  const opened = await openClone(clone, options);
  const { host, remote, configError } = opened;
  for (const commit of [head, base.commit]) await fetchCommit(host.project, remote, commit);
  const task = createCheckTask(host, `Pull request ${number} in the merge queue`);
  const acceptance = await acceptanceInQueue(queued, opened, options.github);
  await runCheck(task, host, { base, head }, { acceptance, obstacle: configError });
  return showCheck(task, { view: viewOf(task), commit: head }, host, options);
}

/** Nobody can approve a commit in the queue, so the approval of the pull request's head counts for it. */
async function acceptanceInQueue(
  queued: QueuedCommit,
  opened: OpenClone,
  github: GitHub,
): Promise<Acceptance | null> {
  const { project } = opened.host;
  const pull = await readPull(github, queued.number);
  const accepted = await readAcceptance(pull, opened);
  if (!accepted) return null;
  await fetchCommit(project, opened.remote, pull.head);
  const holds = accepted.tree === (await codeTree(project, pull.head));
  return holds ? { by: accepted.by, tree: await codeTree(project, queued.head) } : null;
}
