import { randomUUID } from "node:crypto";
import { UserError } from "../errors.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord } from "../task/documents/schemas.ts";
import { runRecordSchema } from "../task/documents/schemas.ts";

export function newRecord(
  task: TaskDirectory,
  start: Pick<RunRecord, "current_phase" | "profile">,
): RunRecord {
  const now = new Date().toISOString();
  const identity = { run_id: randomUUID(), task_id: task.id };
  return runRecordSchema.parse({
    ...identity,
    ...start,
    started_at: now,
    updated_at: now,
    status: "running",
  });
}

export function requireLastRun(task: TaskDirectory): RunRecord {
  const record = task.readRun();
  if (record) return record;
  throw new UserError(`Task ${task.name} has never been run.`, `Start it with: vibe run ${task.reference}`);
}
