import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ownFile
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  boolean,
  gateSchema,
  number,
  object,
  string
} from "./vibe-shared-config-phases.mjs";

// src/task/records/answer-file.ts
var answerFile = ownFile("answer.json", "answer", {
  run_id: string(),
  text: string(),
  commit: string().regex(/^[0-9a-f]+$/)
});
function answerOf(task, runId) {
  const stored = task.read(answerFile);
  return stored?.run_id === runId ? stored : void 0;
}

// src/task/records/requests-file.ts
var threadSchema = object({
  /** Of its first comment. */
  id: number(),
  path: string(),
  /** Null for a comment on the whole file. */
  lines: object({ start: number(), end: number() }).nullable(),
  /** `LEFT` lines are those of the base. */
  side: _enum(["LEFT", "RIGHT"]),
  /** The commit that the line numbers are of. */
  commit: string().regex(/^[0-9a-f]+$/),
  hunk: string(),
  /** The lines to put there, if the thread is one suggestion and no discussion. */
  suggestion: array(string()).nullable(),
  /** Changes when a person adds to the thread or edits it. */
  version: string()
});
var outcomeSchema = object({
  /** As the fixer says. Null if it did not say. */
  is_done: boolean().nullable(),
  words: string(),
  /** What that round changed. */
  files: array(string())
});
var requestSchema = object({
  /** Also the id of its requirement. */
  id: string(),
  /** Null for a red check, which is no requirement. */
  author: string().nullable(),
  text: string(),
  /** The step that it sends the task back to. */
  gate: gateSchema,
  thread: threadSchema.nullable(),
  /** Null until a round has dealt with it. */
  outcome: outcomeSchema.nullable(),
  is_answered: boolean()
});
var shape = {
  requests: array(requestSchema).default([]),
  /** The planner's commands that a later plan took out, and those that it put in. */
  verifier_changes: array(object({ removed: array(string()), added: array(string()), asked_by: string() })).default([]),
  /** From `/vibe run`. */
  choices: object({ agent: string().optional(), model: string().optional() }).default({})
};
var requestsFile = ownFile("requests.json", "requests", shape);
function readRequests(task) {
  return task.read(requestsFile) ?? object(shape).parse({});
}
function updateRequests(task, changes) {
  task.write(requestsFile, { ...readRequests(task), ...changes });
}
function editRequests(task, changesTo) {
  const { requests } = readRequests(task);
  if (requests.length > 0)
    updateRequests(task, { requests: requests.map((request) => ({ ...request, ...changesTo(request) })) });
}

export {
  readRequests,
  updateRequests,
  editRequests,
  answerFile,
  answerOf
};
