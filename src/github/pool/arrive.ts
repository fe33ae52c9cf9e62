import { createHash, randomUUID } from "node:crypto";
import { UserError } from "../../errors.ts";
import type { DispatchPlan } from "../../plan/file/dispatch-plan.ts";
import { markBegun } from "../../run/kinds/plan/begin.ts";
import { createPlanTask } from "../../run/kinds/plan/run-plan.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { PushRefused } from "../api/remote.ts";
import { noteOrigin, type OpenJob } from "../run-job.ts";
import { isLive, sharedLeaseFor } from "../state/lease.ts";
import { captureTask, isPastItsCuts, restoreTask } from "../state/leased-task.ts";
import type { Stored } from "../state/state-ref.ts";
import type { PoolAccess } from "./github-pool.ts";
import { wayIn } from "./way-in.ts";

export type Arrival =
  | { way: "join"; stored: Stored; task: TaskDirectory }
  /** `built`: no cut is left, and what remains is worked on as on one machine. */
  | { way: "over" | "busy" | "built"; stored: Stored };

/** Finds the run that the other jobs share, or begins it. `prepare` is called once there may be work. */
export async function arrive(
  plan: DispatchPlan,
  opened: OpenJob,
  access: PoolAccess,
  prepare: () => Promise<void>,
): Promise<Arrival> {
  const { ref, jobs, options, job } = access;
  const { host } = opened;
  let prepared: Promise<void> | undefined;
  for (;;) {
    host.signal.throwIfAborted();
    const stored = await ref.fetch();
    const { state } = stored;
    const holder = state.lease?.workflow_run;
    // This very run is running, so there is no need to ask.
    const lease =
      state.lease && holder?.id === job.runId && holder.attempt === job.attempt
        ? { ...state.lease, workflow_run: null }
        : state.lease;
    const finisher = state.lease && state.pool?.finisher;
    if (finisher) await jobs.ask();
    const way = wayIn({
      state,
      attempt: job.attempt,
      isLeaseLive: await isLive(lease, options),
      isFinisherAlive: Boolean(finisher && jobs.isAlive(finisher)),
    });
    if (way === "over" || way === "busy") return { way, stored };
    if (state.pool && !state.pool.finisher && state.pool.plan !== digestOf(plan)) {
      throw new UserError(
        "This job's plan differs from the one that its pool began with.",
        "Have every job check out the same commit, by leaving ref out of actions/checkout. To run the new plan, start the workflow anew.",
      );
    }
    prepared ??= prepare();
    await prepared;
    const restored = await restoreTask(ref, stored, host);
    if (restored && way === "join") return { way, stored, task: restored };
    if (restored && isPastItsCuts(restored, state)) return { way: "built", stored };
    const task = restored ?? (await createPlanTask(plan, host));
    const begun = await open(plan, task, stored, opened, access);
    if (begun) return { way: "join", stored: begun, task };
    if (!restored) host.store.remove(task);
  }
}

/** Undefined if another job was quicker. */
async function open(
  plan: DispatchPlan,
  task: TaskDirectory,
  from: Stored,
  opened: OpenJob,
  { ref, options, job }: PoolAccess,
): Promise<Stored | undefined> {
  const { host, base, baseBranch } = opened;
  // A task that was never ended is left as it is, since other jobs may still be working from it.
  const isUnderWay = task.readRun()?.status === "running";
  if (!isUnderWay) {
    noteOrigin(task, opened);
    await markBegun(plan, task, base, host);
  }
  const { tip, ...contents } = isUnderWay
    ? { ...from.contents, tip: from.state.tip }
    : await captureTask(task, ref, from.state, host.project);
  const lease = sharedLeaseFor(options);
  const earlier = from.state.pool;
  const pool = {
    attempt: job.attempt,
    plan: digestOf(plan),
    opened_at:
      earlier?.attempt === job.attempt && isUnderWay
        ? earlier.opened_at
        : new Date(options.github.now()).toISOString(),
    // Results count until a finisher has stored them, whatever a request on the pull request has done since.
    round: earlier?.round ?? randomUUID().slice(0, 8),
    lease_nonce: lease.nonce,
    finisher: null,
    outcome: null,
  };
  const names = { task: task.name, branch: task.readTask().branch ?? null, base_branch: baseBranch };
  return ref.swap(from, { ...from.state, ...names, tip, lease, pool }, contents).catch((error: unknown) => {
    if (!(error instanceof PushRefused)) throw error;
    throw new UserError(
      `A pool's jobs share their work through refs, so they need contents: write. ${error.message}`,
    );
  });
}

function digestOf({ text, cuts }: DispatchPlan): string {
  return createHash("sha256")
    .update(JSON.stringify([text, cuts]))
    .digest("hex")
    .slice(0, 16);
}
