import { existsSync, realpathSync, statSync } from "node:fs";

export interface Mount {
  /** Where it appears in the sandbox. */
  path: string;
  /** `private` is an empty folder that is made even inside a hidden one. */
  access: "hidden" | "private" | "read" | "write";
  /** By default the same path on the host. */
  source?: string;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? "/" : `${folder}/`);
}

/** Those of `paths` that exist, with their links resolved. */
export function realPaths(paths: readonly (string | undefined)[]): string[] {
  return [...new Set(paths.flatMap((path) => (path && existsSync(path) ? realpathSync(path) : [])))];
}

/** Shows each path where it really is, and also under its given name if the link to it is hidden. */
export function expose(
  paths: readonly string[],
  access: Mount["access"],
  hidden: readonly string[],
): Mount[] {
  return paths.flatMap((path) =>
    realPaths([path]).flatMap((source) => [
      { path: source, access },
      ...(source !== path && hidden.some((place) => isWithin(path, place)) ? [{ path, access, source }] : []),
    ]),
  );
}

/** Outermost first, less those that change nothing. Of two mounts at one path, the later counts. */
export function inMountOrder(mounts: readonly Mount[]): Mount[] {
  const distinct = [...new Map(mounts.map((mount) => [mount.path, mount])).values()];
  const kept: Mount[] = [];
  for (const mount of distinct.sort((a, b) => a.path.length - b.path.length)) {
    const around = kept.findLast(({ path }) => isWithin(mount.path, path))?.access ?? "read";
    const isNeedless =
      (mount.access === "read" && around === "read") ||
      (mount.access === "hidden" && (around === "hidden" || around === "private"));
    if (!isNeedless) kept.push(mount);
  }
  return kept;
}

export function mountArguments({ path, access, source = path }: Mount): string[] {
  if (access === "read") return ["--ro-bind", source, path];
  if (access === "write") return ["--bind", source, path];
  const isFolder = access === "private" || statSync(path).isDirectory();
  return isFolder ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
}
