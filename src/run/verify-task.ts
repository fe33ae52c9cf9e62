import { join } from "node:path";
import { UserError } from "../errors.ts";
import { type OwnedVerifier, verifyCommit } from "../evidence/final-check.ts";
import { nameOf } from "../git/origin.ts";
import { verifiersOfTask } from "../pipeline/phases/check.ts";
import { TaskBranch } from "../pipeline/workspace/task-branch.ts";
import { formatProblems } from "../plan/file/problems.ts";
import { parsePlan } from "../plan/file/read-plan.ts";
import { compilePlan, finalVerifiers } from "../plan/run/compile-plan.ts";
import { placesOf } from "../scheduler/places.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { RunRecord } from "../task/documents/schemas.ts";
import { openEventLog } from "../task/events/event-log.ts";
import { cutsFile } from "../task/records/cuts-file.ts";
import { kindNameOf, planCopy } from "../task/records/status-file.ts";
import { type FinalCheck, recordFinalCheck } from "../task/records/verify-file.ts";
import type { RunContext } from "../task/run-context.ts";
import { holdRunLock } from "../task/run-lock.ts";
import type { Host } from "./host/host.ts";
import { placesOfTask } from "./kinds/issue/run-task.ts";

/** Runs the final check afresh on the task's branch as it is now. No agent starts, and no code changes. */
export async function verifyTask(task: TaskDirectory, host: Host): Promise<FinalCheck> {
  const { project, config } = host;
  const lock = holdRunLock(task);
  try {
    const record = task.readRun();
    if (!record)
      throw new UserError(
        `Task ${task.name} has never been run.`,
        `Start it with: vibe run ${task.reference}`,
      );
    const verifiers =
      kindNameOf(task) === "plan" ? await verifiersOfPlan(task, record, host) : verifiersOfTask(task);
    const { branch: name } = task.readTask();
    if (name && !(await project.git(["for-each-ref", `refs/heads/${name}`, `refs/remotes/origin/${name}`])))
      throw new UserError(`The branch ${name} is not in this repository.`, "Fetch it from origin.");
    const branch = await TaskBranch.open(project, task, { config, withWorktree: false });
    await branch.commitManualEdits();
    const log = openEventLog(task, record.run_id, config);
    const context: RunContext = {
      ...host,
      emit: (event) => {
        const envelope = log.append(event);
        host.onEvent?.(envelope, task);
      },
      checkpoint: async () => {},
      assertWithinBudget: () => {},
    };
    const base = (kindNameOf(task) === "plan" && task.read(cutsFile)?.base) || (await branch.base());
    const path = join((await placesOfTask(task, host)).checkouts, `${branch.label}--check`);
    const check = await verifyCommit(await branch.tip(), verifiers, { project, base, path }, context);
    recordFinalCheck(task, check);
    return check;
  } finally {
    lock.release();
  }
}

async function verifiersOfPlan(
  task: TaskDirectory,
  record: RunRecord,
  { project, config, env }: Host,
): Promise<OwnedVerifier[]> {
  const path = join(task.path, planCopy);
  // The briefs were not copied, and no verifier needs them.
  const { plan, errors } = parsePlan(task.readText(planCopy) ?? "", path, () => "Brief");
  if (!plan) throw new UserError(formatProblems(path, errors));
  const places = placesOf(env, await nameOf(project), record.run_id, record.started_at);
  return finalVerifiers(
    compilePlan(plan, {
      config,
      reportsDirectory: places.artifacts,
      tracker: join(places.run, "tracker.md"),
    }),
  );
}
