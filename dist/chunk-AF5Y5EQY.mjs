import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GitError,
  fields
} from "./chunk-VTKWRXYF.mjs";
import {
  UserError
} from "./chunk-QUPSUDID.mjs";

// src/git/trees.ts
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
async function buildTree(project, start, edit) {
  const directory = await mkdtemp(join(tmpdir(), "vibe-index-"));
  const env = { GIT_INDEX_FILE: join(directory, "index") };
  const git = (args, input) => project.git(args, { env, input });
  try {
    if (start) await git(["read-tree", start]);
    await edit(git);
    return await git(["write-tree"]);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
async function stageFolder(git, copy) {
  await git(["rm", "--cached", "-r", "--force", "--quiet", "--ignore-unmatch", "--", copy.folder]);
  const files = await git([
    "ls-files",
    "--others",
    "-z",
    ...copy.honourIgnoreFiles ? ["--exclude-per-directory=.gitignore"] : [],
    ...copy.without.map((pattern) => `--exclude=${pattern}`),
    "--",
    copy.folder
  ]);
  await git(["update-index", "--add", "-z", "--stdin"], files);
  return files !== "";
}
async function stageText(git, path, text) {
  const blob = await git(["hash-object", "-w", "--stdin"], text);
  await git(["update-index", "--add", "--cacheinfo", `100644,${blob},${path}`]);
}
async function restoreFolder(project, commit, folder) {
  await rm(join(project.root, folder), { recursive: true, force: true });
  await buildTree(project, void 0, async (git) => {
    await git(["read-tree", `--prefix=${folder}/`, `${commit}:${folder}`]);
    await git(["checkout-index", "--all", "--force"]);
  });
}
function treeWithPathsFrom(project, commit, source, paths) {
  return buildTree(project, commit, async (git) => {
    const kept = fields(await git(["ls-tree", "-r", "-z", source])).filter(
      (entry) => paths.has(pathOf(entry))
    );
    await git(["update-index", "--force-remove", "-z", "--stdin"], [...paths].join("\0"));
    await git(["update-index", "--add", "--replace", "-z", "--index-info"], terminated(kept));
  });
}
async function codeTree(project, commit) {
  const list = async (tree) => fields(await project.git(["ls-tree", "-z", tree]));
  const make = (entries) => project.git(["mktree", "-z", "--missing"], { input: terminated(entries) });
  const root = await list(commit);
  const vibe = root.find((entry) => pathOf(entry) === ".vibe" && entry.startsWith("040000"));
  if (!vibe) return make(root);
  const settings = (await list(`${commit}:.vibe`)).filter((entry) => pathOf(entry) !== "tasks");
  const replacement = settings.length > 0 ? [`040000 tree ${await make(settings)}	.vibe`] : [];
  return make([...root.filter((entry) => entry !== vibe), ...replacement]);
}
async function changedPaths(project, from, to) {
  const paths = fields(await project.git(["diff-tree", "-r", "-z", "--name-only", from, to]));
  return paths.filter((path) => !path.startsWith(".vibe/tasks/"));
}
function pathOf(treeEntry) {
  return treeEntry.slice(treeEntry.indexOf("	") + 1);
}
function terminated(entries) {
  return entries.map((entry) => `${entry}\0`).join("");
}

// src/git/lfs.ts
import { createHash, randomUUID } from "node:crypto";
import { constants, createReadStream, createWriteStream, existsSync } from "node:fs";
import { copyFile, lstat, mkdir, open, readFile, realpath, rename, rm as rm2 } from "node:fs/promises";
import { dirname, join as join2, resolve } from "node:path";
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
  return existsSync(join2(workTree, ".git/lfs"));
}
async function fillLfsFiles(project, checkout, commit) {
  const files = await pointerFiles(project, checkout);
  const store = await storeOf(project);
  const lacking = () => [...files].filter(([, id]) => !existsSync(objectPath(store, id))).map(([path]) => path);
  await project.inTurn(async () => {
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
  const own = join2(checkout, ".git/lfs");
  await rm2(join2(own, "objects"), { recursive: true, force: true });
  for (const id of new Set(files.values())) {
    await mkdir(dirname(objectPath(own, id)), { recursive: true });
    await copyFile(objectPath(store, id), objectPath(own, id), constants.COPYFILE_FICLONE);
  }
  for (const path of files.keys()) await rm2(join2(checkout, path));
  await project.git(["checkout-index", "--index", "-z", "--stdin"], {
    cwd: checkout,
    input: [...files.keys()].join("\0"),
    env: { GIT_LFS_SKIP_SMUDGE: "0" }
  });
}
async function importLfsObjects(project, checkout, range) {
  const store = await storeOf(project);
  const theirs = join2(await realpath(checkout), ".git/lfs");
  for (const id of await pointersIn(project, range)) {
    const [source, target] = [objectPath(theirs, id), objectPath(store, id)];
    if (existsSync(target) || !existsSync(source)) continue;
    const draft = join2(store, "tmp", randomUUID());
    for (const path of [draft, target]) await mkdir(dirname(path), { recursive: true });
    try {
      if (!await copyRegularFile(source, draft) || await hashOf(draft) !== id)
        throw new GitError(["lfs"], `the object ${id} is not a regular file with that hash`);
      await rename(draft, target);
    } finally {
      await rm2(draft, { force: true });
    }
  }
}
async function heldLfsObjects(project, range) {
  const store = await storeOf(project);
  return (await pointersIn(project, range)).filter((id) => existsSync(objectPath(store, id)));
}
async function pointerFiles(project, checkout) {
  const files = /* @__PURE__ */ new Map();
  const listing = await project.git(["ls-files", "-z", ":(attr:filter=lfs)"], { cwd: checkout });
  for (const path of fields(listing)) {
    const file = await lstat(join2(checkout, path));
    if (!file.isFile() || file.size >= maxPointerBytes) continue;
    const [id] = idsIn(await readFile(join2(checkout, path), "utf8"));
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
  return join2(store, "objects", id.slice(0, 2), id.slice(2, 4), id);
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
  buildTree,
  stageFolder,
  stageText,
  restoreFolder,
  treeWithPathsFrom,
  codeTree,
  changedPaths
};
