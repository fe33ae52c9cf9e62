import { Repository } from "../git/repository.ts";
import { statusOf } from "../history/landings.ts";
import { mergedTasks } from "../history/merged-tasks.ts";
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

const maxTitleLength = 80;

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

/** Turns to done the rows, one for each directory, whose pull request was merged. Only a ready task starts git. */
export async function markMerged(
  directories: readonly TaskDirectory[],
  rows: readonly ({ task: Task } | { error: string })[],
): Promise<void> {
  const ready = directories.flatMap((directory, index) => {
    const row = rows[index];
    return row && "task" in row && row.task.status === "ready" ? { directory, task: row.task } : [];
  });
  if (!ready[0]) return;
  const project = await Repository.open(ready[0].directory.projectRoot, { env: process.env });
  const merged = await mergedTasks(project, directories);
  for (const { directory, task } of ready) task.status = statusOf(task, merged.has(directory.name));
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

export function shortened(title: string): string {
  const characters = [...title];
  return characters.length > maxTitleLength ? `${characters.slice(0, maxTitleLength - 1).join("")}…` : title;
}

export function announceTask(directory: TaskDirectory, { json }: GlobalOptions): void {
  if (json) printJson(rowOf(directory));
  else {
    print(`Added task ${directory.number}, in .vibe/tasks/${directory.name}`);
    print(`Run it with: vibe run ${directory.number}`);
  }
}
