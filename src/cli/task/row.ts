import { Repository, vibeIdentity } from "../../git/repository.ts";
import { mergedTasks } from "../../history/merged-tasks.ts";
import { rowOf, type TaskRow } from "../../history/task-row.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";

const maxTitleLength = 80;

/** The names of those whose pull request was merged. It starts git, so it is asked only once a task is ready. */
export async function mergedAmong(directories: readonly TaskDirectory[], root: string): Promise<Set<string>> {
  // Nothing is committed, so git need not be asked who the user is.
  return mergedTasks(await Repository.open(root, { env: process.env, identity: vibeIdentity }), directories);
}

/** The task's status, and what its run is doing or waiting for. */
export function statusText({ task, run, running }: TaskRow): string {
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
    print(`Run it with: vibe run ${directory.reference}`);
  }
}
