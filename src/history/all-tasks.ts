import type { TaskDirectory } from "../task/directory.ts";
import type { TaskStore } from "../task/store.ts";

export { assertChangeable, ReadOnlyTask } from "../task/synced/way-on.ts";

/** This project's tasks and the synced ones, each once and under a name of its own, in order of number. */
export function allTasks(store: TaskStore): TaskDirectory[] {
  return store.withSynced().shown;
}

/** For reading. `store.find` picks the same task, and refuses it if it is synced. */
export function findTask(store: TaskStore, reference: string): TaskDirectory {
  return store.findWithSynced(reference);
}

/** The file that each sync replaces, once all else is in place. Its folder may not exist yet. */
export function syncMarkOf(store: TaskStore): string {
  return store.lastSync.path;
}
