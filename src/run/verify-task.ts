import { join } from "node:path";
import { compilePlan, finalVerifiers } from "../dispatch/compile-plan.ts";
import { cutsFile } from "../dispatch/cuts-file.ts";
import { placesOf } from "../dispatch/places.ts";
import { formatProblems } from "../dispatch/plan/problems.ts";
import { parsePlan } from "../dispatch/plan/read-plan.ts";
import { UserError } from "../errors.ts";
import { nameOf } from "../git/origin.ts";
import { isPlanTask, planCopy } from "../history/task-view.ts";
import { verifiersOfTask } from "../pipeline/check.ts";
import { TaskBranch } from "../pipeline/task-branch.ts";
import type { RunRecord } from "../store/documents.ts";
import { openEventLog } from "../store/event-log.ts";
import type { RunContext } from "../store/run-context.ts";
import { holdRunLock } from "../store/run-lock.ts";
import type { TaskDirectory } from "../store/task-directory.ts";
import { type OwnedVerifier, verifyCommit } from "../verify/final-check.ts";
import { type FinalCheck, recordFinalCheck } from "../verify/verify-record.ts";
import type { Host } from "./host.ts";
import { placesOfTask } from "./run-task.ts";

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
    const verifiers = isPlanTask(task) ? await verifiersOfPlan(task, record, host) : verifiersOfTask(task);
    const { branch: name } = task.readTask();
    if (name && !(await project.git(["for-each-ref", `refs/heads/${name}`, `refs/remotes/origin/${name}`])))
      throw new UserError(`The branch ${name} is not in this repository.`, "Fetch it from origin.");
    const branch = await TaskBranch.open(project, task, { config, withWorktree: false });
    await branch.checkpoint("vibe: checkpoint");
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
    const base = (isPlanTask(task) && task.read(cutsFile)?.base) || (await branch.base());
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
