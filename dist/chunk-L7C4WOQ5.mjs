import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  placesOfTask,
  verifiersOfTask
} from "./chunk-4YPOZGYL.mjs";
import {
  verifyCommit
} from "./chunk-STTGYRCR.mjs";
import {
  TaskBranch
} from "./chunk-HAMYRP2H.mjs";
import {
  nameOf
} from "./chunk-HKG4DLPG.mjs";
import {
  parsePlan
} from "./chunk-OAMQM6KZ.mjs";
import {
  compilePlan,
  finalVerifiers,
  formatProblems
} from "./chunk-NTTH742G.mjs";
import {
  openEventLog
} from "./chunk-BPDUPDTJ.mjs";
import {
  cutsFile,
  isPlanTask,
  planCopy
} from "./chunk-7S2YL4QZ.mjs";
import {
  placesOf
} from "./chunk-KA44CF7M.mjs";
import {
  recordFinalCheck
} from "./chunk-GKWGKTRF.mjs";
import {
  holdRunLock
} from "./chunk-SODVN6UM.mjs";
import {
  UserError
} from "./chunk-ZNM2KSEE.mjs";

// src/run/verify-task.ts
import { join } from "node:path";
async function verifyTask(task, host) {
  const { project, config } = host;
  const lock = holdRunLock(task);
  try {
    const record = task.readRun();
    if (!record)
      throw new UserError(`Task ${task.name} has never been run.`, `Start it with: vibe run ${task.number}`);
    const verifiers = isPlanTask(task) ? await verifiersOfPlan(task, record, host) : verifiersOfTask(task);
    const { branch: name } = task.readTask();
    if (name && !await project.commitOf(`refs/heads/${name}`)) {
      throw new UserError(
        `The branch ${name} is not in this repository.`,
        "Fetch it, and check it out once."
      );
    }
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
