import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readStrictText,
  writeAtomically
} from "./vibe-shared-files-files.mjs";

// src/run/local-exclude.ts
import { join } from "node:path";
function setExcluded(project, task, isExcluded) {
  const path = join(project.commonDirectory, "info", "exclude");
  const pattern = `/.vibe/tasks/${task.name.replace(/[\\*?[]/g, "\\$&")}/`;
  const lines = readStrictText(path)?.replace(/\n$/, "").split("\n") ?? [];
  if (lines.includes(pattern) === isExcluded) return;
  const wanted = isExcluded ? [...lines, pattern] : lines.filter((line) => line !== pattern);
  writeAtomically(path, `${wanted.join("\n")}
`);
}

export {
  setExcluded
};
