import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { UserError } from "../errors.ts";
import type { GlobalOptions } from "./terminal.ts";

/** The root of the enclosing repository, found without starting git. */
export function projectRootOf({ project = "." }: GlobalOptions): string {
  const start = resolve(project);
  if (!existsSync(start)) throw new UserError(`${start} does not exist.`);
  for (let folder = realpathSync(start); ; folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
    if (folder === dirname(folder)) {
      throw new UserError(
        `${start} is not in a git repository.`,
        "Run this inside the project's repository, or make one with: git init",
      );
    }
  }
}
