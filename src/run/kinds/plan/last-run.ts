import { realpathSync } from "node:fs";
import type { DispatchPlan } from "../../../plan/file/dispatch-plan.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import type { RunRecord } from "../../../task/documents/schemas.ts";
import { plannedCuts } from "../../../task/records/cuts-file.ts";
import { kindNameOf, planCopy } from "../../../task/records/status-file.ts";
import type { TaskStore } from "../../../task/store.ts";
import { commandFile } from "./command-file.ts";

export interface RecordedRun {
  task: TaskDirectory;
  record: RunRecord;
}

/** The runs of every plan, the one that was last at work first. */
export function planRuns(store: TaskStore): RecordedRun[] {
  return store
    .list()
    .flatMap((task) => {
      const record = kindNameOf(task) === "plan" ? task.readRun() : undefined;
      return record ? { task, record } : [];
    })
    .sort((a, b) => Date.parse(b.record.updated_at) - Date.parse(a.record.updated_at));
}

/** The same by whichever path or link the file is given. */
export function planFileOf({ path }: DispatchPlan): string {
  try {
    return realpathSync(path);
  } catch {
    // A pipe, as from `<(…)`, has no real path.
    return path;
  }
}

/** A name does not say so: resuming another plan's run would discard its settled cuts. */
export function isRunOf(plan: DispatchPlan, task: TaskDirectory): boolean {
  const file = task.read(commandFile)?.file;
  if (file === undefined) return task.readText(planCopy) === task.clean(plan.text);
  if (file !== task.clean(planFileOf(plan))) return false;
  // The file may since have been given over to another plan.
  const ids = new Set(plannedCuts(task).map(({ cut_id }) => cut_id));
  return ids.size === 0 || plan.cuts.some(({ id }) => ids.has(id));
}
