import type { Base } from "../../../checkout/create.ts";
import type { DispatchPlan } from "../../../plan/file/dispatch-plan.ts";
import { writePlanCopy } from "../../../plan/records/plan-copy.ts";
import { unstartedCuts } from "../../../plan/run/resume.ts";
import { branchNameOf } from "../../../task/branch-name.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import type { RunRecord } from "../../../task/documents/schemas.ts";
import { cutsFile } from "../../../task/records/cuts-file.ts";
import { statusDuring } from "../../../task/state/state.ts";
import type { Host } from "../../host/host.ts";
import { newRecord } from "../../run-record.ts";

/** The last run's record, or a first one. */
export function recordToRun(task: TaskDirectory): RunRecord {
  const profile = { phases: ["build" as const], research: false, critique: false, full_spec: false };
  return task.readRun() ?? newRecord(task, { current_phase: "build", profile });
}

/** Fixes the run's id and its base before any cut starts, for hosts that have to agree on them. */
export async function markBegun(
  plan: DispatchPlan,
  task: TaskDirectory,
  base: Base,
  { project }: Host,
): Promise<void> {
  const branch = branchNameOf(task);
  const updated_at = new Date().toISOString();
  task.writeRun({ ...recordToRun(task), status: "running", last_error: null, updated_at });
  task.updateTask({ branch, status: statusDuring.build });
  if (task.read(cutsFile)) return;
  task.write(cutsFile, { base, cuts: unstartedCuts(plan) });
  writePlanCopy(task, plan);
  await project.setBranch(branch, base.commit);
}
