import { existsSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { defaultBranchPrefix } from "../config/branch-prefix.ts";
import { UserError } from "../errors.ts";
import { explainingFaults, temporaryPath, writeJson } from "../files/files.ts";
import { waitForLock } from "../files/lock.ts";
import { slugOf } from "../text/slug.ts";
import { type Clean, TaskDirectory, type TaskEntry, writeTaskFiles } from "./directory.ts";
import { type Source, taskSchema } from "./documents/schemas.ts";
import { statusFile } from "./records/status-file.ts";
import { type CombinedTasks, combineTasks } from "./synced/combine.ts";
import { LastSync, syncedFolderOf } from "./synced/sync-index.ts";
import { ReadOnlyTask } from "./synced/way-on.ts";
import { TaskIndex } from "./task-index.ts";

export interface NewTask {
  title: string;
  description: string;
  labels?: readonly string[];
  source?: Source;
  /** By default the number of the issue in `source`, and otherwise the next one. */
  number?: number;
  /** Any kind of run but an issue's. Its hosts cannot see each other's numbers, so its name carries the id. */
  kind?: string;
}

/** The tasks of a project. Opening it, listing and finding write nothing and take no lock. */
export class TaskStore {
  /** `.vibe/tasks`. */
  readonly root: string;
  readonly projectRoot: string;
  private readonly clean: Clean;
  private readonly cleanCommand: Clean;
  private openedSync: LastSync | undefined;

  constructor(
    projectRoot: string,
    clean: Clean = (text) => text,
    cleanCommand: Clean = clean,
    private readonly branchPrefix: string = defaultBranchPrefix,
  ) {
    this.projectRoot = resolve(projectRoot);
    this.root = join(this.projectRoot, ".vibe", "tasks");
    this.clean = clean;
    this.cleanCommand = cleanCommand;
  }

  create({ number: givenNumber, kind, ...request }: NewTask): TaskDirectory {
    const now = new Date().toISOString();
    const id = crypto.randomUUID();
    const task = taskSchema.parse({ ...request, id, status: "backlog", created_at: now, updated_at: now });
    return this.withIndex((index) => {
      const number = givenNumber ?? issueNumberOf(task.source) ?? index.nextNumber;
      const plainName = `${String(number).padStart(3, "0")}-${slugOf(task.title)}`;
      const name = kind || index.isTaken(plainName) ? `${plainName}-${id.slice(0, 8)}` : plainName;
      const directory = this.open({ id, number, name });
      // The directory appears whole or not at all. Killed before the index is saved, it is adopted.
      const draft = temporaryPath(directory.path);
      try {
        writeTaskFiles(draft, task, this.clean);
        if (kind) writeJson(join(draft, statusFile.name), statusFile.toJson({ kind, stop_reason: null }));
        explainingFaults("write", directory.path, () => renameSync(draft, directory.path));
        index.add(directory);
        index.save();
      } catch (error) {
        removeTree(draft);
        removeTree(directory.path);
        throw error;
      }
      return directory;
    });
  }

  /** In order of number. */
  list(): TaskDirectory[] {
    return new TaskIndex(this.root).entries.map((entry) => this.open(entry));
  }

  get lastSync(): LastSync {
    this.openedSync ??= new LastSync(syncedFolderOf(this.projectRoot));
    return this.openedSync;
  }

  withSynced(): CombinedTasks {
    return combineTasks(this.list(), this.lastSync, this.projectRoot);
  }

  /** A task that may be changed. `reference` is a number, a directory's name, or the start of an id. */
  find(reference: string): TaskDirectory {
    const tasks = this.withSynced();
    const task = oneOf(tasks, reference);
    if (!task.synced) return task;
    const imported = tasks.imports.find(({ number }) => number === task.number);
    throw new ReadOnlyTask(task, undefined, imported);
  }

  findWithSynced(reference: string): TaskDirectory {
    return oneOf(this.withSynced(), reference);
  }

  /** Indexes a task directory that was just put into the store. */
  adopt(name: string): TaskDirectory {
    return this.withIndex((index) => {
      const entry = index.adopt(name);
      index.save();
      return this.open(entry);
    });
  }

  /** Removes the task's directory and its traces. Its number is not used again. */
  remove(task: TaskDirectory): void {
    this.withIndex((index) => {
      index.forget(task.name);
      index.save();
      removeTree(task.path);
      removeTree(join(this.projectRoot, ".vibe", "tool-output", task.name));
    });
  }

  private open(entry: TaskEntry): TaskDirectory {
    return new TaskDirectory(this.projectRoot, entry, this.clean, this.cleanCommand, this.branchPrefix);
  }

  private withIndex<T>(change: (index: TaskIndex) => T): T {
    const lock = waitForLock(join(this.root, ".index.lock"));
    try {
      const index = new TaskIndex(this.root);
      index.adoptStrays();
      return change(index);
    } finally {
      lock.release();
    }
  }
}

function oneOf(tasks: CombinedTasks, reference: string): TaskDirectory {
  const matches = matching(tasks, reference);
  const [first] = matches;
  if (!first) throw new UserError(`No task matches "${reference}".`, "See them with: vibe task list --all");
  if (matches.length === 1) return first;
  throw new UserError(
    `"${reference}" is ambiguous: it matches ${matches.map((task) => task.name).join(", ")}.`,
    "Give the directory's whole name.",
  );
}

function matching({ shown, imports }: CombinedTasks, reference: string): TaskDirectory[] {
  // A mistyped number must not reach a task whose id happens to start with those digits.
  if (/^\d{1,6}$/.test(reference)) {
    const all = shown.filter((task) => task.number === Number(reference));
    // A sync must not change what a number means.
    const own = all.filter((task) => !task.synced);
    const numbered = own.length > 0 ? own : all;
    const newest = numbered.length > 1 ? newestOfIssue(numbered) : undefined;
    return newest ? [newest] : numbered;
  }
  const tasks = [...shown, ...imports];
  const named = tasks.filter((task) => task.name === reference);
  if (named.length > 0 || reference === "") return named;
  return tasks.filter((task) => task.id.startsWith(reference.toLowerCase()));
}

function newestOfIssue(directories: TaskDirectory[]): TaskDirectory | undefined {
  try {
    return directories
      .map((directory) => ({ directory, task: directory.readTask() }))
      .filter(({ directory, task }) => issueNumberOf(task.source) === directory.number)
      .sort((a, b) => Date.parse(a.task.created_at) - Date.parse(b.task.created_at))
      .at(-1)?.directory;
  } catch (error) {
    // A damaged one may be the newest.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function issueNumberOf(source: Source): number | undefined {
  const digits = source.kind === "issue" ? /(?:^|#)(\d+)$/.exec(source.reference)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

/** Renamed first, so that a kill leaves no half of a task behind. */
function removeTree(path: string): void {
  if (!existsSync(path)) return;
  explainingFaults("remove", path, () => {
    const discarded = temporaryPath(path);
    renameSync(path, discarded);
    rmSync(discarded, { recursive: true });
  });
}
