import { Repository, vibeIdentity } from "../../git/repository.ts";
import { doubtTexts } from "../../history/figures.ts";
import { rowOf, type TaskRow } from "../../history/task-row.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { states } from "../../task/state/state.ts";
import { type SyncedFacts, syncedText } from "../../task/synced/facts.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";

const maxTitleLength = 80;

export function openForReading(root: string): Promise<Repository> {
  // Nothing is committed, so git need not be asked who the user is.
  return Repository.open(root, { env: process.env, identity: vibeIdentity });
}

/** The task's status, what its run is doing or waiting for, and whether it is synced. */
export function statusText(row: TaskRow): string {
  return withSynced(ownStatusText(row), row.synced);
}

export function withSynced(status: string, synced: SyncedFacts | undefined): string {
  return synced ? `${status} [${syncedText(synced)}]` : status;
}

function ownStatusText({ task, run, state, doubt }: TaskRow): string {
  if (doubt && state.name === "ready") return `${task.status} (${doubtTexts[doubt]})`;
  if (state.name === "running") return `${task.status} (running ${state.phase})`;
  if (state.name === "gate") return `${task.status} (approve the ${state.gate})`;
  if (state.name === "interrupted") return `${task.status} (interrupted in ${run?.current_phase})`;
  if (state.name === "regressed") return `${task.status} (the final check is red)`;
  if (state.name === "ready_with_concerns") return `${task.status} (with concerns)`;
  return states[state.name].run === "paused" ? `${task.status} (paused)` : task.status;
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
