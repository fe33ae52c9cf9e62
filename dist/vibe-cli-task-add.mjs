import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  announceTask
} from "./vibe-shared-cli-task-row.mjs";
import "./vibe-shared-git-code-trees.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-github-pages-verdict.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  ensureIgnoreFile
} from "./vibe-shared-task-ignore-file.mjs";
import {
  UsageError
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import {
  createRedactor
} from "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  decodeUtf8,
  readStrictText
} from "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/task/add.ts
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
async function taskAdd(options, title) {
  if (!title.trim()) throw new UsageError("The title is empty.", "Say in one line what is to be done.");
  const root = projectRootOf(options);
  const description = await descriptionOf(options);
  ensureIgnoreFile(root);
  const store = new TaskStore(root, createRedactor(process.env).redact);
  announceTask(store.create({ title: title.trim(), description, labels: options.label }), options);
  return 0;
}
async function descriptionOf({ description = "", descriptionFile, project }) {
  if (descriptionFile === void 0) return description;
  const path = resolve(project ?? ".", descriptionFile);
  const content = descriptionFile === "-" ? decodeUtf8(await buffer(process.stdin), "The description on stdin") : readStrictText(path);
  if (content === void 0) throw new UserError(`${path} does not exist.`);
  return content.trimEnd();
}
export {
  taskAdd
};
