import { relative } from "node:path";
import type { Repository } from "../git/repository.ts";
import type { DispatchPlan } from "../plan/file/dispatch-plan.ts";
import { agentOf } from "../plan/file/dispatch-plan.ts";
import { openHost } from "../run/host/host.ts";
import { checkedOut, createPlanTask, runPlan } from "../run/kinds/plan/run-plan.ts";
import { githubFile } from "../task/records/github-file.ts";
import { viewOf } from "../task/view.ts";
import { PushRefused, Remote } from "./api/remote.ts";
import { type Provenance, refuseForkCode } from "./fork-guard.ts";
import { type GitHubOptions, hostOptionsFor } from "./options.ts";
import { type Outcome, skipped, statusOfTask } from "./outcome.ts";
import { reportOf } from "./pages/report.ts";
import { Publisher } from "./publish/publisher.ts";
import { publishWithoutState } from "./publish/without-state.ts";
import { isLive, Lease } from "./state/lease.ts";
import { LeasedTask, restoreTask } from "./state/leased-task.ts";
import { StateRef } from "./state/state-ref.ts";

export interface PlanJob {
  /** The workflow's checkout. */
  directory: string;
  /** The same for every attempt of one job, so that a re-run finds the state of the last. */
  key: string;
  /** The same for every run of this plan. */
  series: string;
  /** The pull request that the job runs for. */
  pullRequest: { head: string; isFromFork: boolean } | undefined;
  /** The branch that a pull request would go to. */
  baseBranch: string | undefined;
  actor: string | undefined;
  provenance: Provenance;
}

/** Runs a plan on a workflow's checkout, and publishes what came of it, good or bad. */
export async function dispatchPlan(
  plan: DispatchPlan,
  job: PlanJob,
  options: GitHubOptions,
): Promise<Outcome> {
  const { github, workflowRun } = options;
  await refuseForkCode(plan.path, job.directory, job.provenance, options);
  const host = await openHost(job.directory, await hostOptionsFor(options));
  const { project, config } = host;
  await options.provision?.(
    plan.cuts.map((cut) => agentOf(cut, config)),
    host,
  );
  const head = await checkedOut(project);
  const remote = new Remote(project.root, github, options.env, options.signal);
  const commit = await examinedCommit(head.commit, job, project, remote);
  const base_branch =
    head.branch ?? job.baseBranch ?? (await github.api.repos.get({ ...github.at })).data.default_branch;
  const planOptions = {
    base: { commit, branch: base_branch },
    command: `vibe dispatch ${relative(project.root, plan.path)}`,
    refire: true,
    finalCheck: true,
    integratorInPlace: false,
  };
  const succeeded = "Every cut has settled.";

  // A fork's branch is not in this repository, so no pull request can go into it.
  const publish = job.pullRequest?.isFromFork && options.publish === "pr" ? "checks" : options.publish;
  const runWithoutState = async (): Promise<Outcome> => {
    const { task, record, result } = await runPlan(plan, await createPlanTask(plan, host), planOptions, host);
    const shown =
      publish === "none"
        ? { report: reportOf(viewOf(task), undefined) }
        : await publishWithoutState(task, commit, { github, publish, host });
    return { ...shown, status: statusOfTask(task), message: record.last_error ?? succeeded, task, result };
  };
  if (publish === "none") return runWithoutState();

  const ref = new StateRef(`refs/vibe/runs/${job.key}/state`, project, remote);
  const stored = await ref.read();
  let lease: Lease | undefined;
  try {
    if (!(await isLive(stored.state.lease, github, workflowRun)))
      lease = await Lease.take(ref, stored, workflowRun);
  } catch (error) {
    if (error instanceof PushRefused) return runWithoutState();
    throw error;
  }
  if (!lease) return skipped("Another job is running this plan.");
  try {
    const task = (await restoreTask(ref, stored, host)) ?? (await createPlanTask(plan, host));
    task.write(githubFile, {
      repository: `${github.owner}/${github.repo}`,
      issue: null,
      requested_by: job.actor ?? null,
    });
    const leased = new LeasedTask(task, lease, ref, project);
    const signal = AbortSignal.any([host.signal, lease.lost]);
    const checkpoint = (): Promise<void> => leased.despiteOutage(leased.save({ base_branch }), host);
    await checkpoint();
    const { record, result } = await runPlan(plan, task, planOptions, { ...host, signal, checkpoint });

    const publisher = new Publisher({ github, publish, host, remote, leased, series: job.series });
    const published = await publisher.conclude(undefined);
    // While a pull request is still owed, a re-run can open it without working again.
    const isOwed = published.problem || (published.branch && !published.pullRequest);
    if (record.status === "finished" && !isOwed) await leased.end();
    else await leased.release(publisher.ids);
    const status = published.problem ? "failed" : statusOfTask(task);
    return {
      ...published,
      status,
      message: published.problem ?? record.last_error ?? succeeded,
      task,
      result,
    };
  } finally {
    await lease.release({});
  }
}

/** For a pull request a job checks out a trial merge, which is on no branch and shows no checks. */
async function examinedCommit(
  checkedOutCommit: string,
  { pullRequest }: PlanJob,
  project: Repository,
  remote: Remote,
): Promise<string> {
  if (!pullRequest) return checkedOutCommit;
  // A shallow clone hides a commit's parents from everything but its raw text.
  const raw = await project.git(["cat-file", "commit", checkedOutCommit]);
  if (!raw.split("\n\n")[0]?.includes(`\nparent ${pullRequest.head}`)) return checkedOutCommit;
  if (!(await project.commitOf(pullRequest.head))) await remote.fetch(pullRequest.head);
  return pullRequest.head;
}
