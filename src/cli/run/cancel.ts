import { setTimeout as sleep } from "node:timers/promises";
import type { TaskDirectory } from "../../task/directory.ts";
import { holdRunLock, isRunning, requestCancel } from "../../task/run-lock.ts";
import { stateOf } from "../../task/state/read-state.ts";
import { TaskStore } from "../../task/store.ts";
import { projectRootOf } from "../project-root.ts";
import { openForReading } from "../task/row.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";

/** Reads no config, so that a mistake in it cannot keep a run going. */
export async function cancel(
  options: GlobalOptions & { wait?: boolean },
  reference: string,
): Promise<number> {
  const task = new TaskStore(projectRootOf(options)).find(reference);
  if (!(await cancelKilledRun(task))) requestCancel(task);
  while (options.wait && isRunning(task)) await sleep(100);
  const stopped = !isRunning(task);
  if (options.json) printJson({ task_id: task.id, stopped });
  else print(stopped ? `Task ${task.name} has stopped.` : `Task ${task.name} has been asked to stop.`);
  return 0;
}

/** False unless the run was killed, and has left workers behind. */
async function cancelKilledRun(task: TaskDirectory): Promise<boolean> {
  if (isRunning(task) || stateOf(task).name !== "interrupted") return false;
  const [{ stopLeftWorkers }, { cancelIdle }, project] = await Promise.all([
    import("../../run/left-workers.ts"),
    import("../../run/answer-gate.ts"),
    openForReading(task.projectRoot),
  ]);
  const lock = holdRunLock(task);
  try {
    if ((await stopLeftWorkers(task, project)) === 0) return false;
    cancelIdle(task);
    return true;
  } finally {
    lock.release();
  }
}
