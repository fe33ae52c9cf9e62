import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  placesOfTask,
  verifiersOfTask
} from "./chunk-LZKBBXEN.mjs";
import {
  compilePlan,
  finalVerifiers
} from "./chunk-43BDXPTJ.mjs";
import {
  TaskBranch
} from "./chunk-MPLC6X26.mjs";
import {
  verifyCommit
} from "./chunk-3SKLJZU5.mjs";
import {
  nameOf
} from "./chunk-HKG4DLPG.mjs";
import {
  parsePlan
} from "./chunk-ZXR3NX7W.mjs";
import {
  formatProblems
} from "./chunk-WEMFQRCK.mjs";
import {
  openEventLog
} from "./chunk-PDG6ZP7M.mjs";
import {
  cutsFile,
  isPlanTask,
  planCopy,
  recordFinalCheck
} from "./chunk-KPTBPHPL.mjs";
import {
  placesOf
} from "./chunk-KA44CF7M.mjs";
import {
  holdRunLock
} from "./chunk-FXPQ2DLM.mjs";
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
