// What a worker had written when a pause stopped it goes to the next worker of its cut, on any host.
import { isUtf8 } from "node:buffer";
import type { Checkout } from "../checkout/checkout.ts";
import { GitError } from "../git/repository.ts";
import { maxPatchBytes, maxShownBytes } from "../task/records/unmerged-file.ts";
import { clipText } from "../text/clip.ts";
import { codeBlock } from "../text/markdown.ts";
import { collectWork } from "./collect-work.ts";
import type { Cut } from "./cut.ts";
import type { DispatchContext } from "./ledger.ts";
import type { Opening } from "./workspace.ts";

const lfsPointer = /^[+ ]version https:\/\/git-lfs\./m;

/** False also for a checkout that cannot be read, which collecting the work then reports. */
export async function hasChanges(checkout: Checkout): Promise<boolean> {
  if (checkout.escape()) return false;
  const status = await unlessGitFails(checkout.status());
  return status !== undefined && (status.dirty.length > 0 || status.head !== checkout.record.start);
}

/** It passes the checks of any delivery, so it holds no secret and no change to a protected path. */
export async function saveUnfinishedWork(
  cut: Cut,
  inputs: Pick<Opening, "dependencies" | "carried">,
  checkout: Checkout,
  context: DispatchContext,
): Promise<void> {
  if (cut.mode === "read" || !(await hasChanges(checkout))) return;
  // The user's own checkout outlasts the run, and keeps the work itself.
  if (checkout.record.shared) return context.unfinishedWork?.write(cut.id, "");
  // No branch gets this commit, so the log is not told of it.
  const unjudged = { ...context, emit: () => {}, policy: { ...context.policy, requireCommit: false } };
  const { commit } = await collectWork(cut, inputs, checkout, undefined, unjudged);
  if (!commit) return;
  const merged = [...inputs.dependencies.values(), ...inputs.carried, ...(cut.merges ?? [])];
  const { project, record } = checkout;
  const plain = ["--patch", "--no-ext-diff", "--no-textconv", "--no-color"];
  const { stdout } = await project.run(
    isMerge(cut)
      ? ["log", "--format=", "--reverse", "--cc", ...plain, commit, "--not", record.start, ...merged]
      : ["diff-tree", "--binary", ...plain, record.start, commit],
  );
  const patch = storablePart(stdout, context.redact);
  if (patch) context.unfinishedWork?.write(cut.id, patch);
}

/** Puts the saved work, if there is any, into a new checkout. Returns what its worker is told of it. */
export async function restoreUnfinishedWork(
  cut: Cut,
  checkout: Checkout,
  context: DispatchContext,
): Promise<string> {
  const patch = context.unfinishedWork?.read(cut.id);
  if (patch === undefined) return "";
  const isThere =
    patch === "" ||
    (!isMerge(cut) && (await unlessGitFails(checkout.git(["apply", "--whitespace=nowarn"], patch))));
  const where = isThere
    ? "What it had written is in your checkout: see `git status` and `git diff`. Go on from there, and do not start again."
    : `Your checkout does not hold what it had written. Reuse what is right:\n\n${codeBlock(clipText(patch, maxShownBytes), "diff")}`;
  return `\n\n## Unfinished work\n\nAn earlier worker was stopped halfway through this job, through no fault of its work. Nobody has checked that work, and files may be missing from it. ${where}`;
}

/** A patch cannot make a merge commit, and git does not merge into changed files. */
function isMerge({ merges, integrator }: Cut): boolean {
  return integrator || merges !== undefined;
}

/** File by file, so that one that cannot be stored as it is does not cost all the others. */
function storablePart(patch: Buffer, redact: (text: string) => string): string {
  let room = maxPatchBytes;
  let kept = "";
  for (const part of patch.toString("latin1").split(/(?<=\n)(?=diff --(?:git|cc) )/)) {
    const bytes = Buffer.from(part, "latin1");
    if (bytes.length > room || !isUtf8(bytes)) continue;
    const text = bytes.toString();
    if (lfsPointer.test(text) || redact(text) !== text) continue;
    room -= bytes.length;
    kept += text;
  }
  return kept;
}

function unlessGitFails<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof GitError) return undefined;
    throw error;
  });
}
