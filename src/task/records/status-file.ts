import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

/** State that `run.json` has no key for. A task without the file is an issue's, and has never stopped early. */
export const statusFile = ownFile("status.json", "status", {
  /** The name of its kind of run. */
  kind: z.string(),
  /** Why the last run stopped, as the name of a state. */
  stop_reason: z.string().nullable().default(null),
  /** While an outage has the run paused. */
  outage: z
    .object({
      /** How many there have been since a phase or a subtask was last finished. */
      count: z.int(),
      /** When the run may go on unasked. */
      resume_at: z.iso.datetime().nullable(),
    })
    .optional(),
});

export type OutageRecord = ReturnType<typeof statusFile.parse>["outage"];

/** A plan's own copy of its file. */
export const planCopy = "plan.dispatch.toml";

export function kindNameOf(task: TaskDirectory): string {
  // The first release stored no kind, and only its plans have this copy.
  return task.read(statusFile)?.kind ?? (task.readText(planCopy) === undefined ? "issue" : "plan");
}

export function recordStopReason(
  task: TaskDirectory,
  stop_reason: string | null,
  outage?: OutageRecord,
): void {
  const stored = task.read(statusFile);
  if (stop_reason !== (stored?.stop_reason ?? null) || outage)
    task.write(statusFile, { ...stored, kind: kindNameOf(task), stop_reason, outage });
}
