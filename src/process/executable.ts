import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { Environment } from "./command.ts";

function isExecutableFile(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The absolute path of the program that `name` would start in `cwd`. */
export function findExecutable(name: string, env: Environment, cwd = "."): string | undefined {
  const folders = name.includes("/") ? [""] : (env.PATH?.split(delimiter) ?? []);
  return folders.map((folder) => resolve(cwd, folder, name)).find(isExecutableFile);
}
