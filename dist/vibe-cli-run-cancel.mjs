import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  TaskStore,
  isRunning,
  requestCancel
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/run/cancel.ts
import { setTimeout as sleep } from "node:timers/promises";
async function cancel(options, reference) {
  const task = new TaskStore(projectRootOf(options)).find(reference);
  requestCancel(task);
  while (options.wait && isRunning(task)) await sleep(100);
  const stopped = !isRunning(task);
  if (options.json) printJson({ task_id: task.id, stopped });
  else print(stopped ? `Task ${task.name} has stopped.` : `Task ${task.name} has been asked to stop.`);
  return 0;
}
export {
  cancel
};
