import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const childrenOf = (folder: string) =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

/** The task directories of the jobs that the App is working on. Each goes when its job ends. */
export function taskDirectories(dataDirectory: string): string[] {
  return childrenOf(join(dataDirectory, "work")).flatMap((job) =>
    childrenOf(join(job, "project/.vibe/tasks")),
  );
}

export function keeperDirectories(dataDirectory: string): string[] {
  if (!existsSync(dataDirectory)) return [];
  return readdirSync(dataDirectory, { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === "keeper.json")
    .map((path) => join(dataDirectory, dirname(path)));
}
