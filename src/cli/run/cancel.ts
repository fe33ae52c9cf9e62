import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, requestCancel } from "../../task/run-lock.ts";
import { openProject } from "../open-project.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";

export async function cancel(
  options: GlobalOptions & { wait?: boolean },
  reference: string,
): Promise<number> {
  const { store, signal } = await openProject(options.project ?? ".");
  const task = store.find(reference);
  requestCancel(task);
  while (options.wait && !signal.aborted && isRunning(task)) await sleep(100);
  const stopped = !isRunning(task);
  if (options.json) printJson({ task_id: task.id, stopped });
  else print(stopped ? `Task ${task.name} has stopped.` : `Task ${task.name} has been asked to stop.`);
  return 0;
}
