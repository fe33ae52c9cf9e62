import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  doubtTexts,
  rowOf
} from "./vibe-shared-git-code-trees.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import {
  states,
  syncedText
} from "./vibe-shared-files-lock.mjs";
import {
  Repository,
  vibeIdentity
} from "./vibe-shared-git-repository.mjs";

// src/cli/task/row.ts
var maxTitleLength = 80;
function openForReading(root) {
  return Repository.open(root, { env: process.env, identity: vibeIdentity });
}
function statusText(row) {
  return withSynced(ownStatusText(row), row.synced);
}
function withSynced(status, synced) {
  return synced ? `${status} [${syncedText(synced)}]` : status;
}
function ownStatusText({ task, run, state, doubt }) {
  if (doubt && state.name === "ready") return `${task.status} (${doubtTexts[doubt]})`;
  if (state.name === "running") return `${task.status} (running ${state.phase})`;
  if (state.name === "gate") return `${task.status} (approve the ${state.gate})`;
  if (state.name === "interrupted") return `${task.status} (interrupted in ${run?.current_phase})`;
  if (state.name === "regressed") return `${task.status} (the final check is red)`;
  if (state.name === "ready_with_concerns") return `${task.status} (with concerns)`;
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
  openForReading,
  statusText,
  withSynced,
  oneLine,
  shortened,
  announceTask
};
