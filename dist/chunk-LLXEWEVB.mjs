import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isRunning
} from "./chunk-VTKWRXYF.mjs";

// src/history/task-row.ts
function rowOf(directory, task = directory.readTask()) {
  const run = directory.readRun();
  return {
    task,
    number: directory.number,
    // Probing the lock starts a process, which a long list cannot afford for every task.
    running: run?.status === "running" && isRunning(directory),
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
