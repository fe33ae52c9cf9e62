import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  rowOf
} from "./chunk-LLXEWEVB.mjs";
import {
  mergedTasks
} from "./chunk-PWDWJOQV.mjs";
import {
  Repository,
  vibeIdentity
} from "./chunk-VTKWRXYF.mjs";
import {
  print,
  printJson
} from "./chunk-QUPSUDID.mjs";

// src/cli/task-row.ts
var maxTitleLength = 80;
async function mergedAmong(directories, root) {
  return mergedTasks(await Repository.open(root, { env: process.env, identity: vibeIdentity }), directories);
}
function stateOf({ task, run, running }) {
  if (run?.status === "running")
    return `${task.status} (${running ? "running" : "interrupted in"} ${run.current_phase})`;
  if (run?.status !== "paused") return task.status;
  return `${task.status} (${run.pending_approval ? `approve the ${run.pending_approval}` : "paused"})`;
}
function oneLine(text) {
  return text.replace(/\s+/g, " ").trim();
}
function shortened(title) {
  const characters = [...title];
  return characters.length > maxTitleLength ? `${characters.slice(0, maxTitleLength - 1).join("")}\u2026` : title;
}
function announceTask(directory, { json }) {
  if (json) printJson(rowOf(directory));
  else {
    print(`Added task ${directory.number}, in .vibe/tasks/${directory.name}`);
    print(`Run it with: vibe run ${directory.reference}`);
  }
}

export {
  mergedAmong,
  stateOf,
  oneLine,
  shortened,
  announceTask
};
