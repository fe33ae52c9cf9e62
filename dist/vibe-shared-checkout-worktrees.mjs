import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  namesIn
} from "./vibe-shared-config-network.mjs";
import {
  readText,
  writeAtomically
} from "./vibe-shared-files-files.mjs";

// src/checkout/worktrees.ts
import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
async function worktreeWith(project, branch) {
  const path = await project.git(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`]);
  return existsSync(path) ? path : void 0;
}
function reconnectWorktrees(project, folder) {
  for (const name of namesIn(folder)) {
    const link = join(folder, name, ".git");
    if (!statSync(join(folder, name)).isDirectory() || !statSync(link, { throwIfNoEntry: false })?.isFile())
      continue;
    const [, named] = /^gitdir: (.+)/.exec(readText(link) ?? "") ?? [];
    if (!named) continue;
    const own = join(project.commonDirectory, "worktrees", basename(named));
    if (resolve(folder, name, named) === own || !existsSync(own)) continue;
    writeAtomically(join(own, "gitdir"), `${link}
`);
    writeAtomically(link, `gitdir: ${own}
`);
  }
}

export {
  worktreeWith,
  reconnectWorktrees
};
