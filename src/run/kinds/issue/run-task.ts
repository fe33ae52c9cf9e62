import type { Config } from "../../../config/config.ts";
import { type Phase, phases } from "../../../config/phases.ts";
import { UserError } from "../../../errors.ts";
import { nameOf } from "../../../git/origin.ts";
import type { ActiveRun } from "../../../pipeline/active-run.ts";
import { profileOf } from "../../../pipeline/decisions/profile.ts";
import { readBuildablePlan } from "../../../pipeline/phases/build.ts";
import type { Pipeline } from "../../../pipeline/pipeline.ts";
import { pipelineAgents } from "../../../pipeline/roles/roles.ts";
import { runPipeline } from "../../../pipeline/run-pipeline.ts";
import { TaskBranch } from "../../../pipeline/workspace/task-branch.ts";
import { type Places, placesOf } from "../../../scheduler/places.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import type { Complexity, RunRecord } from "../../../task/documents/schemas.ts";
import { resetNotes } from "../../../task/records/pipeline-file.ts";
import { kindNameOf } from "../../../task/records/status-file.ts";
import type { StateName } from "../../../task/state/state.ts";
import { assertAgentReady } from "../../../worker/agents/agents.ts";
import { agentWarnings, taskChoices } from "../../../worker/agents/warnings.ts";
import type { Host } from "../../host/host.ts";
import { newRecord } from "../../run-record.ts";
import { type FinishedRun, supervise, superviseBetweenRuns } from "../../supervise.ts";

export interface TaskOptions {
  resume: boolean;
  from?: Phase;
  until?: Phase;
  complexity?: Complexity;
  /** Checks the task branch out under `.vibe/worktrees/`, for people to look at. */
  withWorktree: boolean;
}

export async function runTask(task: TaskDirectory, options: TaskOptions, host: Host): Promise<FinishedRun> {
  const kind = kindNameOf(task);
  if (kind !== "issue")
    throw new UserError(
      `${task.name} is the run of a ${kind}.`,
      `See how to go on with: vibe task show ${task.name}`,
    );
  assertCanStart(task, options);
  for (const agent of pipelineAgents(host.config)) assertAgentReady(agent, host, host.project.root);
  for (const { problem, fix } of agentWarnings(taskChoices(host.config), host.config))
    host.warn(`${problem} ${fix}`);
  return supervise(task, host, {
    begin: (previous, state) => {
      if (options.resume) assertCanResume(task, previous, state, host.config);
      return recordFor(task, previous, options);
    },
    work: async (run) => {
      const pipeline = { ...(await openPipeline(run, host, options.withWorktree)), until: options.until };
      return runPipeline(pipeline);
    },
  });
}

/** Changes a task's branch between runs, under its last run's record, and leaves its state alone. */
export function amendTask<T>(
  task: TaskDirectory,
  host: Host,
  change: (pipeline: Pipeline) => Promise<T>,
): Promise<T> {
  return superviseBetweenRuns(task, host, async (run) => change(await openPipeline(run, host, false)));
}

export async function openPipeline(run: ActiveRun, host: Host, withWorktree: boolean): Promise<Pipeline> {
  const { project, config, warn } = host;
  const startsAfresh = !run.resumed && phases.indexOf(run.record.current_phase) <= phases.indexOf("plan");
  const branch = await TaskBranch.open(project, run.task, { config, warn, withWorktree, startsAfresh });
  return { run, project, branch, places: await placesOfTask(run.task, host) };
}

/** Keyed by the task, so that any later run finds what this one leaves. */
export async function placesOfTask(task: TaskDirectory, { env, project }: Host): Promise<Places> {
  return placesOf(env, await nameOf(project), task.id, task.readTask().created_at);
}

/** Refused before the run begins, because beginning replaces the last run's place and its QA reports. */
function assertCanStart(task: TaskDirectory, { from, until }: TaskOptions): void {
  if (!from) return;
  if (until && phases.indexOf(until) < phases.indexOf(from)) {
    throw new UserError(
      `A run from ${from} cannot stop after ${until}, which comes earlier.`,
      "Start earlier, or stop later.",
    );
  }
  if (phases.indexOf(from) > phases.indexOf("plan")) readBuildablePlan(task);
}

function assertCanResume(
  task: TaskDirectory,
  previous: RunRecord | undefined,
  state: StateName,
  config: Config,
): void {
  const start = `vibe run ${task.reference}`;
  if (!previous)
    throw new UserError(`Task ${task.name} has never been run.`, `Start a new run with: ${start}`);
  const finished = `The last run of ${task.name} has finished.`;
  if (state === "done") throw new UserError(finished, `Start a new run with: ${start}`);
  // A ready task goes on at its merge phase, which needs no agent while the code is the same.
  if (state === "ready" && !config.pipeline.auto_merge) {
    throw new UserError(
      finished,
      `Open its pull request with \`vibe pr ${task.reference}\`, or merge it with \`${start} --resume --auto-merge\`.`,
    );
  }
}

function recordFor(
  task: TaskDirectory,
  previous: RunRecord | undefined,
  { resume, from, complexity }: TaskOptions,
): RunRecord {
  const stored = complexity ? task.updateTask({ complexity }).complexity : task.readTask().complexity;
  const profile = complexity ? profileOf({ complexity }) : (previous?.profile ?? null);
  if (resume && previous) return { ...previous, profile, current_phase: from ?? previous.current_phase };

  if (previous) {
    task.archiveQaReports(previous.run_id);
    resetNotes(task);
  }
  if (!from || from === "assess") return newRecord(task, { current_phase: "assess", profile: null });
  return newRecord(task, {
    current_phase: from,
    profile: profile ?? profileOf({ complexity: stored ?? "standard" }),
  });
}
