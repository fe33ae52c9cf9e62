import { UserError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord, Task } from "../task/documents/schemas.ts";
import { stateOf } from "../task/state/read-state.ts";
import type { TaskState } from "../task/state/state.ts";
import type { SyncedFacts } from "../task/synced/facts.ts";
import { stepsOf } from "../task/view.ts";
import type { Doubt } from "./figures.ts";
import { statusAfterMerge } from "./landings.ts";
import { type ReadyStanding, standingsOf } from "./ready-tasks.ts";
import { unlessUnreadable } from "./unreadable.ts";

export interface TaskRow {
  task: Task;
  number: number;
  /** Of its directory. Unlike the number, no other task has it. */
  name: string;
  state: TaskState;
  /** Why a `ready` task is not green, or a `blocked` one is red. */
  doubt?: Doubt;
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

/** Without `standing`, it is what the task's own files say. */
export function rowOf(
  directory: TaskDirectory,
  stored: Task = directory.readTask(),
  { merged, doubt }: ReadyStanding = {},
): TaskRow {
  const task = { ...stored, status: statusAfterMerge(stored, merged !== undefined) };
  const run = directory.readRun();
  return rowFrom(directory, task, run, stateOf(directory, task, run), doubt);
}

export function rowFrom(
  directory: TaskDirectory,
  task: Task,
  run: RunRecord | undefined,
  state: TaskState,
  doubt: Doubt | undefined,
): TaskRow {
  return {
    task,
    number: directory.number,
    name: directory.name,
    state,
    doubt: state.name === "ready" ? doubt : failureIn(directory, state),
    running: state.name === "running",
    synced: directory.synced,
    run: run && {
      status: run.status,
      current_phase: run.current_phase,
      pending_approval: run.pending_approval,
    },
  };
}

/** It waits for a person either way, but a list has to tell a failure from a question. */
function failureIn(directory: TaskDirectory, { name }: TaskState): Doubt | undefined {
  const steps = name === "blocked" ? unlessUnreadable(() => stepsOf(directory)) : undefined;
  return steps?.some(({ status }) => status === "failed") ? "failed_step" : undefined;
}

/**
 * A list's rows, in the order of `directories`. A task that was merged is done.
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
  const readable = entries.filter((entry) => "task" in entry);
  const standings = readable.some(({ task }) => task.status === "ready")
    ? await standingsOf(typeof project === "function" ? await project() : project, readable)
    : undefined;
  return entries.flatMap((entry) => {
    if ("error" in entry) return entry;
    const { directory, task } = entry;
    const standing = standings?.get(directory.name);
    const status = statusAfterMerge(task, standing?.merged !== undefined);
    return isWanted({ ...task, status })
      ? orUnreadable(directory, () => rowOf(directory, task, standing))
      : [];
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
