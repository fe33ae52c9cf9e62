import { posix } from "node:path";
import type { ChangedFile, Part, Side } from "./change.ts";
import type { TreeLayout } from "./layout/layout.ts";
import type { GitFileDiff } from "./read-git.ts";
import type { FileSplit } from "./split/split.ts";
import { splitFile } from "./split/split-file.ts";

export interface ClassifiedFile extends GitFileDiff {
  file: ChangedFile;
  /** The part that the file exists for on each side. They differ only where it was renamed. */
  owners: Record<Side, Part>;
  split: FileSplit | undefined;
}

export function classify(diff: GitFileDiff, layouts: Record<Side, TreeLayout>): ClassifiedFile {
  const { base, head, ranges } = diff;
  const path = (head ?? base)?.path ?? "";
  const oldPath = base?.path ?? path;
  const owners = { base: ownerOf(oldPath, layouts), head: ownerOf(path, layouts) };
  const texts = { base: base?.text ?? "", head: head?.text ?? "" };
  const isText = [base, head].every((version) => !version || version.text !== undefined);
  const keepsKind = owners.base === owners.head && kindOf(oldPath) === kindOf(path);
  const found = isText && keepsKind ? splitFile({ path, texts, ranges, layouts }, owners.head) : undefined;
  // A new name or mode is a change of its own.
  const isMoved = base && head && (base.rawPath !== head.rawPath || base.mode !== head.mode);
  const split = texts.base === texts.head ? undefined : found;
  const parts = split ? [...(isMoved ? [owners.head] : []), ...split.parts] : [owners.base, owners.head];
  const file: ChangedFile = {
    kind: !base ? "added" : !head ? "deleted" : "edited",
    path,
    oldPath,
    parts: [...new Set(parts)],
    hunks: split?.hunks ?? ranges.map((range) => ({ ...range, part: owners.head })),
  };
  return { ...diff, file, owners, split };
}

/** The base decides for its own files, so that a change cannot declare a test to be code. */
function ownerOf(path: string, { base, head }: Record<Side, TreeLayout>): Part {
  if (base.paths.has(path)) {
    const part = base.partOf(path);
    return part === "code" && /\.config\.\w+$/.test(path) ? head.partOf(path) : part;
  }
  const part = head.partOf(path);
  // The old harness cannot do without a script that a verifier names, so a new one is that verifier's test.
  return part === "harness" && base.reach.scripts.has(path) ? "tests" : part;
}

/** Files of one kind are split in one way. */
function kindOf(path: string): string {
  return /\.(?:rs|go)$/.test(path) ? posix.extname(path) : posix.basename(path);
}
