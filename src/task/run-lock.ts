import { unlinkSync } from "node:fs";
import { join } from "node:path";
import { codeOf, UserError } from "../errors.ts";
import { readText, writeAtomically } from "../files/files.ts";
import { isLocked, type Lock, tryLock } from "../files/lock.ts";
import type { TaskDirectory } from "./directory.ts";

const maxTriesPastReaders = 100;

export function holdRunLock(task: TaskDirectory): Lock {
  assertOwn(task);
  const ownerPath = join(task.path, "run.owner");
  const lock = lockPastReaders(join(task.path, "run.lock"));
  if (!lock) {
    const owner = readText(ownerPath);
    throw new UserError(
      `Task ${task.name} is already being run by another process${owner ? ` (pid ${owner})` : ""}.`,
      `Wait for it, or stop it with: vibe cancel ${task.name}`,
    );
  }
  try {
    // A request that the last run never took was not meant for this one.
    takeCancelRequest(task);
    writeAtomically(ownerPath, String(process.pid));
  } catch (error) {
    lock.release();
    throw error;
  }
  return lock;
}

/** A reader that asks `isRunning` holds the lock for an instant, and must not pass for a run. */
function lockPastReaders(path: string): Lock | undefined {
  for (let tries = 0; tries < maxTriesPastReaders; tries++) {
    const lock = tryLock(path);
    if (lock || isLocked(path)) return lock;
  }
  return undefined;
}

export function isRunning(task: TaskDirectory): boolean {
  return task.synced?.running ?? isLocked(join(task.path, "run.lock"));
}

/** Hosts refuse earlier, and say what to do instead. */
function assertOwn(task: TaskDirectory): void {
  if (task.synced) throw new UserError(`Task ${task.name} is synced from GitHub, and is read-only here.`);
}

export function requestCancel(task: TaskDirectory): void {
  assertOwn(task);
  if (!isRunning(task)) throw new UserError(`Task ${task.name} is not running: there is nothing to cancel.`);
  writeAtomically(join(task.path, "cancel.request"), "cancel\n");
}

/** True once for each request. */
export function takeCancelRequest(task: TaskDirectory): boolean {
  try {
    unlinkSync(join(task.path, "cancel.request"));
    return true;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}
