import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  stateOf
} from "./vibe-shared-task-records-evidence-text.mjs";

// src/history/task-row.ts
function rowOf(directory, task = directory.readTask()) {
  const run = directory.readRun();
  const state = stateOf(directory, task, run);
  return {
    task,
    number: directory.number,
    state,
    running: state.name === "running",
    run: run && {
      status: run.status,
      current_phase: run.current_phase,
      pending_approval: run.pending_approval
    }
  };
}

export {
  rowOf
};
