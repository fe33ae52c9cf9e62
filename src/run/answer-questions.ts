import { UserError } from "../errors.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { addRemark, awaitsAnswer } from "../task/records/questions-file.ts";
import { recordStopReason } from "../task/records/status-file.ts";
import { holdRunLock } from "../task/run-lock.ts";
import { stateOf } from "../task/state/read-state.ts";
import { stateInTerminal } from "./kinds/kinds.ts";

/** Records a person's answer to the workers' questions. It resumes nothing, and is refused while the task runs. */
export function answerQuestions(task: TaskDirectory, { by, text }: { by: string; text: string }): void {
  if (text.trim() === "") throw new UserError("The answer is empty.", "Say what you have decided.");
  // Read first: once the lock is ours, a run that has died looks alive.
  const state = stateOf(task);
  const lock = holdRunLock(task);
  try {
    const record = task.readRun();
    if (!record || state.name !== "questions")
      throw new UserError(`Task ${task.name} is not waiting for an answer.`, stateInTerminal(task, state));
    // An earlier release kept the questions only as the reason for the pause.
    if (!awaitsAnswer(task))
      addRemark(task, { kind: "question", by: "agent", text: record.last_error ?? "" });
    addRemark(task, { kind: "answer", by, text });
    recordStopReason(task, "answered");
    task.writeRun({ ...record, last_error: null });
    task.appendProgress(`${by} answered: ${text}`);
  } finally {
    lock.release();
  }
}
