import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, requestCancel } from "../../task/run-lock.ts";
import { TaskStore } from "../../task/store.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";

/** Reads no config, so that a mistake in it cannot keep a run going. */
export async function cancel(
  options: GlobalOptions & { wait?: boolean },
  reference: string,
): Promise<number> {
  const task = new TaskStore(projectRootOf(options)).find(reference);
  requestCancel(task);
  while (options.wait && isRunning(task)) await sleep(100);
  const stopped = !isRunning(task);
  if (options.json) printJson({ task_id: task.id, stopped });
  else print(stopped ? `Task ${task.name} has stopped.` : `Task ${task.name} has been asked to stop.`);
  return 0;
}
