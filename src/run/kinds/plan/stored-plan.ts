import { join, resolve } from "node:path";
import { UserError } from "../../../errors.ts";
import type { DispatchPlan } from "../../../plan/file/dispatch-plan.ts";
import { formatProblems } from "../../../plan/file/problems.ts";
import { parsePlan } from "../../../plan/file/read-plan.ts";
import { redactionMark } from "../../../process/redact.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import { planCopy } from "../../../task/records/status-file.ts";
import { briefsFile } from "./command-file.ts";

/** The task's copy of its plan, for its verifiers and settings. Its briefs are placeholders. */
export function storedRules(task: TaskDirectory): DispatchPlan {
  return parseCopy(task, () => "Brief");
}

/** The task's copy of its plan, if its cuts can be run from that just as they were written. */
export function storedPlan(task: TaskDirectory): DispatchPlan {
  const briefs = new Map(
    task.read(briefsFile)?.briefs.map(({ path, text }) => [resolve(task.path, path), text]),
  );
  const plan = parseCopy(task, (path) => briefs.get(path) ?? redactionMark);
  if (!JSON.stringify(plan).includes(redactionMark)) return plan;
  throw new UserError(
    "Vibe's copy of this plan lacks a brief, or had a secret taken out, so its cuts cannot be run from here.",
    'Use "Re-run failed jobs" on the workflow run that opened this pull request.',
  );
}

function parseCopy(task: TaskDirectory, readBrief: (path: string) => string): DispatchPlan {
  const path = join(task.path, planCopy);
  const { plan, errors } = parsePlan(task.readText(planCopy) ?? "", path, readBrief);
  if (!plan) throw new UserError(formatProblems(path, errors));
  return { ...plan, name: task.readTask().title };
}
