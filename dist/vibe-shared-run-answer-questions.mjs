import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  stateInTerminal
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  addRemark,
  awaitsAnswer
} from "./vibe-shared-task-records-questions-file.mjs";
import {
  holdRunLock,
  stateOf
} from "./vibe-shared-files-lock.mjs";
import {
  recordStopReason
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/run/answer-questions.ts
function answerQuestions(task, { by, text }) {
  if (text.trim() === "") throw new UserError("The answer is empty.", "Say what you have decided.");
  const state = stateOf(task);
  const lock = holdRunLock(task);
  try {
    const record = task.readRun();
    if (!record || state.name !== "questions")
      throw new UserError(`Task ${task.name} is not waiting for an answer.`, stateInTerminal(task, state));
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

export {
  answerQuestions
};
