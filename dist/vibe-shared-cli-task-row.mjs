import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  rowOf
} from "./vibe-shared-history-task-row.mjs";
import {
  mergedTasks
} from "./vibe-shared-history-landings.mjs";
import {
  states
} from "./vibe-shared-task-records-evidence-text.mjs";
import {
  Repository,
  vibeIdentity
} from "./vibe-shared-git-repository.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";

// src/cli/task/row.ts
var maxTitleLength = 80;
async function mergedAmong(directories, root) {
  return mergedTasks(await Repository.open(root, { env: process.env, identity: vibeIdentity }), directories);
}
function statusText({ task, run, state }) {
  if (state.name === "running") return `${task.status} (running ${state.phase})`;
  if (state.name === "gate") return `${task.status} (approve the ${state.gate})`;
  if (state.name === "interrupted") return `${task.status} (interrupted in ${run?.current_phase})`;
  if (state.name === "regressed") return `${task.status} (the final check is red)`;
  return states[state.name].run === "paused" ? `${task.status} (paused)` : task.status;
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
  statusText,
  oneLine,
  shortened,
  announceTask
};
