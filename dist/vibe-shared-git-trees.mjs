import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  fields
} from "./vibe-shared-git-repository.mjs";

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
    await edit(git, env.GIT_INDEX_FILE);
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
async function stageText(git, path, text, mode = "100644") {
  const blob = await git(["hash-object", "-w", "--stdin"], text);
  await git(["update-index", "--add", "--cacheinfo", `${mode},${blob},${path}`]);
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

export {
  buildTree,
  stageFolder,
  stageText,
  restoreFolder,
  treeWithPathsFrom,
  codeTree,
  changedPaths
};
