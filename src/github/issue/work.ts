import { isUserError, messageOf } from "../../errors.ts";
import { codeTree } from "../../git/trees.ts";
import { pipelineAgents } from "../../pipeline/roles/roles.ts";
import { mergeIntoTask } from "../../pipeline/workspace/resolve-merge.ts";
import type { Host } from "../../run/host/host.ts";
import { Interrupted } from "../../run/host/interrupt.ts";
import { issueKind } from "../../run/kinds/issue/kind.ts";
import { amendTask } from "../../run/kinds/issue/run-task.ts";
import { summaryOf } from "../../run/kinds/issue/summary.ts";
import { resumeTimeAfter } from "../../run/resume-time.ts";
import { Cancelled } from "../../run/supervise.ts";
import { verifyTask } from "../../run/verify-task.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readBranchRecord, updateBranchRecord } from "../../task/records/branch-file.ts";
import { stateOf } from "../../task/state/read-state.ts";
import { isFinished } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";
import { viewOf } from "../../task/view.ts";
import { type Outage, ProviderOutage, resumeNotice } from "../../worker/outage.ts";
import type { GitHub } from "../api/client.ts";
import { conflictsWithBase, followBase, hasLostBase, isBehindOnWorkflows } from "../branch/base.ts";
import { followBranch, PushConflict } from "../branch/follow.ts";
import type { CommandContext, SlashCommand } from "../commands/command.ts";
import { updateCommand } from "../commands/each/update.ts";
import { answerAtOnce, earlyApproval } from "../commands/replies.ts";
import { commands } from "../commands/table.ts";
import { type Inbox, resumesInARow } from "../intake/intake.ts";
import type { Outcome } from "../outcome.ts";
import { outcomeOf } from "../outcome.ts";
import type { Publisher } from "../publish/publisher.ts";
import type { Lease } from "../state/lease.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import { savingProgress } from "../state/progress-saves.ts";
import type { RefState } from "../state/state-ref.ts";
import { answerRequests } from "./answer-requests.ts";
import { takeAnswers, threadsOf } from "./answers.ts";
import { fetchBaseBranch } from "./base-branch.ts";
import { configFor } from "./choices.ts";
import type { IssueContext } from "./context.ts";
import { tellResult } from "./result.ts";

const lookEveryMs = 30_000;

/** Does the work that the state says is due, publishes it, answers, and lets go of the lease. */
export async function workAndPublish(
  context: IssueContext,
  leased: LeasedTask,
  publisher: Publisher,
  isCancelling: boolean,
): Promise<Outcome> {
  const { options, host } = context;
  const { task, lease } = leased;
  const due = commands.filter(({ name }) => lease.state.todo.includes(name));
  let result: object | undefined;
  let obstacle: string | undefined;
  let later: (Pick<RefState, "todo"> & { resume_at: string }) | undefined;
  if (lease.state.todo.includes("run"))
    await takeAnswers(task, context, threadsOf(task, publisher.ids), lease.state.handled);
  try {
    if (context.configError && !isCancelling) throw context.configError;
    result = await doWork(due, context, leased, publisher);
  } catch (error) {
    if (!isUserError(error)) throw error;
    if (!(error instanceof Interrupted)) obstacle = host.redact(messageOf(error));
    // Work between runs, such as a merge of the base, leaves the task's state alone. Its commands wait instead.
    const resume_at =
      error instanceof ProviderOutage && resumeTimeOfCommands(error.outage, lease, options.github);
    if (resume_at) {
      later = { resume_at, todo: lease.state.todo };
      obstacle = `${obstacle} ${resumeNotice(resume_at)}`;
    }
  }

  const hasRun = lease.state.todo.includes("run") && !options.signal.aborted;
  const inbox = hasRun ? await context.intake.read({ ...lease.state, ...publisher.ids }) : undefined;
  if (inbox) await refuseEarlyApprovals(options.github, inbox, lease);
  // A run that was cut short has not looked at its base again. Its resume moves to a rewritten one.
  const isOnLostBase =
    !isFinished(stateOf(task)) &&
    (await hasLostBase(host.project, context.remote, task, lease.state.base_branch ?? ""));
  const scope = willPush(due, lease) && !inbox?.closedAs && !isOnLostBase ? "work" : "verdict";
  const published = await publisher.conclude(obstacle, scope, async () => {
    const base = `refs/heads/${await fetchBaseBranch(context, leased)}`;
    if (!(await isBehindOnWorkflows(host.project, task, base))) return false;
    await leased.save(publisher.ids);
    await doWork([updateCommand], context, leased, publisher);
    return true;
  });
  const { problem } = published;
  const view = viewOf(task);

  if (options.signal.reason instanceof Interrupted) {
    // The requests stay due and unanswered, for whichever host comes next.
    await leased.release(publisher.ids);
  } else {
    const tree = await codeTreeOf(task, host);
    const unanswered = await tellResult(context, leased, publisher, { ...published, view });
    await answerRequests(context, leased, publisher, { view, tree, problem, unanswered });
    // Publishing merges a push that came after the last check, and its own event then finds nothing new.
    const isDue = !problem && needsNewCheck(view, tree);
    if (view.state.name === "done" && !problem) await leased.end();
    else
      await leased.release({ due: isDue, revivals: 0, todo: [], unanswered: [], ...later, ...publisher.ids });
  }
  return {
    ...published,
    ...outcomeOf(view, issueKind, problem),
    task,
    result: result ?? (view.run && summaryOf(task, { record: view.run, phases: [] })),
  };
}

function resumeTimeOfCommands(outage: Outage, { state }: Lease, github: GitHub): string | undefined {
  const time = resumeTimeAfter(outage, resumesInARow(state), github.now());
  return time ? new Date(time).toISOString() : undefined;
}

function willPush(due: readonly SlashCommand[], { state }: Lease): boolean {
  return due.some(({ pushes }) => pushes) || state.published === false;
}

export async function codeTreeOf(task: TaskDirectory, { project }: Host): Promise<string | null> {
  const tip = await project.commitOf(`refs/heads/${branchNameOf(task)}`);
  return tip ? codeTree(project, tip) : null;
}

function needsNewCheck({ check, state }: TaskView, tree: string | null): boolean {
  return check !== undefined && state.name !== "cancelled" && check.tree !== tree;
}

/** An approval counts for the version that its author saw, and what this run made has not been shown yet. */
async function refuseEarlyApprovals(github: GitHub, { requests }: Inbox, lease: Lease): Promise<void> {
  const early = requests.filter(({ kind }) => kind === "approve");
  for (const request of early) await answerAtOnce(github, request, earlyApproval);
  if (early.length > 0) await lease.save({ handled: [...lease.state.handled, ...early.map(({ id }) => id)] });
}

/** Merges whatever people push meanwhile. Returns the result of the run, if there was one. */
async function doWork(
  due: readonly SlashCommand[],
  context: IssueContext,
  leased: LeasedTask,
  publisher: Publisher,
): Promise<object | undefined> {
  const { options, remote } = context;
  const { task, lease } = leased;
  const { project } = context.host;
  const config = configFor(task, context.host.config);
  const branch = `refs/heads/${branchNameOf(task)}`;
  const baseBranch = await fetchBaseBranch(context, leased);
  // Moving to a rewritten base replaces the branch, so it waits for work that pushes anyway.
  const mayRebase = willPush(due, lease);
  const watch = watchForCancel(context, leased, publisher);
  const host: Host = {
    ...context.host,
    config,
    signal: AbortSignal.any([context.host.signal, lease.lost, watch.signal]),
    checkpoint: (progress) => publisher.checkpoint(progress),
  };
  let result: object | undefined;
  const tools: CommandContext = {
    task,
    host,
    remote,
    baseBranch,
    async execute(run) {
      await publisher.announce();
      await options.provision?.(run.agents(config), host);
      result = await savingProgress(leased, host, (saving) => run.execute(task, saving));
    },
    async amend(change) {
      await options.provision?.(pipelineAgents(config), host);
      await amendTask(task, host, change);
    },
    async mergePushes() {
      if (await project.commitOf(branch)) await followBranch(project, remote, task).catch(resolve);
      await followBase(project, task, baseBranch, { mayRebase });
    },
  };
  async function resolve(error: unknown): Promise<void> {
    if (!(error instanceof PushConflict)) throw error;
    await tools.amend((pipeline) => mergeIntoTask(pipeline, error.pushed, "what was pushed"));
    // That push may have been taken back while the agent worked.
    if (await project.isAncestor(error.pushed, branch)) updateBranchRecord(task, { synced: error.pushed });
  }
  /** Returns where that leaves the branch on its base. It is noted at once, since the base may yet be purged. */
  async function prepare(commands: readonly SlashCommand[]): Promise<string | null> {
    for (const command of commands) await command.prepare?.(tools);
    await followBase(project, task, baseBranch, { mayRebase: false });
    return readBranchRecord(task).base_commit;
  }
  try {
    await tools.mergePushes();
    let merged = await prepare(due);
    for (const command of due) if (!host.signal.aborted) await command.work?.(tools);
    // Repeats until the code to be published is the code that was checked.
    while (!host.signal.aborted) {
      await fetchBaseBranch(context, leased);
      await tools.mergePushes();
      // A force-push drops a merge of the base that was not yet published.
      if (merged && due.includes(updateCommand) && !(await project.isAncestor(merged, branch)))
        merged = await prepare([updateCommand]);
      if (!needsNewCheck(viewOf(task), await codeTreeOf(task, host))) break;
      await verifyTask(task, host);
    }
    updateBranchRecord(task, { conflicts: await conflictsWithBase(project, task, baseBranch) });
    return result;
  } finally {
    watch.stop();
  }
}

/** The run holds the lease, so only it can act on a request to cancel. */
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
    if (inbox?.closedAs) controller.abort(new Cancelled(`The pull request was ${inbox.closedAs}.`));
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
