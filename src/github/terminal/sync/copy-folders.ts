import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "../../../errors.ts";
import { temporaryPath } from "../../../files/files.ts";
import type { Repository } from "../../../git/repository.ts";
import { contentsOf, entriesOf, type GitObject, lookUp, readSmall } from "./objects.ts";

export interface WantedFolder {
  tree: string;
  destination: string;
  /** What was left out is added here. */
  problems: string[];
}

interface FolderDraft extends WantedFolder {
  path: string;
  entries: number;
  bytes: number;
}

type Placed = { draft: FolderDraft; path: string; id: string };

const megabyte = 2 ** 20;
export const smallTree = { type: "tree", maxBytes: megabyte } as const;
const maxDepth = 4;
const maxEntries = 2000;
/** A log is read in blocks, and any other file whole. */
const maxBytes = { log: 128 * megabyte, file: 16 * megabyte, folder: 256 * megabyte };
const maxProblems = 5;

/** Copies the plain files of trees that anyone with write access may have made. Each folder appears whole. */
export async function copyFolders(project: Repository, wanted: readonly WantedFolder[]): Promise<void> {
  const drafts = wanted.map((one) => ({
    ...one,
    path: temporaryPath(one.destination),
    entries: 0,
    bytes: 0,
  }));
  const files = await listFiles(project, drafts);
  const objects = await lookUp(
    project,
    files.map(({ id }) => id),
  );
  const kept: GitObject[] = [];
  const places = new Map<string, Placed[]>();
  for (const file of files) {
    const { draft, path, id } = file;
    const object = objects.get(id);
    const room = Math.min(
      path.endsWith(".jsonl") ? maxBytes.log : maxBytes.file,
      maxBytes.folder - draft.bytes,
    );
    if (object?.type !== "blob") leaveOut(file, "it is not a plain file");
    else if (object.size > room) leaveOut(file, "it is too large");
    else {
      draft.bytes += object.size;
      kept.push(object);
      places
        .set(id, places.get(id) ?? [])
        .get(id)
        ?.push(file);
    }
  }
  for (const { path } of drafts) mkdirSync(path, { recursive: true });
  for await (const [id, bytes] of contentsOf(project, kept))
    for (const file of places.get(id) ?? []) write(file, bytes);
  for (const { path, destination } of drafts) {
    rmSync(destination, { recursive: true, force: true });
    renameSync(path, destination);
  }
}

/** A level of all trees at a time. A few small trees can name each other into billions of paths. */
async function listFiles(project: Repository, drafts: readonly FolderDraft[]): Promise<Placed[]> {
  const files: Placed[] = [];
  let level = drafts.map((draft): Placed => ({ draft, path: "", id: draft.tree }));
  for (let depth = 1; level.length > 0; depth++) {
    const trees = await readSmall(
      project,
      level.map(({ id }) => id),
      smallTree,
    );
    const next: Placed[] = [];
    for (const folder of level) {
      const { draft } = folder;
      if (draft.entries > maxEntries) continue;
      const tree = trees.get(folder.id);
      if (!tree) leaveOut(folder, "it is too large");
      for (const { mode, name, id } of tree ? entriesOf(tree, project) : []) {
        const entry = { draft, id, path: folder.path ? `${folder.path}/${name}` : name };
        if (++draft.entries > maxEntries) {
          leaveOut(entry, `it and the rest are over the limit of ${maxEntries} files`);
          break;
        }
        if (!isPlainName(name)) leaveOut(entry, "its name is not a plain one");
        else if (mode.startsWith("100")) files.push(entry);
        else if (mode !== "40000") leaveOut(entry, "it is not a plain file");
        else if (depth < maxDepth) next.push(entry);
        else leaveOut(entry, "it lies too deep");
      }
    }
    level = next;
  }
  return files;
}

function isPlainName(name: string): boolean {
  return /^[^/\\\p{C}]+$/u.test(name) && !/^(\.\.?|\.git)$/i.test(name) && Buffer.byteLength(name) <= 200;
}

function write(file: Placed, bytes: Buffer): void {
  const path = join(file.draft.path, file.path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes, { flag: "wx" });
  } catch (error) {
    if (!["EEXIST", "ENOTDIR", "EISDIR"].includes(codeOf(error) ?? "")) throw error;
    leaveOut(file, "another file has its name");
  }
}

function leaveOut({ draft, path }: Placed, reason: string): void {
  if (draft.problems.length < maxProblems)
    draft.problems.push(`${JSON.stringify(path.slice(0, 200) || ".")} was left out: ${reason}.`);
}
