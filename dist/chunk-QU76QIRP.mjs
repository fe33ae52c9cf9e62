import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  placesOfTask,
  verifiersOfTask
} from "./chunk-G4ASWBBB.mjs";
import {
  compilePlan,
  finalVerifiers
} from "./chunk-DZ7XRQNU.mjs";
import {
  TaskBranch
} from "./chunk-43LAV24C.mjs";
import {
  verifyCommit
} from "./chunk-GU6SOSY3.mjs";
import {
  nameOf
} from "./chunk-HKG4DLPG.mjs";
import {
  parsePlan
} from "./chunk-2RJIOO3K.mjs";
import {
  formatProblems
} from "./chunk-WEMFQRCK.mjs";
import {
  openEventLog
} from "./chunk-2VX5OLZZ.mjs";
import {
  cutsFile,
  isPlanTask,
  planCopy,
  recordFinalCheck
} from "./chunk-P6XA3M7W.mjs";
import {
  placesOf
} from "./chunk-KA44CF7M.mjs";
import {
  holdRunLock
} from "./chunk-VTKWRXYF.mjs";
import {
  UserError
} from "./chunk-QUPSUDID.mjs";

// src/run/verify-task.ts
import { join } from "node:path";
async function verifyTask(task, host) {
  const { project, config } = host;
  const lock = holdRunLock(task);
  try {
    const record = task.readRun();
    if (!record)
      throw new UserError(
        `Task ${task.name} has never been run.`,
        `Start it with: vibe run ${task.reference}`
      );
    const verifiers = isPlanTask(task) ? await verifiersOfPlan(task, record, host) : verifiersOfTask(task);
    const { branch: name } = task.readTask();
    if (name && !await project.git(["for-each-ref", `refs/heads/${name}`, `refs/remotes/origin/${name}`]))
      throw new UserError(`The branch ${name} is not in this repository.`, "Fetch it from origin.");
    const branch = await TaskBranch.open(project, task, { config, withWorktree: false });
    await branch.checkpoint("vibe: checkpoint");
    const log = openEventLog(task, record.run_id, config);
    const context = {
      ...host,
      emit: (event) => {
        const envelope = log.append(event);
        host.onEvent?.(envelope, task);
      },
      checkpoint: async () => {
      },
      assertWithinBudget: () => {
      }
    };
    const base = isPlanTask(task) && task.read(cutsFile)?.base || await branch.base();
    const path = join((await placesOfTask(task, host)).checkouts, `${branch.label}--check`);
    const check = await verifyCommit(await branch.tip(), verifiers, { project, base, path }, context);
    recordFinalCheck(task, check);
    return check;
  } finally {
    lock.release();
  }
}
async function verifiersOfPlan(task, record, { project, config, env }) {
  const path = join(task.path, planCopy);
  const { plan, errors } = parsePlan(task.readText(planCopy) ?? "", path, () => "Brief");
  if (!plan) throw new UserError(formatProblems(path, errors));
  const places = placesOf(env, await nameOf(project), record.run_id, record.started_at);
  return finalVerifiers(
    compilePlan(plan, {
      config,
      reportsDirectory: places.artifacts,
      tracker: join(places.run, "tracker.md")
    })
  );
}

export {
  verifyTask
};
