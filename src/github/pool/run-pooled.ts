import { UserError } from "../../errors.ts";
import type { DispatchPlan } from "../../plan/file/dispatch-plan.ts";
import { planKind, planRun } from "../../run/kinds/plan/kind.ts";
import type { PlanOptions } from "../../run/kinds/plan/run-plan.ts";
import { requireLastRun } from "../../run/run-record.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { viewOf } from "../../task/view.ts";
import { explain, isDefect } from "../api/errors.ts";
import type { GitHubOptions } from "../options.ts";
import { type Outcome, outcomeOf, skippedOutcome } from "../outcome.ts";
import { Publisher } from "../publish/publisher.ts";
import {
  followUp,
  type OpenJob,
  openJob,
  pruneAfter,
  publishRun,
  type RunJob,
  runOrSteer,
} from "../run-job.ts";
import type { Lease } from "../state/lease.ts";
import { LeasedTask, restoreTask } from "../state/leased-task.ts";
import { poolPrefixOf, runRefOf } from "../state/run-refs.ts";
import { type PoolOutcome, StateRef, type Stored } from "../state/state-ref.ts";
import { arrive } from "./arrive.ts";
import { GitHubPool, type PoolAccess, type PoolJob } from "./github-pool.ts";
import { RunJobs } from "./jobs.ts";

const elsewhere = "Another job is finishing this run, or working on its pull request.";
const displaced = "A request on the pull request has taken this run from its pool. Let that end first.";

/** Does one job's share of a plan. The job that claims the final check also publishes the result. */
export async function runPooledJob(
  plan: DispatchPlan,
  settings: PlanOptions,
  job: RunJob & { pool: PoolJob },
  given: GitHubOptions,
): Promise<Outcome> {
  if (given.publish === "none")
    throw new UserError(
      "A pool's jobs share their work through refs, and publish: none pushes nothing.",
      "Use pr or checks.",
    );
  const opened = await openJob(job, given);
  const { host, remote, options, base } = opened;
  const { project } = host;
  const ref = new StateRef(runRefOf(job.key), project, remote);
  const jobs = new RunJobs(options.github, { id: job.pool.runId, jobCount: job.pool.total }, host.warn);
  const access = { job: job.pool, ref, jobs, project, remote, options };
  const alone = planRun(plan, { ...settings, base });
  const arrival = await arrive(plan, opened, access, async () =>
    options.provision?.(alone.agents(host.config), host),
  );
  const { stored } = arrival;
  if (arrival.way === "built") {
    // The outcome keeps a later job of this attempt from doing it again.
    const outcome = { status: "skipped", message: elsewhere } as const;
    const pool = stored.state.pool && { ...stored.state.pool, attempt: job.pool.attempt, outcome };
    const steered = await runOrSteer({ ...opened, run: alone }, ref, {
      ...stored,
      state: { ...stored.state, pool },
    });
    // `/vibe run` has finished what an attempt left.
    if (steered && pool?.round) await deleteEntries(access);
    return steered ?? skippedOutcome(elsewhere);
  }
  if (arrival.way !== "join") return (await storedOutcome(stored, opened, ref)) ?? skippedOutcome(elsewhere);

  const { task } = arrival;
  const pool = await GitHubPool.join(access, stored);
  const record = requireLastRun(task);
  // The time limit is the whole run's, however late this job has started.
  const waitedMs = Math.max(0, pool.now() - Date.parse(stored.state.pool?.opened_at ?? record.updated_at));
  task.writeRun({ ...record, active_ms: record.active_ms + waitedMs });
  let outcome: Outcome;
  try {
    const signal = AbortSignal.any([host.signal, pool.lost]);
    const result = await planRun(plan, { ...settings, base, pool }).execute(task, { ...host, signal });
    if (!pool.lease) return await outcomeOfShare(task, result, pool, opened, access);
    outcome = { ...(await finish(task, pool.lease, opened)), result };
  } finally {
    await pool.lease?.release({});
  }
  await Promise.all([deleteEntries(access), followUp(opened, ref, outcome), pruneAfter(opened, ref)]);
  return outcome;
}

async function finish(task: TaskDirectory, lease: Lease, opened: OpenJob): Promise<Outcome> {
  const { host, options, remote } = opened;
  const pool = lease.state.pool && { ...lease.state.pool, round: null };
  const leased = new LeasedTask(task, lease, host.project, { pool });
  const { outcome, changes } = await publishRun(
    opened,
    leased,
    new Publisher({ ...options, host, remote, leased }),
  );
  const { status, verdict, message, isUnfinished } = outcome;
  const reported: PoolOutcome = {
    status,
    verdict,
    message: task.clean(message),
    is_unfinished: isUnfinished,
  };
  // The state stays even without a pull request: it tells a job that starts later that the run is over.
  await leased.release({ ...changes, pool: pool && { ...pool, outcome: reported } });
  lease.lost.throwIfAborted();
  return outcome;
}

/** The state ref holds their work by now. What cannot be deleted goes with a later plan's pruning. */
async function deleteEntries({ remote, ref, options }: PoolAccess): Promise<void> {
  try {
    await remote.deleteRefs([...(await remote.refsUnder(poolPrefixOf(ref.name))).keys()]);
  } catch (error) {
    if (isDefect(error)) throw error;
    options.warn(explain(error));
  }
}

/** A job that did not run the final check never says `succeeded` of its own knowledge. */
async function outcomeOfShare(
  task: TaskDirectory,
  result: object,
  pool: GitHubPool,
  opened: OpenJob,
  access: PoolAccess,
): Promise<Outcome> {
  const isOver = Boolean(pool.stored.state.pool?.outcome);
  // It may have claimed a cut in the moment when the finisher deleted the others.
  if (isOver && pool.entries.size > 0) await deleteEntries(access);
  const view = viewOf(task);
  const { verdict: _, ...known } = outcomeOf(view, planKind, undefined);
  const stored = isOver && (await storedOutcome(pool.stored, opened, access.ref));
  if (stored) return stored;
  const isStopped = opened.host.signal.aborted;
  const hasLeft = !isStopped && view.state.name === "interrupted";
  if (hasLeft && !pool.isLeftToAJob)
    return { status: "paused", message: displaced, isUnfinished: true, task };
  // Under fail-fast, a failed step would cancel the job that is publishing.
  const isQuiet = hasLeft || (!isStopped && access.job.isFailFast && pool.isClosed);
  return { ...(isQuiet ? skippedOutcome(known.message) : known), task, result };
}

/** What the job that finished the run has reported. */
async function storedOutcome(
  stored: Stored,
  { host, options }: OpenJob,
  ref: StateRef,
): Promise<Outcome | undefined> {
  const { pool, pull_request: number, branch, head } = stored.state;
  if (!pool?.outcome) return undefined;
  const { is_unfinished, message, ...outcome } = pool.outcome;
  return {
    ...outcome,
    message: outcome.status === "skipped" ? message : `Another job has ended this run. ${message}`,
    isUnfinished: is_unfinished,
    task: await restoreTask(ref, stored, host),
    branch: (head && branch) || undefined,
    pullRequest: number ? { number, url: `${options.github.url}/pull/${number}` } : undefined,
  };
}
