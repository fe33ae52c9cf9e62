import { codeTree } from "../../git/trees.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { pipelineAgents } from "../../pipeline/roles/roles.ts";
import { mergeIntoTask } from "../../pipeline/workspace/resolve-merge.ts";
import type { Host } from "../../run/host/host.ts";
import { amendTask, runTask } from "../../run/kinds/issue/run-task.ts";
import { Cancelled, type FinishedRun } from "../../run/supervise.ts";
import { verifyTask } from "../../run/verify-task.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import { viewOf } from "../../task/view.ts";
import { absorbPushes, PushConflict } from "../publish/branch.ts";
import type { Publisher } from "../publish/publisher.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import type { IssueContext } from "./context.ts";

const lookEveryMs = 30_000;

/** Does what the state says is to do, around whatever people push meanwhile. Returns the phases that ran. */
export async function doWork(
  context: IssueContext,
  leased: LeasedTask,
  publisher: Publisher,
): Promise<FinishedRun["phases"]> {
  const { options, remote } = context;
  const { task, lease } = leased;
  const { project, config } = context.host;
  const { todo, base_branch: base } = lease.state;
  const watch = watchForCancel(context, leased, publisher);
  const host: Host = {
    ...context.host,
    signal: AbortSignal.any([context.host.signal, lease.lost, watch.signal]),
    checkpoint: () => publisher.checkpoint(),
  };
  const withAgent = async (change: (pipeline: Pipeline) => Promise<unknown>): Promise<void> => {
    await options.provision?.(pipelineAgents(config), host);
    await amendTask(task, host, change);
  };
  const takeInPushes = async (): Promise<void> => {
    if (!(await project.commitOf(`refs/heads/${branchNameOf(task)}`))) return;
    await absorbPushes(project, remote, branchNameOf(task)).catch((error: unknown) => {
      if (!(error instanceof PushConflict)) throw error;
      return withAgent((pipeline) => mergeIntoTask(pipeline, error.pushed, "what was pushed"));
    });
  };

  try {
    if (base !== (await project.currentBranch()))
      await remote.fetch(`+refs/heads/${base}:refs/heads/${base}`);
    await takeInPushes();
    if (todo.includes("update")) {
      await remote.fetch(`+refs/heads/${base}:refs/remotes/origin/${base}`);
      const latest = await project.git(["rev-parse", `refs/remotes/origin/${base}`]);
      await project.setBranch(base ?? "", latest);
      await withAgent((pipeline) => mergeIntoTask(pipeline, latest, pipeline.branch.baseBranch));
    }
    let phases: FinishedRun["phases"] = [];
    const previous = task.readRun();
    if (todo.includes("run") && previous?.status !== "finished") {
      await publisher.announce();
      await options.provision?.(pipelineAgents(config), host);
      ({ phases } = await runTask(task, { resume: previous !== undefined, withWorktree: false }, host));
    }

    // Until the code that is about to be published is the code that was checked.
    for (let isAsked = todo.includes("verify"); !host.signal.aborted; isAsked = false) {
      if (phases.length > 0 || !isAsked) await takeInPushes();
      const { check, run } = viewOf(task);
      const isStale =
        check && run?.status !== "cancelled" && check.tree !== (await codeTree(project, branchNameOf(task)));
      if (!isAsked && !isStale) break;
      await verifyTask(task, host);
    }
    return phases;
  } finally {
    watch.stop();
  }
}

/** A run holds the lease, so it alone can act on a request to stop it. */
function watchForCancel(
  { intake, options }: IssueContext,
  { lease }: LeasedTask,
  publisher: Publisher,
): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  const look = async (): Promise<void> => {
    // If GitHub cannot be read now, it is read again soon.
    const inbox = await intake.read({ ...lease.state, ...publisher.ids }).catch(() => undefined);
    const last = inbox?.requests.findLast(({ kind }) => kind === "cancel" || kind === "run");
    if (inbox?.fate) controller.abort(new Cancelled(`The pull request was ${inbox.fate}.`));
    else if (last?.kind === "cancel") controller.abort(new Cancelled(`Cancelled by ${last.actor}.`));
  };
  const timer = setInterval(look, lookEveryMs);
  options.hints?.addEventListener("hint", look);
  return {
    signal: controller.signal,
    stop: () => {
      clearInterval(timer);
      options.hints?.removeEventListener("hint", look);
    },
  };
}
