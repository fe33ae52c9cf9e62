import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isWithin, type Mount, realPaths } from "./mounts.ts";

export interface Project {
  root: string;
  commonDirectory: string;
  identity: { name: string; email: string };
}

function childrenOf(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

function ownStores(gitDirectory: string): string[] {
  return [
    join(gitDirectory, "objects"),
    ...childrenOf(join(gitDirectory, "vibe-modules")).flatMap((folder) => ownStores(join(folder, ".git"))),
  ];
}

/** The stores that checkouts borrow from: the project's, its submodules', and those that they borrow from. */
export function objectStores({ commonDirectory }: Project): string[] {
  const stores = new Set(ownStores(commonDirectory));
  for (const store of stores) {
    const list = join(store, "info", "alternates");
    if (!existsSync(list)) continue;
    for (const line of readFileSync(list, "utf8").split("\n"))
      if (line && !line.startsWith("#")) stores.add(resolve(realPaths([store])[0] ?? store, line));
  }
  return [...stores];
}

/** For work in the user's own checkout: what decides which programs git and Vibe run stays as it is. */
export function guardsInPlace({ root, commonDirectory }: Project, ownCode: string): Mount[] {
  const inGit = (name: string): string => join(commonDirectory, name);
  const folders = [join(root, ".vibe"), ...["hooks", "info", "objects/info", "vibe-modules"].map(inGit)];
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  const files = [
    ...["config", "config.worktree", "modules"].map(inGit),
    ...childrenOf(inGit("worktrees")).flatMap((folder) =>
      ["commondir", "gitdir", "config.worktree"].map((name) => join(folder, name)),
    ),
    ...(join(root, ".git") === commonDirectory ? [] : [join(root, ".git")]),
    ...(ownCode !== root && isWithin(ownCode, root) ? [ownCode] : []),
  ];
  const isThere = (path: string): boolean =>
    lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false;
  // A mount point cannot be renamed, and so cannot be swapped with what it holds.
  const pinned = [inGit("objects"), inGit("worktrees"), ...childrenOf(inGit("worktrees"))];
  return [
    ...pinned.filter(isThere).map((path): Mount => ({ path, access: "write" })),
    ...[...folders, ...files].filter(isThere).map((path): Mount => ({ path, access: "read" })),
  ];
}
