import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ownFile
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  number,
  object,
  string
} from "./vibe-shared-config-phases.mjs";

// src/task/records/questions-file.ts
var remarkSchema = object({
  /** A `raised` question is a worker's whose phase has yet to end. Nobody has been asked it. A `request` led to the question after it. */
  kind: _enum(["request", "raised", "question", "answer"]),
  /** A role's label, or a person. */
  by: string(),
  text: string()
});
var shape = {
  /** Oldest first. */
  remarks: array(remarkSchema).default([]),
  /** While questions wait on GitHub: the id of the last comment before them. */
  after_comment: number().nullable().default(null)
};
var questionsFile = ownFile("questions.json", "questions", shape);
function readQuestions(task) {
  return task.read(questionsFile) ?? { remarks: [], after_comment: null };
}
function updateQuestions(task, changes) {
  task.write(questionsFile, { ...readQuestions(task), ...changes });
}
function addRemark(task, remark) {
  updateQuestions(task, { remarks: withRemark(readQuestions(task).remarks, remark) });
}
function withRemark(remarks, remark) {
  const since = remarks.slice(remarks.findLastIndex(({ kind }) => kind !== remark.kind) + 1);
  const isKnown = since.some(({ by, text }) => by === remark.by && text === remark.text);
  return isKnown ? [...remarks] : [...remarks, remark];
}
function openQuestionsIn(remarks) {
  const since = remarks.slice(remarks.findLastIndex(({ kind }) => kind === "answer") + 1);
  return since.filter(({ kind }) => kind === "question");
}
function awaitsAnswer(task) {
  return openQuestionsIn(readQuestions(task).remarks).length > 0;
}

export {
  readQuestions,
  updateQuestions,
  addRemark,
  openQuestionsIn,
  awaitsAnswer
};
