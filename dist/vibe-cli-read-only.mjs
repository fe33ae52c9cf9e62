import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ReadOnlyTask
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/read-only.ts
var changes = {
  run: "resume",
  dispatch: "resume",
  cancel: "cancel",
  approve: "approve",
  reject: "reject",
  answer: "answer",
  fix: "fix",
  verify: "verify",
  discard: "discard",
  pr: "publish"
};
function refusalOf(command, error) {
  return error instanceof ReadOnlyTask ? new ReadOnlyTask(error.task, changes[command], error.imported) : error;
}
export {
  refusalOf
};
