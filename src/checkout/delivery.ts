import { isInert } from "../git/commit-message.ts";
import { importLfsObjects, usesLfs } from "../git/lfs.ts";
import { fields, GitError } from "../git/repository.ts";
import { treeWithPathsFrom } from "../git/trees.ts";
import type { Checkout, CheckoutStatus } from "./checkout.ts";
import { filesHolding, secretsIn, secretsInLfs } from "./secret-scan.ts";

const maxWithheldPaths = 200;

export interface DeliveryTerms {
  /** For what the worker left uncommitted, and for a squashed attempt. */
  message: string;
  /** Commits in the project that the work may have merged, such as an integrator's dependencies. */
  known: readonly string[];
  /** Each secret, in each of its spellings. */
  secrets: readonly string[];
  isProtected: (path: string) => boolean;
}

export interface Delivery {
  commit: string;
  /** Present if the work held secrets. The files still did at the end, and were left out. */
  leaked?: Record<"secrets" | "files", string[]>;
  /** The change to protected paths that was left out. */
  withheld?: { paths: string[]; diff: string };
}

/**
 * Commits what a worker left, brings its commits into the project, and says which is the last.
 * From here on the work goes by that SHA, so nothing done in the checkout can change it.
 */
export async function deliver(
  checkout: Checkout,
  status: CheckoutStatus,
  terms: DeliveryTerms,
): Promise<Delivery> {
  const { project, record } = checkout;
  const { start } = record;
  if (status.dirty.length === 0 && status.head === start) return { commit: start };

  const head = await importHead(checkout, status, terms);
  const range = [head, "--not", start, ...terms.known];
  const hasLfs = usesLfs(record.path);
  if (!record.shared && hasLfs) await importLfsObjects(project, record.path, range);
  const log = [
    "log",
    "--format=",
    "--name-only",
    "--no-renames",
    "--diff-merges=combined",
    "--ignore-submodules=none",
    "--root",
    "-z",
  ];
  const [touched, messages, descends, inGit, inLfs] = await Promise.all([
    project.git([...log, ...range]).then((paths) => [...new Set(fields(paths))]),
    status.head === start ? "" : project.git(["log", "--format=%B", ...range]),
    project.isAncestor(start, head),
    secretsIn(project, range, terms.secrets, start),
    secretsInLfs(project, range, hasLfs || record.shared ? terms.secrets : [], start),
  ]);
  const secrets = [...inGit, ...inLfs.secrets];
  const foreign = touched.filter((path) => checkout.isForeign(path));
  const guarded = touched.filter((path) => terms.isProtected(path) && !foreign.includes(path));
  if (foreign.length + guarded.length + secrets.length === 0 && descends && isInert(messages))
    return { commit: head };

  // Squashed, so that what is unwanted is in no commit at all.
  const named = touched.filter((path) => secrets.some((secret) => path.includes(secret)));
  const leaked = [...named, ...(await filesHolding(project, head, [...secrets, ...inLfs.ids]))];
  const tree = await treeWithPathsFrom(project, head, start, new Set([...foreign, ...guarded, ...leaked]));
  const parents = [start];
  for (const commit of terms.known) {
    if ((await project.isAncestor(commit, head)) && !(await project.isAncestor(commit, start)))
      parents.push(commit);
  }
  const isUnchanged = parents.length === 1 && tree === (await project.git(["rev-parse", `${start}^{tree}`]));
  const commit = isUnchanged ? start : await project.commitTree(tree, parents, terms.message);
  await checkout.relabel(commit);

  const patch = [
    "--literal-pathspecs",
    "diff-tree",
    "-r",
    "--patch",
    "--no-ext-diff",
    "--no-textconv",
    start,
    head,
    "--",
  ];
  const diff = guarded.length > 0 && (await project.git([...patch, ...guarded.slice(0, maxWithheldPaths)]));
  return {
    commit,
    leaked: secrets.length > 0 ? { secrets, files: leaked } : undefined,
    withheld: diff ? { paths: guarded, diff } : undefined,
  };
}

/** Commits first what is uncommitted. */
async function importHead(
  checkout: Checkout,
  status: CheckoutStatus,
  { known, message }: DeliveryTerms,
): Promise<string> {
  const { project, record } = checkout;
  const { dirty } = status;
  if (record.shared) {
    if (dirty.length > 0) await checkout.commit(dirty, message);
    return project.git(["rev-parse", "HEAD"]);
  }

  const create = ["bundle", "create", "--quiet", "-", "HEAD", "--not", record.start, ...known];
  let bundle: Buffer;
  try {
    bundle = await (dirty.length > 0 ? checkout.commit(dirty, message, create) : checkout.git(create));
  } catch (error) {
    // Git refuses an empty bundle: HEAD was only moved, to a commit that the project has.
    const moved = dirty.length === 0 && (await project.commitOf(status.head));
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
