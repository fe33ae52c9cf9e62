import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readStrictText,
  writeAtomically
} from "./vibe-shared-files-files.mjs";

// src/task/ignore-file.ts
import { join } from "node:path";
var hostOnlyFiles = ["run.lock", "run.owner", "cancel.request", ".*.tmp"];
var heading = "# tasks/ is committed on purpose: specs, plans and QA reports are project history.\n";
var patterns = [
  "worktrees/",
  "tool-output/",
  "server.token",
  "tasks/index.json",
  ".index.lock",
  ...hostOnlyFiles
];
function ensureIgnoreFile(projectRoot) {
  const path = join(projectRoot, ".vibe", ".gitignore");
  const text = readStrictText(path) || heading;
  const present = new Set(text.split("\n").map((line) => line.trim()));
  const missing = patterns.filter((pattern) => !present.has(pattern));
  if (missing.length === 0) return false;
  writeAtomically(path, `${text}${text.endsWith("\n") ? "" : "\n"}${missing.join("\n")}
`);
  return true;
}

export {
  hostOnlyFiles,
  ensureIgnoreFile
};
