import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fields, type Repository } from "./repository.ts";

type IndexGit = (args: readonly string[], input?: string) => Promise<string>;

/** Builds a tree in an index of its own, so that the user's staged work is never touched. */
export async function buildTree(
  project: Repository,
  start: string | undefined,
  edit: (git: IndexGit, index: string) => Promise<unknown>,
): Promise<string> {
  const directory = await mkdtemp(join(tmpdir(), "vibe-index-"));
  const env = { GIT_INDEX_FILE: join(directory, "index") };
  const git: IndexGit = (args, input) => project.git(args, { env, input });
  try {
    if (start) await git(["read-tree", start]);
    await edit(git, env.GIT_INDEX_FILE);
    return await git(["write-tree"]);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

export interface FolderCopy {
  /** Relative to the project's root. */
  folder: string;
  without: readonly string[];
  honourIgnoreFiles: boolean;
}

/** Makes a folder in the index match the one on disk. False if that leaves it empty. */
export async function stageFolder(git: IndexGit, copy: FolderCopy): Promise<boolean> {
  await git(["rm", "--cached", "-r", "--force", "--quiet", "--ignore-unmatch", "--", copy.folder]);
  const files = await git([
    "ls-files",
    "--others",
    "-z",
    ...(copy.honourIgnoreFiles ? ["--exclude-per-directory=.gitignore"] : []),
    ...copy.without.map((pattern) => `--exclude=${pattern}`),
    "--",
    copy.folder,
  ]);
  await git(["update-index", "--add", "-z", "--stdin"], files);
  return files !== "";
}

export async function stageText(git: IndexGit, path: string, text: string, mode = "100644"): Promise<void> {
  const blob = await git(["hash-object", "-w", "--stdin"], text);
  await git(["update-index", "--add", "--cacheinfo", `${mode},${blob},${path}`]);
}

export async function restoreFolder(project: Repository, commit: string, folder: string): Promise<void> {
  await rm(join(project.root, folder), { recursive: true, force: true });
  await buildTree(project, undefined, async (git) => {
    await git(["read-tree", `--prefix=${folder}/`, `${commit}:${folder}`]);
    await git(["checkout-index", "--all", "--force"]);
  });
}

/** The tree of `commit` with these paths as they are in `source`. */
export function treeWithPathsFrom(
  project: Repository,
  commit: string,
  source: string,
  paths: ReadonlySet<string>,
): Promise<string> {
  return buildTree(project, commit, async (git) => {
    const kept = fields(await git(["ls-tree", "-r", "-z", source])).filter((entry) =>
      paths.has(pathOf(entry)),
    );
    await git(["update-index", "--force-remove", "-z", "--stdin"], [...paths].join("\0"));
    await git(["update-index", "--add", "--replace", "-z", "--index-info"], terminated(kept));
  });
}

/** The tree without `.vibe/tasks/`: commits that share it hold the same code, and so the same verdict. */
export async function codeTree(project: Repository, commit: string): Promise<string> {
  const list = async (tree: string): Promise<string[]> => fields(await project.git(["ls-tree", "-z", tree]));
  const make = (entries: string[]): Promise<string> =>
    project.git(["mktree", "-z", "--missing"], { input: terminated(entries) });

  const root = await list(commit);
  const vibe = root.find((entry) => pathOf(entry) === ".vibe" && entry.startsWith("040000"));
  if (!vibe) return make(root);
  const settings = (await list(`${commit}:.vibe`)).filter((entry) => pathOf(entry) !== "tasks");
  const replacement = settings.length > 0 ? [`040000 tree ${await make(settings)}\t.vibe`] : [];
  return make([...root.filter((entry) => entry !== vibe), ...replacement]);
}

/** The paths that differ between two commits, task history aside. */
export async function changedPaths(project: Repository, from: string, to: string): Promise<string[]> {
  const paths = fields(await project.git(["diff-tree", "-r", "-z", "--name-only", from, to]));
  return paths.filter((path) => !path.startsWith(".vibe/tasks/"));
}

function pathOf(treeEntry: string): string {
  return treeEntry.slice(treeEntry.indexOf("\t") + 1);
}

function terminated(entries: readonly string[]): string {
  return entries.map((entry) => `${entry}\0`).join("");
}
