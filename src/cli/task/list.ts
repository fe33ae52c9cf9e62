import { allTasks } from "../../history/all-tasks.ts";
import { rowsOf, type TaskRow, type UnreadableRow } from "../../history/task-row.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type Task, taskStatusSchema } from "../../task/documents/schemas.ts";
import { TaskStore } from "../../task/store.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson, UsageError } from "../terminal.ts";
import { oneLine, openForReading, shortened, statusText } from "./row.ts";

export async function taskList(options: GlobalOptions & { status?: string; all?: boolean }): Promise<number> {
  const { status, all } = options;
  if (status !== undefined && !taskStatusSchema.safeParse(status).success) {
    throw new UsageError(
      `"${status}" is not a status.`,
      `Use one of ${taskStatusSchema.options.join(", ")}.`,
    );
  }
  const isWanted = (task: Task): boolean =>
    status ? task.status === status : all || (task.status !== "done" && task.status !== "cancelled");
  const root = projectRootOf(options);
  const directories = allTasks(new TaskStore(root));
  const rows = await rowsOf(directories, () => openForReading(root), isWanted);
  if (options.json) printJson(rows);
  else if (rows.length > 0) print(tableOf(rows, sharedNumbers(directories)));
  else if (directories.length > 0) print("No task matches. See them all with: vibe task list --all");
  else print('There are no tasks. Add one with: vibe task add "<title>"');
  return 0;
}

/** The directories are in order of number. */
function sharedNumbers(directories: readonly TaskDirectory[]): Set<number> {
  return new Set(
    directories.flatMap(({ number }, index) => (directories[index + 1]?.number === number ? number : [])),
  );
}

function tableOf(shown: readonly (TaskRow | UnreadableRow)[], shared: ReadonlySet<number>): string {
  const rows = shown.map((entry) => ({
    number: String(entry.number),
    state: "error" in entry ? "unreadable" : statusText(entry),
    title:
      "error" in entry
        ? oneLine(entry.error)
        : shortened(oneLine(entry.task.title)) +
          (shared.has(entry.number) ? ` (${oneLine(entry.name)})` : ""),
  }));
  rows.unshift({ number: "#", state: "STATUS", title: "TITLE" });
  const numberWidth = Math.max(...rows.map(({ number }) => number.length));
  const stateWidth = Math.max(...rows.map(({ state }) => state.length));
  return rows
    .map(
      ({ number, state, title }) => `${number.padStart(numberWidth)}  ${state.padEnd(stateWidth)}  ${title}`,
    )
    .join("\n");
}
