import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf } from "../../errors.ts";
import type { Repository } from "../../git/repository.ts";
import { allTasks, syncMarkOf } from "../../history/all-tasks.ts";
import { type ReadyStanding, standingsOf } from "../../history/ready-tasks.ts";
import { refPlacesOf } from "../../history/ref-places.ts";
import { rowOf, type TaskRow } from "../../history/task-row.ts";
import { unlessUnreadable } from "../../history/unreadable.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { states } from "../../task/state/state.ts";
import type { TaskStore } from "../../task/store.ts";
import { stampOf } from "./stamps.ts";
import { labelOfRow } from "./state-words.ts";

export interface FeedEntry {
  directory: TaskDirectory;
  /** Or else `error` says why it cannot be read. */
  row?: TaskRow;
  error?: string;
  title: string;
  label: string;
  /** What a search looks in, in lower case. */
  words: string;
  stamp: string;
}

/** Of the tasks that are not on the screen. */
const checkedAtOnce = 500;
const maxBusyMs = 80;

/** The list's rows, kept up to date. A task is read again only if its folder has changed, or it is running. */
export class TaskFeed {
  /** Those that run, then those that wait for a person, then the rest. The newest first in each. */
  entries: FeedEntry[] = [];
  /** Goes up when a task comes, goes or changes its state. */
  revision = 0;
  isComplete = false;
  private readonly byName = new Map<string, FeedEntry>();
  private directories: TaskDirectory[] = [];
  private standings = new Map<string, ReadyStanding>();
  private seen = { list: "", refs: "", sync: "" };
  private hasNewReady = false;
  private next = 0;

  constructor(
    private readonly store: TaskStore,
    private readonly project: Repository,
    private readonly onChange: () => void,
  ) {}

  get refsStamp(): string {
    return this.seen.refs;
  }

  /** `shown` names the tasks on the screen. The others are checked in turns. */
  async refresh(shown: readonly string[], signal: AbortSignal): Promise<void> {
    this.list();
    const { directories, next } = this;
    this.next = next + checkedAtOnce < directories.length ? next + checkedAtOnce : 0;
    let busySince = performance.now();
    let hasRead = false;
    for (const [index, directory] of directories.entries()) {
      const known = this.byName.get(directory.name);
      const isDue = (index >= next && index < next + checkedAtOnce) || shown.includes(directory.name);
      // A killed run changes no file, and nor does a repair by hand change the folder.
      const mayDiffer =
        !known || known.row?.running || (isDue && (known.error || known.stamp !== this.stamp(directory)));
      if (!mayDiffer) continue;
      this.read(directory);
      hasRead = true;
      if (performance.now() - busySince < maxBusyMs) continue;
      this.publish();
      await nextTurn();
      if (signal.aborted) return;
      busySince = performance.now();
    }
    if (hasRead || !this.isComplete) {
      this.isComplete = true;
      this.publish();
    }
    await this.noteStandings();
  }

  /** For a task that has just been added or moved. */
  reread(directory: TaskDirectory): void {
    this.read(directory);
    this.publish();
  }

  private list(): void {
    const sync = stampOf(syncMarkOf(this.store));
    const list = stampOf(this.store.root) + sync;
    if (list === this.seen.list) return;
    this.directories = allTasks(this.store).toReversed();
    this.seen = { ...this.seen, list, sync };
    const paths = new Map(this.directories.map(({ name, path }) => [name, path]));
    for (const [name, { directory }] of this.byName) {
      if (paths.get(name) !== directory.path) this.byName.delete(name);
    }
    if (this.byName.size < this.entries.length) this.revision++;
    this.publish();
  }

  private stamp(directory: TaskDirectory): string {
    return stampOf(directory.path) + (directory.synced ? this.seen.sync : "");
  }

  private read(directory: TaskDirectory): void {
    const earlier = this.byName.get(directory.name);
    const stamp = this.stamp(directory);
    let entry: Omit<FeedEntry, "words">;
    try {
      const task = directory.readTask();
      const row = rowOf(directory, task, this.standings.get(directory.name));
      entry = { directory, stamp, row, title: task.title, label: labelOfRow(row) };
      this.hasNewReady ||= task.status === "ready" && earlier?.stamp !== stamp;
    } catch (error) {
      entry = { directory, stamp, error: messageOf(error), title: directory.name, label: "unreadable" };
    }
    const { row, title, label } = entry;
    if (earlier?.label !== label) this.revision++;
    const words = [`#${directory.number}`, title, label, directory.synced && "synced", row?.task.labels];
    this.byName.set(directory.name, { ...entry, words: words.join(" ").toLowerCase() });
  }

  private async noteStandings(): Promise<void> {
    const refs = stampOf(...refPlacesOf(this.project));
    if (refs === this.seen.refs && !this.hasNewReady) return;
    this.seen.refs = refs;
    this.hasNewReady = false;
    const earlier = this.standings;
    const tasks = this.entries.flatMap(({ directory, row }) => {
      // The row of a merged task says `done`, and its record does not.
      const isMerged = earlier.get(directory.name)?.merged;
      const task = isMerged ? unlessUnreadable(() => directory.readTask()) : row?.task;
      return task ? { directory, task } : [];
    });
    this.standings = await standingsOf(this.project, tasks);
    for (const directory of this.directories) {
      const [was, is] = [earlier.get(directory.name), this.standings.get(directory.name)];
      if (was?.merged !== is?.merged || was?.doubt !== is?.doubt) this.read(directory);
    }
    this.publish();
  }

  private publish(): void {
    const rankOf = ({ row }: FeedEntry): number =>
      row?.running ? 0 : row && states[row.state.name].column === "Review" ? 1 : 2;
    this.entries = [...this.byName.values()].sort(
      (a, b) => rankOf(a) - rankOf(b) || b.directory.number - a.directory.number,
    );
    this.onChange();
  }
}

/** Every word has to be there. `#12` is that task alone. */
export function matchingEntries<T extends Pick<FeedEntry, "words">>(
  entries: readonly T[],
  query: string,
): readonly T[] {
  const wanted = query
    .toLowerCase()
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => (/^#\d+$/.test(word) ? `${word} ` : word));
  return wanted.length === 0
    ? entries
    : entries.filter(({ words }) => wanted.every((word) => words.includes(word)));
}
