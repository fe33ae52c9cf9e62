import { UserError } from "../../errors.ts";
import { statusAfterMerge } from "../../history/landings.ts";
import { rowOf, type TaskRow } from "../../history/task-row.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type Task, taskStatusSchema } from "../../task/documents/schemas.ts";
import { TaskStore } from "../../task/store.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson, UsageError } from "../terminal.ts";
import { mergedAmong, oneLine, shortened, statusText } from "./row.ts";

type Unreadable = { number: number; error: string };
type Read = { directory: TaskDirectory; task: Task };
type ListedTask = TaskRow | Unreadable;
type Shown = { entry: ListedTask; name: string };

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
  const directories = new TaskStore(projectRootOf(options)).list();
  const entries = await readAll(directories);
  const shown = entries.flatMap((read, index): Shown | [] => {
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

async function readAll(directories: readonly TaskDirectory[]): Promise<(Read | Unreadable)[]> {
  const entries = directories.map((directory) =>
    attempt(directory, () => ({ directory, task: directory.readTask() })),
  );
  const ready = entries.find((entry): entry is Read => "task" in entry && entry.task.status === "ready");
  const merged = ready && (await mergedAmong(directories, ready.directory.projectRoot));
  for (const entry of entries) {
    if ("task" in entry)
      entry.task.status = statusAfterMerge(entry.task, merged?.has(entry.directory.name) ?? false);
  }
  return entries;
}

function attempt<T>(directory: TaskDirectory, read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { number: directory.number, error: error.message };
  }
}

/** The directories are in order of number. */
function sharedNumbers(directories: readonly TaskDirectory[]): Set<number> {
  return new Set(
    directories.flatMap(({ number }, index) => (directories[index + 1]?.number === number ? number : [])),
  );
}

function tableOf(shown: readonly Shown[], shared: ReadonlySet<number>): string {
  const rows = shown.map(({ entry, name }) => ({
    number: String(entry.number),
    state: "error" in entry ? "unreadable" : statusText(entry),
    title:
      "error" in entry
        ? oneLine(entry.error)
        : shortened(oneLine(entry.task.title)) + (shared.has(entry.number) ? ` (${oneLine(name)})` : ""),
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
