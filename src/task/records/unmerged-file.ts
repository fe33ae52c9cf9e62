import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

/** Work that was paid for and is on no branch, as a patch for each cut. No branch gets this file either. */
export const unmergedFile = ownFile("unmerged.json", "unmerged", {
  patches: z.record(z.string(), z.string()),
});

export function readUnmerged(task: TaskDirectory): Record<string, string | undefined> {
  return task.read(unmergedFile)?.patches ?? {};
}

/** An undefined patch is removed, and so is one that storing would redact. */
export function updateUnmerged(task: TaskDirectory, changes: Record<string, string | undefined>): void {
  const kept = Object.entries({ ...readUnmerged(task), ...changes }).flatMap(([id, patch]) =>
    patch && task.clean(patch) === patch ? [[id, patch] as const] : [],
  );
  if (kept.length === 0) task.remove(unmergedFile.name);
  else task.write(unmergedFile, { patches: Object.fromEntries(kept) });
}
