import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  mergedAmong,
  oneLine,
  shortened,
  statusText
} from "./vibe-shared-cli-task-row.mjs";
import {
  rowOf
} from "./vibe-shared-history-task-row.mjs";
import {
  statusAfterMerge
} from "./vibe-shared-history-landings.mjs";
import "./vibe-shared-task-branch-name.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import "./vibe-shared-task-records-evidence-text.mjs";
import {
  TaskStore,
  taskStatusSchema
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-text-clip.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  UsageError,
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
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
  const directories = new TaskStore(projectRootOf(options)).list();
  const entries = await readAll(directories);
  const shown = entries.flatMap((read, index) => {
    const name = directories[index]?.name ?? "";
    if ("error" in read) return { entry: read, name };
    const { directory, task } = read;
    return isWanted(task) ? { entry: attempt(directory, () => rowOf(directory, task)), name } : [];
  });
  if (options.json) printJson(shown.map(({ entry }) => entry));
  else if (shown.length > 0) print(tableOf(shown, sharedNumbers(directories)));
  else if (entries.length > 0) print("No task matches. See them all with: vibe task list --all");
  else print('There are no tasks. Add one with: vibe task add "<title>"');
  return 0;
}
async function readAll(directories) {
  const entries = directories.map(
    (directory) => attempt(directory, () => ({ directory, task: directory.readTask() }))
  );
  const ready = entries.find((entry) => "task" in entry && entry.task.status === "ready");
  const merged = ready && await mergedAmong(directories, ready.directory.projectRoot);
  for (const entry of entries) {
    if ("task" in entry)
      entry.task.status = statusAfterMerge(entry.task, merged?.has(entry.directory.name) ?? false);
  }
  return entries;
}
function attempt(directory, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { number: directory.number, error: error.message };
  }
}
function sharedNumbers(directories) {
  return new Set(
    directories.flatMap(({ number }, index) => directories[index + 1]?.number === number ? number : [])
  );
}
function tableOf(shown, shared) {
  const rows = shown.map(({ entry, name }) => ({
    number: String(entry.number),
    state: "error" in entry ? "unreadable" : statusText(entry),
    title: "error" in entry ? oneLine(entry.error) : shortened(oneLine(entry.task.title)) + (shared.has(entry.number) ? ` (${oneLine(name)})` : "")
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
