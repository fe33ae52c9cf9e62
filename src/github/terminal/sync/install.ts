import { existsSync, mkdirSync, readdirSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { temporaryPath, writeJson } from "../../../files/files.ts";
import { type LastSync, refsByTask, type SyncIndex, syncIndexFile } from "../../../task/synced/sync-index.ts";

/** Holds a folder for each ref's commit, which never changes. */
export function copiesOf({ folder }: LastSync): string {
  return join(folder, "copies");
}

/** Shows the new copies. A task's path is a link, so a reader finds all of its old files or all of the new. */
export function install(last: LastSync, index: SyncIndex): void {
  const tasks = refsByTask(index.refs);
  const links = join(last.folder, "tasks");
  mkdirSync(links, { recursive: true });
  for (const [id, { commit }] of tasks) {
    const [path, target] = [last.pathOfTask(id), join("..", "copies", commit)];
    if (existsSync(path) && readlinkSync(path) === target) continue;
    const draft = temporaryPath(path);
    symlinkSync(target, draft);
    renameSync(draft, path);
  }
  writeJson(last.path, syncIndexFile.toJson(index));
  keepOnly(links, new Set(tasks.keys()));
  keepOnly(copiesOf(last), new Set(index.refs.flatMap(({ task, commit }) => (task ? commit : []))));
}

/** It also removes what an interrupted sync has left. */
function keepOnly(folder: string, names: ReadonlySet<string>): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (!names.has(name)) rmSync(join(folder, name), { recursive: true, force: true });
}
