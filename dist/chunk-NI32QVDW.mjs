import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  worktreeOf
} from "./chunk-43LAV24C.mjs";

// src/run/summary.ts
import { existsSync } from "node:fs";
function exitCodeOf({ status, last_error }) {
  return { finished: 0, paused: last_error ? 2 : 0, cancelled: 130, failed: 1, running: 1 }[status];
}
function summaryOf(task, { record, phases }) {
  const { status, branch = null } = task.readTask();
  return {
    type: "summary",
    run_id: record.run_id,
    task_id: task.id,
    final_status: status,
    run_status: record.status,
    success: status === "ready" || status === "done",
    exit_code: exitCodeOf(record),
    duration_ms: record.active_ms,
    usage: record.usage,
    phases,
    last_error: record.last_error,
    branch,
    worktree: existsSync(worktreeOf(task)) ? worktreeOf(task) : null,
    task_dir: task.path
  };
}

export {
  summaryOf
};
