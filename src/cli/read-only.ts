import { ReadOnlyTask, type TaskChange } from "../task/synced/way-on.ts";

const changes: Partial<Record<string, TaskChange>> = {
  run: "resume",
  dispatch: "resume",
  cancel: "cancel",
  approve: "approve",
  reject: "reject",
  answer: "answer",
  fix: "fix",
  verify: "verify",
  discard: "discard",
  pr: "publish",
};

/** Has the refusal to change a synced task name this command's own comment. Other errors stay as they are. */
export function refusalOf(command: string, error: unknown): unknown {
  return error instanceof ReadOnlyTask
    ? new ReadOnlyTask(error.task, changes[command], error.imported)
    : error;
}
