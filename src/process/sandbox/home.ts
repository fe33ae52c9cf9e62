import { lstatSync, mkdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import type { Environment } from "../command.ts";
import { isWithin, type Mount } from "./mounts.ts";

/** Each names a place that a tool writes to, and that defaults to one in the home or in /tmp. */
const placeVariable =
  /^(TMPDIR|TE?MP|XDG_(\w+_HOME|RUNTIME_DIR)|CARGO_HOME|GO(PATH|CACHE|MODCACHE)|GRADLE_USER_HOME|npm_config_cache|(PIP|UV)_CACHE_DIR|YARN_CACHE_FOLDER|PNPM_HOME)$/i;

const homeInCheckout = ".git/vibe-home";

function isFolder(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function hasHome(checkout: string): boolean {
  return isFolder(join(checkout, ".git")) && isFolder(join(checkout, homeInCheckout));
}

/**
 * A home in a private checkout's git directory goes when the checkout goes, so what setup installs
 * there serves that checkout's verifiers and nobody else. A worker can replace any part of its path.
 */
export function homeOfCheckout(checkout: string): string | undefined {
  if (!isFolder(join(checkout, ".git"))) return undefined;
  const home = join(checkout, homeInCheckout);
  if (!isFolder(home)) {
    rmSync(home, { force: true });
    mkdirSync(home);
  }
  return home;
}

/** Bubblewrap makes its mount points from outside the sandbox, and must meet no link on the way. */
export function clearMountPoints(source: string, folder: string, mounts: readonly Mount[]): void {
  for (const mount of mounts.filter(({ path }) => path !== folder && isWithin(path, folder))) {
    let path = source;
    for (const name of relative(folder, mount.path).split("/")) {
      path = join(path, name);
      const found = lstatSync(path, { throwIfNoEntry: false });
      if (found?.isDirectory()) continue;
      if (found && !found.isFile()) rmSync(path);
      break;
    }
  }
}

/** Without the variables that would send a tool to a place where it cannot write. */
export function environmentAtHome(env: Environment, home: string, writable: readonly string[]): Environment {
  const usable = Object.entries(env).filter(
    ([name, value = ""]) => !placeVariable.test(name) || writable.some((folder) => isWithin(value, folder)),
  );
  // Go's modules are otherwise read-only, and the checkout could not be removed.
  return { ...Object.fromEntries(usable), HOME: home, GOFLAGS: `-modcacherw ${env.GOFLAGS ?? ""}`.trim() };
}
