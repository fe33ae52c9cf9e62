import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  mergedAmong,
  oneLine,
  shortened,
  stateOf
} from "./chunk-SRESXLH2.mjs";
import {
  rowOf,
  statusOf
} from "./chunk-DZOAX5MP.mjs";
import {
  projectRootOf
} from "./chunk-YKW4KCVL.mjs";
import {
  TaskStore,
  taskStatusSchema
} from "./chunk-FXPQ2DLM.mjs";
import "./chunk-PMW5ZJ3E.mjs";
import "./chunk-IBQ3TKEY.mjs";
import {
  UsageError,
  UserError,
  print,
  printJson
} from "./chunk-QUPSUDID.mjs";

// src/cli/task-list.ts
import { setImmediate as nextTurn } from "node:timers/promises";
var tasksPerTurn = 20;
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
  const shown = entries.flatMap((entry) => {
    if ("error" in entry) return entry;
    const { directory, task } = entry;
    return isWanted(task) ? attempt(directory, () => rowOf(directory, task)) : [];
  });
  if (options.json) printJson(shown);
  else if (shown.length > 0) print(tableOf(shown));
  else if (entries.length > 0) print("No task matches. See them all with: vibe task list --all");
  else print('There are no tasks. Add one with: vibe task add "<title>"');
  return 0;
}
async function readAll(directories) {
  const entries = [];
  let asking;
  for (const [index, directory] of directories.entries()) {
    const entry = attempt(directory, () => ({ directory, task: directory.readTask() }));
    entries.push(entry);
    if (!asking && "task" in entry && entry.task.status === "ready") {
      asking = mergedAmong(directories, directory.projectRoot);
      asking.catch(() => {
      });
    }
    if (asking && index % tasksPerTurn === 0) await nextTurn();
  }
  const merged = await asking;
  for (const entry of entries) {
    if ("task" in entry) entry.task.status = statusOf(entry.task, merged?.has(entry.directory.name) ?? false);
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
function tableOf(entries) {
  const rows = entries.map((entry) => ({
    number: String(entry.number),
    state: "error" in entry ? "unreadable" : stateOf(entry),
    title: "error" in entry ? oneLine(entry.error) : shortened(oneLine(entry.task.title))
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
