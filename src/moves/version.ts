import { UserError } from "../errors.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { verifyFile } from "../task/records/verify-file.ts";

/** Differs once the task waits for something else, so that nobody approves what they have not seen. */
export function versionOfTask(task: TaskDirectory): string {
  return `${task.readRun()?.updated_at} ${task.read(verifyFile)?.finished_at}`;
}

export function assertUnchanged(task: TaskDirectory, seen: string): void {
  if (versionOfTask(task) !== seen)
    throw new UserError(
      "The task has changed meanwhile, so nothing was done.",
      "Read it again, then choose.",
    );
}
