import { placesOf } from "../dispatch/places.ts";
import { UserError } from "../errors.ts";
import { nameOf } from "../git/origin.ts";
import { runPipeline } from "../pipeline/pipeline.ts";
import { agentFor } from "../pipeline/roles.ts";
import { TaskBranch } from "../pipeline/task-branch.ts";
import type { Config } from "../store/config.ts";
import { phases, type RunRecord } from "../store/documents.ts";
import type { TaskDirectory } from "../store/task-directory.ts";
import { assertAgentReady } from "../worker/agents.ts";
import type { Host } from "./host.ts";
import { type FinishedRun, newRecord, supervise } from "./supervise.ts";

export interface TaskOptions {
  resume: boolean;
  /** Checks the task branch out under `.vibe/worktrees/`, for people to look at. */
  withWorktree: boolean;
}

export function pipelineAgents(config: Config): string[] {
  return [...new Set(phases.filter((phase) => phase !== "merge").map((phase) => agentFor(phase, config)))];
}

export async function runTask(task: TaskDirectory, options: TaskOptions, host: Host): Promise<FinishedRun> {
  const { project, config } = host;
  for (const agent of pipelineAgents(config)) assertAgentReady(agent, host, project.root);
  // Keyed by the task, so that any later run finds what this one leaves.
  const places = placesOf(host.env, await nameOf(project), task.id, task.readTask().created_at);
  return supervise(task, host, {
    begin: (previous) => (options.resume ? resumable(task, previous) : fresh(task, previous)),
    work: async (run) => {
      const branch = await TaskBranch.open(project, task, { config, withWorktree: options.withWorktree });
      return runPipeline({ run, project, branch, places, reviews: 0 });
    },
  });
}

function resumable(task: TaskDirectory, previous: RunRecord | undefined): RunRecord {
  if (previous && previous.status !== "finished") return previous;
  throw new UserError(
    previous ? `The last run of ${task.name} has finished.` : `Task ${task.name} has never been run.`,
    `Start a new run with: vibe run ${task.number}`,
  );
}

function fresh(task: TaskDirectory, previous: RunRecord | undefined): RunRecord {
  if (previous) task.archiveQaReports(previous.run_id);
  return newRecord(task, { current_phase: "assess", profile: null });
}
