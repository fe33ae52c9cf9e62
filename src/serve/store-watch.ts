import { type FSWatcher, statSync, watch } from "node:fs";
import { join } from "node:path";
import { syncMarkOf } from "../history/all-tasks.ts";
import type { TaskStore } from "../task/store.ts";

/** Some file systems, such as network ones, report nothing. */
const maxQuietMs = 5000;

/** Says when a log may have changed, because polling a thousand of them many times a second wastes CPU. */
export class StoreWatch {
  private readonly watchers = new Map<string, FSWatcher>();
  private hasNewFolders = true;
  private hasChanged = true;
  private lastLook = 0;
  private lastSync: number | undefined;

  constructor(private readonly store: TaskStore) {}

  /** Whether a log may have changed since this was last true. */
  isDue(): boolean {
    if (this.hasNewFolders) this.watchFolders();
    const sync = statSync(syncMarkOf(this.store), { throwIfNoEntry: false })?.mtimeMs;
    this.hasChanged ||= sync !== this.lastSync;
    this.lastSync = sync;
    if (!this.hasChanged && performance.now() - this.lastLook < maxQuietMs) return false;
    this.hasChanged = false;
    this.lastLook = performance.now();
    return true;
  }

  close(): void {
    for (const watcher of this.watchers.values()) watcher.close();
  }

  private watchFolders(): void {
    this.hasChanged = true;
    try {
      this.add(this.store.root, (name) => this.renew(join(this.store.root, name ?? "")));
      for (const { path } of this.store.list()) {
        this.add(path, () => {
          this.hasChanged = true;
        });
      }
      this.hasNewFolders = false;
    } catch {
      // There is no store yet, or no watch to be had. Until there is, the logs are always polled.
    }
  }

  private add(path: string, onChange: (name: string | null) => void): void {
    if (this.watchers.has(path)) return;
    const watcher = watch(path, (_kind, name) => onChange(name)).on("error", () => this.renew(path));
    this.watchers.set(path, watcher);
  }

  /** Git replaces folders, and a watch stays with the old one. */
  private renew(path: string): void {
    this.watchers.get(path)?.close();
    this.watchers.delete(path);
    this.hasNewFolders = true;
  }
}
