import { join } from "node:path";
import { verifyCommit } from "../evidence/final-check.ts";
import { withDetectedCommands } from "../evidence/own-commands.ts";
import { TaskBranch } from "../pipeline/workspace/task-branch.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { openEventLog } from "../task/events/event-log.ts";
import { type FinalCheck, recordFinalCheck } from "../task/records/verify-file.ts";
import { holdRunLock } from "../task/run-lock.ts";
import { contextWithoutAgents, type Host } from "./host/host.ts";
import { placesOfTask } from "./kinds/issue/run-task.ts";
import { kindOf } from "./kinds/kinds.ts";
import { requireLastRun } from "./run-record.ts";

/** Runs the final check afresh on the task's branch as it is now. No agent starts, and no code changes. */
export async function verifyTask(task: TaskDirectory, host: Host): Promise<FinalCheck> {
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
    const base = ownBase ?? (await branch.base());
    const { checkouts, baselines } = await placesOfTask(task, host);
    const place = { project, base, path: join(checkouts, `${branch.label}--check`), baselines };
    // A plan that has verifiers has said what to run.
    const checking = verifiers.some(({ matchersDecide }) => matchersDecide)
      ? context
      : await withDetectedCommands(place, context);
    return recordFinalCheck(task, await verifyCommit(await branch.tip(), verifiers, place, checking));
  } finally {
    lock.release();
  }
}
