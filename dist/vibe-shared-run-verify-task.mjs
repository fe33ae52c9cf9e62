import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  contextWithoutAgents
} from "./vibe-shared-cli-open-project.mjs";
import {
  TaskBranch,
  kindOf,
  placesOfTask
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  verifyCommit,
  withDetectedCommands
} from "./vibe-shared-checkout-remove.mjs";
import {
  openEventLog,
  requireLastRun
} from "./vibe-shared-checkout-checkout.mjs";
import {
  holdRunLock,
  recordFinalCheck
} from "./vibe-shared-files-lock.mjs";

// src/run/verify-task.ts
import { join } from "node:path";
async function verifyTask(task, host) {
  const { project, config, warn } = host;
  const lock = holdRunLock(task);
  try {
    const record = requireLastRun(task);
    const { verifiers, base: ownBase } = await kindOf(task).finalCheck(task, host);
    const branch = await TaskBranch.open(project, task, { config, warn, withWorktree: false });
    await branch.commitManualEdits();
    const log = openEventLog(task, record.run_id, config);
    const context = contextWithoutAgents(host, (event) => {
      const envelope = log.append(event);
      host.onEvent?.(envelope, task);
    });
    const base = ownBase ?? await branch.base();
    const { checkouts, baselines } = await placesOfTask(task, host);
    const place = { project, base, path: join(checkouts, `${branch.label}--check`), baselines };
    const checking = verifiers.some(({ matchersDecide }) => matchersDecide) ? context : await withDetectedCommands(place, context);
    return recordFinalCheck(task, await verifyCommit(await branch.tip(), verifiers, place, checking));
  } finally {
    lock.release();
  }
}

export {
  verifyTask
};
