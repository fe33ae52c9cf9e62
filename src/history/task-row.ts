import { UserError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord, Task } from "../task/documents/schemas.ts";
import { stateOf } from "../task/state/read-state.ts";
import type { TaskState } from "../task/state/state.ts";
import type { SyncedFacts } from "../task/synced/facts.ts";
import { statusAfterMerge } from "./landings.ts";
import { mergedTasks } from "./merged-tasks.ts";

export interface TaskRow {
  task: Task;
  number: number;
  /** Of its directory. Unlike the number, no other task has it. */
  name: string;
  state: TaskState;
  running: boolean;
  /** Only for a read-only copy, which `vibe sync` fetched. */
  synced?: SyncedFacts;
  run?: Pick<RunRecord, "status" | "current_phase" | "pending_approval">;
}

export interface UnreadableRow {
  id: string;
  number: number;
  name: string;
  error: string;
}

export function rowOf(directory: TaskDirectory, task: Task = directory.readTask()): TaskRow {
  const run = directory.readRun();
  return rowFrom(directory, task, run, stateOf(directory, task, run));
}

export function rowFrom(
  directory: TaskDirectory,
  task: Task,
  run: RunRecord | undefined,
  state: TaskState,
): TaskRow {
  return {
    task,
    number: directory.number,
    name: directory.name,
    state,
    running: state.name === "running",
    synced: directory.synced,
    run: run && {
      status: run.status,
      current_phase: run.current_phase,
      pending_approval: run.pending_approval,
    },
  };
}

/**
 * A list's rows, in the order of `directories`. A task whose pull request was merged is done.
 * `project` may be a function, which is called only if git has to be asked.
 */
export async function rowsOf(
  directories: readonly TaskDirectory[],
  project: Repository | (() => Promise<Repository>),
  isWanted: (task: Task) => boolean = () => true,
): Promise<(TaskRow | UnreadableRow)[]> {
  const entries = directories.map((directory) =>
    orUnreadable(directory, () => ({ directory, task: directory.readTask() })),
  );
  const hasReady = entries.some((entry) => "task" in entry && entry.task.status === "ready");
  const merged = hasReady
    ? await mergedTasks(typeof project === "function" ? await project() : project, directories)
    : new Set<string>();
  return entries.flatMap((entry) => {
    if ("error" in entry) return entry;
    const { directory } = entry;
    const task = { ...entry.task, status: statusAfterMerge(entry.task, merged.has(directory.name)) };
    return isWanted(task) ? orUnreadable(directory, () => rowOf(directory, task)) : [];
  });
}

function orUnreadable<T>({ id, number, name }: TaskDirectory, read: () => T): T | UnreadableRow {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { id, number, name, error: error.message };
  }
}
