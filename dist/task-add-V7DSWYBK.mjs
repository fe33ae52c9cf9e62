import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ensureIgnoreFile
} from "./chunk-LKJ2AVVW.mjs";
import {
  createRedactor
} from "./chunk-L2RFPLDC.mjs";
import {
  announceTask
} from "./chunk-KMUPXG3B.mjs";
import "./chunk-LLXEWEVB.mjs";
import "./chunk-PWDWJOQV.mjs";
import {
  projectRootOf
} from "./chunk-YKW4KCVL.mjs";
import {
  TaskStore
} from "./chunk-VTKWRXYF.mjs";
import "./chunk-NQY4P2PE.mjs";
import {
  readText
} from "./chunk-HPEZKWPR.mjs";
import {
  UsageError,
  UserError
} from "./chunk-QUPSUDID.mjs";

// src/cli/task-add.ts
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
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
  const content = descriptionFile === "-" ? await text(process.stdin) : readText(path);
  if (content === void 0) throw new UserError(`${path} does not exist.`);
  return content.trimEnd();
}
export {
  taskAdd
};
