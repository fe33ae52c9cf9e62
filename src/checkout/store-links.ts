import { lstatSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { isFileFault } from "../errors.ts";
import { appendText, readText } from "../files/files.ts";

export const storeFolders = ["plans", "reports"] as const;
type StoreFolder = (typeof storeFolders)[number];

const linkTo = (folder: StoreFolder): string => `.vibecrafted/${folder}`;

export function isStoreLink(path: string): boolean {
  return storeFolders.some((folder) => linkTo(folder) === path);
}

/**
 * Links `.vibecrafted/plans` and `.vibecrafted/reports` to the day's `artifacts`, and has git ignore them.
 * Call it before any of the repository's code has run in a private checkout, as that could redirect its git directory.
 */
export function linkStore(
  { root, gitDirectory }: { root: string; gitDirectory: string },
  artifacts: string,
  folders: readonly StoreFolder[] = storeFolders,
): void {
  try {
    for (const folder of folders) {
      const path = join(root, linkTo(folder));
      if (!isFree(path, folder)) continue;
      exclude(gitDirectory, `/${linkTo(folder)}`);
      mkdirSync(dirname(path), { recursive: true });
      rmSync(path, { force: true });
      symlinkSync(join(artifacts, folder), path);
    }
  } catch (error) {
    // They are a convenience, so a file system without links, or another run that was faster, stops nothing.
    if (!isFileFault(error)) throw error;
  }
}

/** Only the link of an earlier day is replaced. Whatever else is there belongs to the repository or its user. */
function isFree(path: string, folder: StoreFolder): boolean {
  if (lstatSync(dirname(path), { throwIfNoEntry: false })?.isDirectory() === false) return false;
  const found = lstatSync(path, { throwIfNoEntry: false });
  const earlier = new RegExp(`/artifacts/[^/]+/[^/]+/\\d{4}_\\d{4}/${folder}$`);
  return !found || (found.isSymbolicLink() && earlier.test(readlinkSync(path)));
}

function exclude(gitDirectory: string, pattern: string): void {
  const path = join(gitDirectory, "info", "exclude");
  const text = readText(path) ?? "";
  if (text.split("\n").includes(pattern)) return;
  mkdirSync(dirname(path), { recursive: true });
  appendText(path, `${/[^\n]$/.test(text) ? "\n" : ""}${pattern}\n`);
}
