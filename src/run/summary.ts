import { existsSync } from "node:fs";
import { worktreeOf } from "../task/branch-name.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord, RunStatus, TaskStatus, Usage } from "../task/documents/schemas.ts";
import type { FinishedRun } from "./supervise.ts";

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

function exitCodeOf({ status, last_error }: RunRecord): number {
  // A pause without a reason is one that the user asked for.
  return { finished: 0, paused: last_error ? 2 : 0, cancelled: 130, failed: 1, running: 1 }[status];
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
    exit_code: exitCodeOf(record),
    duration_ms: record.active_ms,
    usage: record.usage,
    phases,
    last_error: record.last_error,
    branch,
    worktree: existsSync(worktreeOf(task)) ? worktreeOf(task) : null,
    task_dir: task.path,
  };
}
