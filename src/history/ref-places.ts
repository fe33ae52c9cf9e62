import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";

const fixed = ["HEAD", "FETCH_HEAD", "packed-refs", "reftable", "logs/HEAD", "refs/remotes/origin"];

/** A merge, or a commit on a task's branch, changes no file of the task. It does change one of these. */
export function refPlacesOf({ commonDirectory }: Repository): string[] {
  return [
    ...fixed.map((name) => join(commonDirectory, name)),
    ...foldersFrom(join(commonDirectory, "refs/heads")),
  ];
}

function foldersFrom(path: string): string[] {
  try {
    const inner = readdirSync(path, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return [path, ...inner.flatMap(({ name }) => foldersFrom(join(path, name)))];
  } catch {
    // Git removes a folder with its last ref, and a reftable has none.
    return [];
  }
}
