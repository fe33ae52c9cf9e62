import { relative } from "node:path";
import { agentOf } from "../dispatch/compile-plan.ts";
import type { DispatchPlan } from "../dispatch/plan/dispatch-plan.ts";
import { viewOf } from "../history/task-view.ts";
import { openHost } from "../run/host.ts";
import { checkedOut, createPlanTask, runPlan } from "../run/run-plan.ts";
import { reportOf } from "./evidence/report.ts";
import { githubFile } from "./github-file.ts";
import { isLive, Lease } from "./lease.ts";
import { LeasedTask, restoreTask } from "./leased-task.ts";
import { type Outcome, skipped, statusOfTask } from "./outcome.ts";
import { Publisher } from "./publish/publisher.ts";
import { Remote } from "./remote.ts";
import { type GitHubOptions, hostOptionsFor } from "./site.ts";
import { StateRef } from "./state-ref.ts";

export interface PlanJob {
  /** The workflow's checkout. */
  directory: string;
  /** The same for every attempt of one job, so that a re-run finds the state of the last. */
  key: string;
  /** The branch that a pull request would go to. */
  baseBranch: string | undefined;
  actor: string | undefined;
}

/** Runs a plan on a workflow's checkout, and publishes what came of it, good or bad. */
export async function dispatchPlan(
  plan: DispatchPlan,
  job: PlanJob,
  options: GitHubOptions,
): Promise<Outcome> {
  const { github, workflowRun } = options;
  const host = await openHost(job.directory, await hostOptionsFor(options));
  const { project, config } = host;
  await options.provision?.(
    plan.cuts.map((cut) => agentOf(cut, config)),
    host,
  );
  const head = await checkedOut(project);
  const base_branch =
    head.branch ?? job.baseBranch ?? (await github.api.repos.get({ ...github.at })).data.default_branch;
  const planOptions = {
    base: { ...head, branch: base_branch },
    command: `vibe dispatch ${relative(project.root, plan.path)}`,
    refire: true,
    finalCheck: true,
    integratorInPlace: false,
  };
  const succeeded = "Every cut has settled.";

  if (options.publish === "none") {
    const { task, record, result } = await runPlan(plan, await createPlanTask(plan, host), planOptions, host);
    const report = reportOf(viewOf(task), undefined);
    return { status: statusOfTask(task), message: record.last_error ?? succeeded, task, result, report };
  }

  const remote = new Remote(project.root, github, options.env);
  const ref = new StateRef(`refs/vibe/runs/${job.key}/state`, project, remote);
  const stored = await ref.read();
  const lease =
    !(await isLive(stored.state.lease, github, workflowRun)) && (await Lease.take(ref, stored, workflowRun));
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
    const checkpoint = (): Promise<void> => leased.save({ base_branch });
    await checkpoint();
    const { record, result } = await runPlan(plan, task, planOptions, { ...host, signal, checkpoint });

    const publisher = new Publisher({ ...options, host, remote, leased });
    const published = await publisher.conclude(undefined);
    if (record.status === "finished" && !published.problem) await leased.end();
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
