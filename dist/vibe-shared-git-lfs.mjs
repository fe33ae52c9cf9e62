import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GitError,
  fields
} from "./vibe-shared-git-repository.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/git/lfs.ts
import { createHash, randomUUID } from "node:crypto";
import { constants, createReadStream, createWriteStream, existsSync } from "node:fs";
import { copyFile, lstat, mkdir, open, readFile, realpath, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
var lfsConfig = `[filter "lfs"]
	clean = git-lfs clean -- %f
	smudge = git-lfs smudge -- %f
	process = git-lfs filter-process
	required = true
[lfs]
	storage = lfs
`;
var maxPointerBytes = 1024;
var pointer = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})$/gm;
function usesLfs(workTree) {
  return existsSync(join(workTree, ".git/lfs"));
}
async function fillLfsFiles(project, checkout, commit) {
  const files = await pointerFiles(project, checkout);
  const store = await storeOf(project);
  const lacking = () => [...files].filter(([, id]) => !existsSync(objectPath(store, id))).map(([path]) => path);
  await project.withFetchLock(async () => {
    if (lacking().length === 0) return;
    const { stderr } = await project.run(["lfs", "fetch", "--include=", "--exclude=", "origin", commit], {
      env: await project.access.credentials?.()
    });
    const [path] = lacking();
    if (path === void 0) return;
    throw new UserError(
      `The content of the LFS file ${path} could not be fetched: ${stderr.trim()}`,
      "Upload it with `git lfs push --all origin` from a clone that has it, or check your access to origin."
    );
  });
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
    env: { GIT_LFS_SKIP_SMUDGE: "0" }
  });
}
async function importLfsObjects(project, checkout, range) {
  const store = await storeOf(project);
  const theirs = join(await realpath(checkout), ".git/lfs");
  for (const id of await pointersIn(project, range)) {
    const [source, target] = [objectPath(theirs, id), objectPath(store, id)];
    if (existsSync(target) || !existsSync(source)) continue;
    const draft = join(store, "tmp", randomUUID());
    for (const path of [draft, target]) await mkdir(dirname(path), { recursive: true });
    try {
      if (!await copyRegularFile(source, draft) || await hashOf(draft) !== id)
        throw new GitError(["lfs"], `the object ${id} is not a regular file with that hash`);
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  }
}
async function heldLfsObjects(project, range) {
  const store = await storeOf(project);
  return (await pointersIn(project, range)).filter((id) => existsSync(objectPath(store, id)));
}
async function heldLfsFiles(project, range) {
  const store = await storeOf(project);
  return new Map((await heldLfsObjects(project, range)).map((id) => [id, objectPath(store, id)]));
}
async function pointerFiles(project, checkout) {
  const files = /* @__PURE__ */ new Map();
  const listing = await project.git(["ls-files", "-z", ":(attr:filter=lfs)", ":!.vibe/tasks"], {
    cwd: checkout
  });
  for (const path of fields(listing)) {
    const file = await lstat(join(checkout, path));
    if (!file.isFile() || file.size >= maxPointerBytes) continue;
    const [id] = idsIn(await readFile(join(checkout, path), "utf8"));
    if (id) files.set(path, id);
  }
  return files;
}
async function pointersIn(project, range) {
  const blobs = await project.git([
    "rev-list",
    "--objects",
    "--no-object-names",
    "--ignore-missing",
    `--filter=combine:object:type=blob+blob:limit=${maxPointerBytes}`,
    "--filter-provided-objects",
    ...range
  ]);
  return blobs ? idsIn(await project.git(["cat-file", "--batch"], { input: `${blobs}
` })) : [];
}
function idsIn(text) {
  return [...new Set([...text.matchAll(pointer)].flatMap(([, id]) => id ?? []))];
}
async function storeOf(project) {
  return resolve(project.commonDirectory, await project.ask(["config", "--get", "lfs.storage"]) || "lfs");
}
function objectPath(store, id) {
  return join(store, "objects", id.slice(0, 2), id.slice(2, 4), id);
}
async function copyRegularFile(source, target) {
  if (await realpath(source) !== source || !(await lstat(source)).isFile()) return false;
  const file = await open(source, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  await pipeline(file.createReadStream(), createWriteStream(target));
  return true;
}
async function hashOf(path) {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

export {
  lfsConfig,
  usesLfs,
  fillLfsFiles,
  importLfsObjects,
  heldLfsObjects,
  heldLfsFiles
};
