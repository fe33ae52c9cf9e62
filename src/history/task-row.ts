import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord, Task } from "../task/documents/schemas.ts";
import { isRunning } from "../task/run-lock.ts";

export interface TaskRow {
  task: Task;
  number: number;
  running: boolean;
  run?: Pick<RunRecord, "status" | "current_phase" | "pending_approval">;
}

export function rowOf(directory: TaskDirectory, task: Task = directory.readTask()): TaskRow {
  const run = directory.readRun();
  return {
    task,
    number: directory.number,
    // Probing the lock starts a process, which a long list cannot afford for every task.
    running: run?.status === "running" && isRunning(directory),
    run: run && {
      status: run.status,
      current_phase: run.current_phase,
      pending_approval: run.pending_approval,
    },
  };
}
