import type { RunRecord, Task } from "../store/documents.ts";
import { isRunning } from "../store/run-lock.ts";
import type { TaskDirectory } from "../store/task-directory.ts";
import { type GlobalOptions, print, printJson } from "./terminal.ts";

export interface TaskRow {
  task: Task;
  number: number;
  running: boolean;
  run?: Pick<RunRecord, "status" | "current_phase" | "pending_approval">;
}

export function rowOf(directory: TaskDirectory): TaskRow {
  const run = directory.readRun();
  return {
    task: directory.readTask(),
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

/** The task's status, and what its run is doing or waiting for. */
export function stateOf({ task, run, running }: TaskRow): string {
  if (run?.status === "running")
    return `${task.status} (${running ? "running" : "interrupted in"} ${run.current_phase})`;
  if (run?.status !== "paused") return task.status;
  return `${task.status} (${run.pending_approval ? `approve the ${run.pending_approval}` : "paused"})`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function announceTask(directory: TaskDirectory, { json }: GlobalOptions): void {
  if (json) printJson(rowOf(directory));
  else {
    print(`Added task ${directory.number}, in .vibe/tasks/${directory.name}`);
    print(`Run it with: vibe run ${directory.number}`);
  }
}
