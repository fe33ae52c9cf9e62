import type { Stats } from "node:fs";
import { filesOfTree, readBlobs, type TreeFile } from "../git/blobs.ts";
import { GitError } from "../git/repository.ts";
import type { Checkout } from "./checkout.ts";
import { WorkingFiles } from "./working-files.ts";

export interface TrackedFiles {
  /** The tracked files that already differed from the commit when the watch began. */
  changedBySetup: string[];
  /** Puts back the tracked files that a command has changed or deleted, and returns their paths. */
  restore(): Promise<string[]>;
  /** Rewrites the files in which another of the project's trees differs. `restore` then keeps them so. */
  switchTo(tree: string): Promise<void>;
  switchBack(): Promise<void>;
}

/** A file as it should be on disk. Without `content`, the project has its blob. */
interface WantedFile extends TreeFile {
  content?: () => Promise<Buffer>;
}

/** By path. Undefined for a file that should not exist. */
type WantedFiles = Map<string, WantedFile | undefined>;

/** A larger file that git converted, such as one in LFS, is not held in memory. */
const maxHeldBytes = 1 << 20;
const outsideCode = /^\.vibe\/tasks\/|(^|\/)(\.\.|\.git)(\/|$)/i;

/**
 * Notes the tracked files as they are now, after setup. The list comes from the project and the contents
 * are compared here, so nothing that a command does to the checkout's index, refs or config hides a change.
 * A submodule's files are not watched.
 */
export async function watchTrackedFiles(
  checkout: Checkout,
  commit = checkout.record.start,
): Promise<TrackedFiles> {
  const { project } = checkout;
  const disk = new WorkingFiles(checkout.path, project.objectFormat);
  const filesOf = async (tree: string): Promise<Map<string, TreeFile>> =>
    new Map([...(await filesOfTree(project, tree))].filter(([path]) => !outsideCode.test(path)));
  const committed = await filesOf(commit);
  const seen = disk.look(committed.keys());
  const { afterSetup, changedBySetup } = await readFiles(checkout, disk, committed, seen);
  let switched: WantedFiles = new Map();

  async function put(files: WantedFiles): Promise<void> {
    const stored = [...files.values()].flatMap((file) => (file && !file.content ? [file.blob] : []));
    const blobs = await readBlobs(project, stored);
    for (const [path, file] of files) {
      const old = seen.get(path);
      if (old) disk.noteVersion(path, old.size, old.mtimeMs);
      seen.delete(path);
      if (!file) disk.remove(path);
    }
    for (const [path, file] of files) {
      const content = file && (file.content ? await file.content() : blobs.get(file.blob));
      if (file && content) await disk.write(path, file.mode, content);
    }
    for (const [path, stats] of disk.look(files.keys())) seen.set(path, stats);
  }

  async function restore(): Promise<string[]> {
    const wanted = switched.size > 0 ? new Map([...afterSetup, ...switched]) : afterSetup;
    const now = disk.look(wanted.keys());
    const changed: WantedFiles = new Map();
    for (const [path, file] of wanted) {
      const stats = now.get(path);
      if (isUntouched(seen.get(path), stats)) continue;
      if (stats && isSameFile(file, disk.identify(path, stats))) seen.set(path, stats);
      else changed.set(path, file);
    }
    if (changed.size === 0) return [];
    await put(changed);
    // The command may have committed them. If it broke the repository instead, the files are right all the same.
    await orIfGitFails(checkout.relabel(commit), undefined);
    return [...changed.keys()];
  }

  async function switchBack(): Promise<void> {
    const paths = [...switched.keys()];
    switched = new Map();
    await put(new Map(paths.map((path) => [path, afterSetup.get(path)])));
  }

  async function switchTo(tree: string): Promise<void> {
    const other = await filesOf(tree);
    await switchBack();
    for (const path of new Set([...committed.keys(), ...other.keys()])) {
      const file = other.get(path);
      if (isSameFile(file, committed.get(path))) continue;
      // Where git converted the file, as to CRLF, it converts the other version too.
      const content = file && afterSetup.get(path)?.content && (await converted(checkout, path, file));
      switched.set(
        path,
        content ? { ...file, blob: disk.blobOf(content), content: async () => content } : file,
      );
    }
    await put(switched);
  }

  return { changedBySetup, restore, switchTo, switchBack };
}

async function readFiles(
  checkout: Checkout,
  disk: WorkingFiles,
  committed: ReadonlyMap<string, TreeFile>,
  found: ReadonlyMap<string, Stats>,
): Promise<{ afterSetup: WantedFiles; changedBySetup: string[] }> {
  const afterSetup: WantedFiles = new Map();
  const differing: string[] = [];
  const mayBeConverted: string[] = [];
  for (const [path, file] of committed) {
    const stats = found.get(path);
    const actual: WantedFile | undefined = stats && disk.identify(path, stats);
    afterSetup.set(path, actual);
    if (isSameFile(actual, file)) continue;
    const content = stats && stats.size <= maxHeldBytes ? disk.read(path, stats) : undefined;
    if (actual && content) actual.content = async () => content;
    const hasSameMode = stats?.isFile() && actual?.mode === file.mode;
    // The user's core.autocrlf made the checkout, and is hidden from git in the sandbox.
    if (hasSameMode && content && disk.blobOf(withoutCrlf(content)) === file.blob) continue;
    differing.push(path);
    if (hasSameMode && !/^"|[\r\n]/.test(path)) mayBeConverted.push(path);
  }

  const hashing = (): Promise<Buffer> =>
    checkout.git(["hash-object", "--stdin-paths"], mayBeConverted.join("\n"));
  const blobs = mayBeConverted.length > 0 ? String(await orIfGitFails(hashing(), "")).split("\n") : [];
  const unchanged = new Set(mayBeConverted.filter((path, at) => blobs[at] === committed.get(path)?.blob));
  for (const path of differing) {
    const [actual, file, stats] = [afterSetup.get(path), committed.get(path), found.get(path)];
    if (!actual || !file || !stats || actual.content) continue;
    const held = unchanged.has(path) ? undefined : disk.read(path, stats);
    actual.content = async () => {
      const content = held ?? (await converted(checkout, path, file));
      if (disk.blobOf(content) === actual.blob) return content;
      throw new GitError(["cat-file"], `${path} cannot be put back, because a command changed git's filters`);
    };
  }
  return { afterSetup, changedBySetup: differing.filter((path) => !unchanged.has(path)) };
}

/** As git would write it in this checkout. */
function converted(checkout: Checkout, path: string, { blob }: TreeFile): Promise<Buffer> {
  return checkout.git(["cat-file", "--filters", `--path=${path}`, blob]);
}

function withoutCrlf(content: Buffer): Buffer {
  return Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

function isSameFile(a: TreeFile | undefined, b: TreeFile | undefined): boolean {
  return a?.blob === b?.blob && a?.mode === b?.mode;
}

/** A command can set a file's modification time, but not the time of its last change. */
function isUntouched(before: Stats | undefined, now: Stats | undefined): boolean {
  return (["ino", "ctimeMs", "mtimeMs", "size", "mode"] as const).every(
    (key) => before?.[key] === now?.[key],
  );
}

async function orIfGitFails<T, Fallback>(call: Promise<T>, fallback: Fallback): Promise<T | Fallback> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof GitError) return fallback;
    throw error;
  }
}
