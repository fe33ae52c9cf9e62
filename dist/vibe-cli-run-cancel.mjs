import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openForReading
} from "./vibe-shared-cli-task-row.mjs";
import "./vibe-shared-git-code-trees.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-github-pages-verdict.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import {
  holdRunLock,
  isRunning,
  requestCancel,
  stateOf
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/run/cancel.ts
import { setTimeout as sleep } from "node:timers/promises";
async function cancel(options, reference) {
  const task = new TaskStore(projectRootOf(options)).find(reference);
  if (!await cancelKilledRun(task)) requestCancel(task);
  while (options.wait && isRunning(task)) await sleep(100);
  const stopped = !isRunning(task);
  if (options.json) printJson({ task_id: task.id, stopped });
  else print(stopped ? `Task ${task.name} has stopped.` : `Task ${task.name} has been asked to stop.`);
  return 0;
}
async function cancelKilledRun(task) {
  if (isRunning(task) || stateOf(task).name !== "interrupted") return false;
  const [{ stopLeftWorkers }, { cancelIdle }, project] = await Promise.all([
    import("./vibe-run-left-workers.mjs"),
    import("./vibe-run-answer-gate.mjs"),
    openForReading(task.projectRoot)
  ]);
  const lock = holdRunLock(task);
  try {
    if (await stopLeftWorkers(task, project) === 0) return false;
    cancelIdle(task);
    return true;
  } finally {
    lock.release();
  }
}
export {
  cancel
};
