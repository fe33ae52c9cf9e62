import { existsSync } from "node:fs";
import { join } from "node:path";
import { filesOfTree, readBlobs } from "../../git/blobs.ts";
import type { Repository } from "../../git/repository.ts";
import { changedPaths, codeTree } from "../../git/trees.ts";
import { folderOf } from "../../task/directory.ts";
import type { TaskView } from "../../task/view.ts";
import type { GitHub } from "../api/client.ts";
import { qaAnnotations, verifierAnnotations } from "../pages/annotations.ts";
import type { ShownCommit } from "../pages/checks.ts";

/** What the evidence on a task needs to know of the commit that it is shown on. */
export async function shownCommitOf(
  commit: string,
  { github, project, view }: { github: GitHub; project: Repository; view: TaskView },
): Promise<ShownCommit> {
  const files = await filesOfTree(project, commit);
  const folder = folderOf(view.name);
  const lineCounts = new Map<string, number>();
  const { records } = view.branch;
  const recorded =
    records && (await project.commitOf(records)) ? await filesOfTree(project, records) : undefined;
  const shown: ShownCommit = {
    tree: await codeTree(project, commit),
    files: new Set(files.keys()),
    changedSince: await changesSinceRuns(commit, project, view),
    lineCounts,
    links: (file) => {
      const path = `${folder}/${file}`;
      // A later job has not fetched the records, and goes by the directory.
      const isRecorded = recorded ? recorded.has(path) : existsSync(join(project.root, path));
      // The branch's copy is as old as its last commit, and may show an earlier verdict.
      const isOutdated = recorded?.has(path) && recorded.get(path)?.blob !== files.get(path)?.blob;
      const holder = files.has(path) && !isOutdated ? commit : isRecorded && records;
      return holder ? `${github.url}/blob/${holder}/${path}` : undefined;
    },
  };
  // Only the files that would be annotated are read.
  const named = [...qaAnnotations(view, shown), ...verifierAnnotations(view, shown).annotations];
  const blobOf = (path: string): string => files.get(path)?.blob ?? "";
  const paths = [...new Set(named.map(({ path }) => path))];
  const contents = await readBlobs(project, paths.map(blobOf));
  for (const path of paths) {
    const text = contents.get(blobOf(path))?.toString("latin1") ?? "";
    lineCounts.set(path, text.replace(/\n$/, "").split("\n").length);
  }
  return shown;
}

async function changesSinceRuns(
  commit: string,
  project: Repository,
  { check, steps }: TaskView,
): Promise<ShownCommit["changedSince"]> {
  const changes = new Map<string, Set<string>>();
  const failed = steps.filter(({ status }) => status === "failed");
  for (const earlier of new Set([check?.commit, ...failed.map((step) => step.commit)])) {
    // A failed attempt is not pushed, so a later job lacks it.
    const id = earlier && (await project.commitOf(earlier));
    if (earlier && id) changes.set(earlier, new Set(await changedPaths(project, id, commit)));
  }
  // A squashed or signed commit has the checked code under another id.
  if (check && check.tree === (await codeTree(project, commit))) changes.set(check.commit, new Set());
  return changes;
}
