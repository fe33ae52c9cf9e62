import type { Checkout, CheckoutStatus } from "./checkout.ts";
import { importLfsObjects, usesLfs } from "./lfs.ts";
import { fields, GitError } from "./repository.ts";
import { treeWithPathsFrom } from "./trees.ts";

export interface DeliveryTerms {
  /** For what the worker left uncommitted, and for a squashed attempt. */
  message: string;
  /** Commits in the project that the work may have merged, such as an integrator's dependencies. */
  known: readonly string[];
}

/**
 * Commits what a worker left, brings its commits into the project, and returns the last one.
 * From here on the work goes by that SHA, so nothing done in the checkout can change it.
 */
export async function deliver(
  checkout: Checkout,
  status: CheckoutStatus,
  terms: DeliveryTerms,
): Promise<string> {
  const { project, record } = checkout;
  if (status.dirty.length > 0) await checkout.commit(status.dirty, terms.message);
  else if (status.head === record.start) return record.start;

  const head = await importHead(checkout, status, terms.known);
  if (!record.shared && usesLfs(record.path))
    await importLfsObjects(project, record.path, [head, "--not", record.start, ...terms.known]);
  const log = ["log", "--format=", "--name-only", "--no-renames", "--diff-merges=combined", "-z"];
  const [touched, descends] = await Promise.all([
    project.git([...log, head, "--not", record.start, ...terms.known]),
    project.isAncestor(record.start, head),
  ]);
  const foreign = new Set(fields(touched).filter((path) => checkout.isForeign(path)));
  if (foreign.size === 0 && descends) return head;

  // Squashed, so that the unwanted paths are in no commit at all.
  const tree = await treeWithPathsFrom(project, head, record.start, foreign);
  const parents = [record.start];
  for (const commit of terms.known) {
    const merged =
      (await project.isAncestor(commit, head)) && !(await project.isAncestor(commit, record.start));
    if (merged) parents.push(commit);
  }
  const unchanged =
    parents.length === 1 && tree === (await project.git(["rev-parse", `${record.start}^{tree}`]));
  const squashed = unchanged ? record.start : await project.commitTree(tree, parents, terms.message);
  await checkout.relabel(squashed);
  return squashed;
}

async function importHead(
  checkout: Checkout,
  status: CheckoutStatus,
  known: readonly string[],
): Promise<string> {
  const { project, record } = checkout;
  if (record.shared) return project.git(["rev-parse", "HEAD"]);

  let bundle: Buffer;
  try {
    bundle = await checkout.git([
      "bundle",
      "create",
      "--quiet",
      "-",
      "HEAD",
      "--not",
      record.start,
      ...known,
    ]);
  } catch (error) {
    // Git refuses an empty bundle: HEAD was only moved, to a commit that the project has.
    const moved = status.dirty.length === 0 && (await project.commitOf(status.head));
    if (moved) return moved;
    throw error;
  }
  const packStart = bundle.indexOf("\n\n") + 2;
  const head = /^([0-9a-f]+) HEAD$/m.exec(bundle.subarray(0, packStart).toString())?.[1];
  if (!head) throw new GitError(["bundle"], "the checkout's bundle names no commit");
  // Unpacked, because a pack for every cut would slow each later command down.
  await project.git(["unpack-objects", "-q", "--strict"], { input: bundle.subarray(packStart) });
  return head;
}
