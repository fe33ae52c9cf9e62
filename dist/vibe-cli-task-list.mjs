import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine,
  openForReading,
  shortened,
  statusText
} from "./vibe-shared-cli-task-row.mjs";
import {
  allTasks
} from "./vibe-shared-history-all-tasks.mjs";
import {
  rowsOf
} from "./vibe-shared-git-code-trees.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-github-pages-verdict.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  UsageError,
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
import "./vibe-shared-files-lock.mjs";
import {
  taskStatusSchema
} from "./vibe-shared-task-documents-schemas.mjs";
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

// src/cli/task/list.ts
async function taskList(options) {
  const { status, all } = options;
  if (status !== void 0 && !taskStatusSchema.safeParse(status).success) {
    throw new UsageError(
      `"${status}" is not a status.`,
      `Use one of ${taskStatusSchema.options.join(", ")}.`
    );
  }
  const isWanted = (task) => status ? task.status === status : all || task.status !== "done" && task.status !== "cancelled";
  const root = projectRootOf(options);
  const directories = allTasks(new TaskStore(root));
  const rows = await rowsOf(directories, () => openForReading(root), isWanted);
  if (options.json) printJson(rows);
  else if (rows.length > 0) print(tableOf(rows, sharedNumbers(directories)));
  else if (directories.length > 0) print("No task matches. See them all with: vibe task list --all");
  else print('There are no tasks. Add one with: vibe task add "<title>"');
  return 0;
}
function sharedNumbers(directories) {
  return new Set(
    directories.flatMap(({ number }, index) => directories[index + 1]?.number === number ? number : [])
  );
}
function tableOf(shown, shared) {
  const rows = shown.map((entry) => ({
    number: String(entry.number),
    state: "error" in entry ? "unreadable" : statusText(entry),
    title: "error" in entry ? oneLine(entry.error) : shortened(oneLine(entry.task.title)) + (shared.has(entry.number) ? ` (${oneLine(entry.name)})` : "")
  }));
  rows.unshift({ number: "#", state: "STATUS", title: "TITLE" });
  const numberWidth = Math.max(...rows.map(({ number }) => number.length));
  const stateWidth = Math.max(...rows.map(({ state }) => state.length));
  return rows.map(
    ({ number, state, title }) => `${number.padStart(numberWidth)}  ${state.padEnd(stateWidth)}  ${title}`
  ).join("\n");
}
export {
  taskList
};
