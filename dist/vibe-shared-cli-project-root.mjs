import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/cli/project-root.ts
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
function projectRootOf({ project = "." }) {
  const start = resolve(project);
  if (!existsSync(start)) throw new UserError(`${start} does not exist.`);
  for (let folder = realpathSync(start); ; folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
    if (folder === dirname(folder)) {
      throw new UserError(
        `${start} is not in a git repository.`,
        "Run this inside the project's repository, or make one with: git init"
      );
    }
  }
}

export {
  projectRootOf
};
