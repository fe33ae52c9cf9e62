import { isUtf8 } from "node:buffer";
import { verifyCommit } from "../../evidence/final-check.ts";
import { GitError } from "../../git/repository.ts";
import { buildTree } from "../../git/trees.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import type { Subtask } from "../../task/documents/schemas.ts";
import {
  maxPatchBytes,
  maxShownBytes,
  readUnfinished,
  readUnmerged,
  updateUnfinished,
  updateUnmerged,
} from "../../task/records/unmerged-file.ts";
import { isRed } from "../../task/records/verify-file.ts";
import { clipText } from "../../text/clip.ts";
import { codeBlock } from "../../text/markdown.ts";
import { runPlaceOf } from "../baseline.ts";
import type { Pipeline } from "../pipeline.ts";

/** Keeps a failed attempt as a patch. Its commit stays on this machine, and may have parents that are purged later. */
export async function keepUnmergedWork(
  { project, branch, run }: Pipeline,
  id: string,
  commit: string,
): Promise<void> {
  const start = await project.mergeBase(await branch.tip(), commit);
  const { stdout } = await project.run(["diff-tree", "--patch", "--binary", "--no-ext-diff", start, commit]);
  if (stdout.length > 0 && stdout.length <= maxPatchBytes && isUtf8(stdout))
    updateUnmerged(run.task, { [id]: stdout.toString() });
}

/** For a new plan, whose subtasks have new ids. The work of those that it dropped is forgotten. */
export function carryUnmergedWork(task: TaskDirectory, continued: ReadonlyMap<string, Subtask>): void {
  const moved = (patches: Record<string, string | undefined>): Record<string, string | undefined> => ({
    ...Object.fromEntries(Object.keys(patches).map((id) => [id, undefined])),
    ...Object.fromEntries([...continued].map(([id, old]) => [id, patches[old.id]])),
  });
  updateUnmerged(task, moved(readUnmerged(task)));
  updateUnfinished(task, moved(readUnfinished(task)));
}

/** For the next coder. */
export function describeUnmergedWork(task: TaskDirectory, id: string): string | undefined {
  const patch = readUnmerged(task)[id];
  return (
    patch &&
    `An earlier attempt wrote this, and your checkout does not hold it. Reuse what was right.\n\n${codeBlock(clipText(patch, maxShownBytes), "diff")}`
  );
}

/** Merges a subtask's failed attempt if it passes the subtask's commands as they are now. Returns its commit. */
export async function recheckUnmergedWork(
  pipeline: Pipeline,
  { id, title, verification }: Subtask,
  message: string,
): Promise<string | undefined> {
  const { project, branch, run } = pipeline;
  const patch = readUnmerged(run.task)[id];
  if (!patch || verification.length === 0) return undefined;
  const tip = await branch.tip();
  const tree = await buildTree(project, tip, (git) => git(["apply", "--cached"], patch)).catch(
    (error: unknown) => {
      if (!(error instanceof GitError)) throw error;
    },
  );
  if (!tree) return undefined;
  const commit = await project.commitTree(tree, [tip], message);
  const verifiers = verification.map((run) => ({ run, expect: {}, asked_by: [title], advisory: false }));
  const check = await verifyCommit(commit, verifiers, await runPlaceOf(pipeline), run.context);
  if (check.broken || isRed(check)) return undefined;
  return "commit" in (await branch.merge(commit, message)) ? commit : undefined;
}
