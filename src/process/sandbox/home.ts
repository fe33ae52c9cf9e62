import { appendFileSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Environment } from "../command.ts";
import { isWithin, type Mount } from "./mounts.ts";

const cacheFolders = [
  ...[".cache", ".npm", ".yarn/berry/cache", ".local/share/pnpm/store", ".bun/install/cache"],
  ...[".cargo/registry", ".cargo/git", "go/pkg/mod", ".m2/repository"],
];
/** Cargo keeps the lock on its caches beside them. */
const cacheLock = ".cargo/.package-cache";

/** Each names a place that a tool writes to, and that defaults to one in the home or in /tmp. */
const placeVariable =
  /^(TMPDIR|TE?MP|XDG_(\w+_HOME|RUNTIME_DIR)|CARGO_HOME|GO(PATH|CACHE|MODCACHE)|GRADLE_USER_HOME|npm_config_cache|(PIP|UV)_CACHE_DIR|YARN_CACHE_FOLDER)$/i;

/**
 * A home in a private checkout's git directory goes when the checkout goes, so what setup installs
 * there serves that checkout's verifiers and nobody else. A worker can replace any part of its path.
 */
export function homeOfCheckout(checkout: string): string | undefined {
  if (!lstatSync(join(checkout, ".git"), { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const home = join(checkout, ".git", "vibe-home");
  if (!lstatSync(home, { throwIfNoEntry: false })?.isDirectory()) {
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

export function cacheMounts(store: string, home: string): Mount[] {
  for (const name of cacheFolders) mkdirSync(join(store, name), { recursive: true });
  mkdirSync(dirname(join(store, cacheLock)), { recursive: true });
  appendFileSync(join(store, cacheLock), "");
  return [...cacheFolders, cacheLock].map((name) => ({
    path: join(home, name),
    access: "write",
    source: join(store, name),
  }));
}

/** Without the variables that would send a tool to a place where it cannot write. */
export function environmentAtHome(env: Environment, home: string, writable: readonly string[]): Environment {
  const usable = Object.entries(env).filter(
    ([name, value = ""]) => !placeVariable.test(name) || writable.some((folder) => isWithin(value, folder)),
  );
  // Go's modules are otherwise read-only, and the checkout could not be removed.
  return { ...Object.fromEntries(usable), HOME: home, GOFLAGS: `-modcacherw ${env.GOFLAGS ?? ""}`.trim() };
}
