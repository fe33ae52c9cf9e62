import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

export const maxPatchBytes = 2_000_000;
/** Of a patch in a prompt. */
export const maxShownBytes = 40_000;

/** Work that was paid for and is on no branch, as a patch for each cut. No branch gets this file either. */
export const unmergedFile = ownFile("unmerged.json", "unmerged", {
  patches: z.record(z.string(), z.string()),
  /** Of workers that a pause stopped. Empty where the work is still in the user's own checkout. */
  unfinished: z.record(z.string(), z.string()).optional(),
});

export function readUnmerged(task: TaskDirectory): Record<string, string | undefined> {
  return task.read(unmergedFile)?.patches ?? {};
}

/** An undefined patch is removed, and so is one that storing would redact. */
export function updateUnmerged(task: TaskDirectory, changes: Record<string, string | undefined>): void {
  const kept = Object.entries({ ...readUnmerged(task), ...changes }).flatMap(([id, patch]) =>
    patch && task.clean(patch) === patch ? [[id, patch] as const] : [],
  );
  store(task, Object.fromEntries(kept), readUnfinished(task));
}

export function readUnfinished(task: TaskDirectory): Record<string, string> {
  return task.read(unmergedFile)?.unfinished ?? {};
}

/** An undefined patch is removed. */
export function updateUnfinished(task: TaskDirectory, changes: Record<string, string | undefined>): void {
  const kept = Object.entries({ ...readUnfinished(task), ...changes }).flatMap(([id, patch]) =>
    patch === undefined ? [] : [[id, patch] as const],
  );
  store(task, task.read(unmergedFile)?.patches ?? {}, Object.fromEntries(kept));
}

function store(
  task: TaskDirectory,
  patches: Record<string, string>,
  unfinished: Record<string, string>,
): void {
  if (Object.keys(unfinished).length > 0) task.write(unmergedFile, { patches, unfinished });
  else if (Object.keys(patches).length > 0) task.write(unmergedFile, { patches });
  else task.remove(unmergedFile.name);
}
