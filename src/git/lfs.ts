import { createHash, randomUUID } from "node:crypto";
import { constants, createReadStream, createWriteStream, existsSync } from "node:fs";
import { copyFile, lstat, mkdir, open, readFile, realpath, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { UserError } from "../errors.ts";
import { fields, GitError, type Repository } from "./repository.ts";

/** What `git lfs install` would set, and a store that is the repository's own. */
export const lfsConfig = `[filter "lfs"]
\tclean = git-lfs clean -- %f
\tsmudge = git-lfs smudge -- %f
\tprocess = git-lfs filter-process
\trequired = true
[lfs]
\tstorage = lfs
`;

const maxPointerBytes = 1024;
const pointer =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})$/gm;

/** The filter makes this folder when it first runs, so it takes no git command to tell. */
export function usesLfs(workTree: string): boolean {
  return existsSync(join(workTree, ".git/lfs"));
}

/** Turns the pointers of a checkout that no worker has touched into the real files. */
export async function fillLfsFiles(project: Repository, checkout: string, commit: string): Promise<void> {
  const files = await pointerFiles(project, checkout);
  const store = await storeOf(project);
  const lacking = (): string[] =>
    [...files].filter(([, id]) => !existsSync(objectPath(store, id))).map(([path]) => path);
  await project.withFetchLock(async () => {
    if (lacking().length === 0) return;
    // Run in the project, so that the server is the one that the project names.
    const { stderr } = await project.run(["lfs", "fetch", "--include=", "--exclude=", "origin", commit], {
      env: await project.access.credentials?.(),
    });
    const [path] = lacking();
    if (path === undefined) return;
    throw new UserError(
      `The content of the LFS file ${path} could not be fetched: ${stderr.trim()}`,
      "Upload it with `git lfs push --all origin` from a clone that has it, or check your access to origin.",
    );
  });

  // git-lfs hard-links what it finds in the project, and a write to such a link would change both.
  const own = join(checkout, ".git/lfs");
  await rm(join(own, "objects"), { recursive: true, force: true });
  for (const id of new Set(files.values())) {
    await mkdir(dirname(objectPath(own, id)), { recursive: true });
    await copyFile(objectPath(store, id), objectPath(own, id), constants.COPYFILE_FICLONE);
  }
  for (const path of files.keys()) await rm(join(checkout, path));
  await project.git(["checkout-index", "--index", "-z", "--stdin"], {
    cwd: checkout,
    input: [...files.keys()].join("\0"),
    env: { GIT_LFS_SKIP_SMUDGE: "0" },
  });
}

/** Copies the content that the commits in `range` point to from a worker's checkout to the project. */
export async function importLfsObjects(
  project: Repository,
  checkout: string,
  range: readonly string[],
): Promise<void> {
  const store = await storeOf(project);
  const theirs = join(await realpath(checkout), ".git/lfs");
  for (const id of await pointersIn(project, range)) {
    const [source, target] = [objectPath(theirs, id), objectPath(store, id)];
    // What neither has may be on the server. The next checkout that needs it finds out.
    if (existsSync(target) || !existsSync(source)) continue;
    const draft = join(store, "tmp", randomUUID());
    for (const path of [draft, target]) await mkdir(dirname(path), { recursive: true });
    try {
      if (!(await copyRegularFile(source, draft)) || (await hashOf(draft)) !== id)
        throw new GitError(["lfs"], `the object ${id} is not a regular file with that hash`);
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  }
}

/** The LFS objects that the commits in `range` add, as far as the project holds them. */
export async function heldLfsObjects(project: Repository, range: readonly string[]): Promise<string[]> {
  const store = await storeOf(project);
  return (await pointersIn(project, range)).filter((id) => existsSync(objectPath(store, id)));
}

/** The path of each of those objects, by its id. */
export async function heldLfsFiles(
  project: Repository,
  range: readonly string[],
): Promise<Map<string, string>> {
  const store = await storeOf(project);
  return new Map((await heldLfsObjects(project, range)).map((id) => [id, objectPath(store, id)]));
}

async function pointerFiles(project: Repository, checkout: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const listing = await project.git(["ls-files", "-z", ":(attr:filter=lfs)", ":!.vibe/tasks"], {
    cwd: checkout,
  });
  for (const path of fields(listing)) {
    const file = await lstat(join(checkout, path));
    if (!file.isFile() || file.size >= maxPointerBytes) continue;
    const [id] = idsIn(await readFile(join(checkout, path), "utf8"));
    if (id) files.set(path, id);
  }
  return files;
}

async function pointersIn(project: Repository, range: readonly string[]): Promise<string[]> {
  const blobs = await project.git([
    "rev-list",
    "--objects",
    "--no-object-names",
    "--ignore-missing",
    `--filter=combine:object:type=blob+blob:limit=${maxPointerBytes}`,
    "--filter-provided-objects",
    ...range,
  ]);
  return blobs ? idsIn(await project.git(["cat-file", "--batch"], { input: `${blobs}\n` })) : [];
}

function idsIn(text: string): string[] {
  return [...new Set([...text.matchAll(pointer)].flatMap(([, id]) => id ?? []))];
}

async function storeOf(project: Repository): Promise<string> {
  return resolve(project.commonDirectory, (await project.ask(["config", "--get", "lfs.storage"])) || "lfs");
}

function objectPath(store: string, id: string): string {
  return join(store, "objects", id.slice(0, 2), id.slice(2, 4), id);
}

/** False if a link leads to it, or if it is a pipe, a device or a folder. */
async function copyRegularFile(source: string, target: string): Promise<boolean> {
  if ((await realpath(source)) !== source || !(await lstat(source)).isFile()) return false;
  const file = await open(source, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  await pipeline(file.createReadStream(), createWriteStream(target));
  return true;
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
