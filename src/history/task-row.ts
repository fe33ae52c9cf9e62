import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord, Task } from "../task/documents/schemas.ts";
import { stateOf } from "../task/state/read-state.ts";
import type { TaskState } from "../task/state/state.ts";

export interface TaskRow {
  task: Task;
  number: number;
  state: TaskState;
  running: boolean;
  run?: Pick<RunRecord, "status" | "current_phase" | "pending_approval">;
}

export function rowOf(directory: TaskDirectory, task: Task = directory.readTask()): TaskRow {
  const run = directory.readRun();
  const state = stateOf(directory, task, run);
  return {
    task,
    number: directory.number,
    state,
    running: state.name === "running",
    run: run && {
      status: run.status,
      current_phase: run.current_phase,
      pending_approval: run.pending_approval,
    },
  };
}
