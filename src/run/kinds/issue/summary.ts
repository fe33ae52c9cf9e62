import { existsSync } from "node:fs";
import { worktreeOf } from "../../../task/branch-name.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import type { RunStatus, TaskStatus, Usage } from "../../../task/documents/schemas.ts";
import { stateOf } from "../../../task/state/read-state.ts";
import { states } from "../../../task/state/state.ts";
import type { FinishedRun } from "../../supervise.ts";

/** The last object that `vibe run --json` prints. */
export interface RunSummary {
  type: "summary";
  run_id: string;
  task_id: string;
  final_status: TaskStatus;
  run_status: RunStatus;
  success: boolean;
  exit_code: number;
  duration_ms: number;
  usage: Usage;
  phases: FinishedRun["phases"];
  last_error: string | null;
  branch: string | null;
  worktree: string | null;
  task_dir: string;
}

export function summaryOf(task: TaskDirectory, { record, phases }: FinishedRun): RunSummary {
  const { status, branch = null } = task.readTask();
  return {
    type: "summary",
    run_id: record.run_id,
    task_id: task.id,
    final_status: status,
    run_status: record.status,
    success: status === "ready" || status === "done",
    exit_code: states[stateOf(task).name].exitCode,
    duration_ms: record.active_ms,
    usage: record.usage,
    phases,
    last_error: record.last_error,
    branch,
    worktree: existsSync(worktreeOf(task)) ? worktreeOf(task) : null,
    task_dir: task.path,
  };
}
