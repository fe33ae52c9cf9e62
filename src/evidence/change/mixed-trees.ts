import type { Repository } from "../../git/repository.ts";
import type { CodeHunk, MixedTrees, Part, Side } from "./change.ts";
import type { ClassifiedFile } from "./classify.ts";
import { undoHunks } from "./hunks.ts";
import { codeHunksOf } from "./noticeable.ts";
import { type FileVersion, isTaskHistory, type TreeEntry } from "./read-git.ts";
import { type Renames, withRenames } from "./renames.ts";
import { type PlacedFile, writeTree } from "./write-tree.ts";

interface ReadSides extends Record<Side, string> {
  project: Repository;
  baseEntries: TreeEntry[];
  headEntries: TreeEntry[];
  files: readonly ClassifiedFile[];
  renames: Renames;
}

const dataFile = /\.(?:json[l5c]?|ndjson|ya?ml|toml|xml|[ct]sv|txt)$/;

export function mixedTreesOf(read: ReadSides): MixedTrees {
  const { project, base, head, baseEntries, headEntries, files, renames } = read;
  const history = (entries: TreeEntry[]): TreeEntry[] => entries.filter(({ path }) => isTaskHistory(path));
  const changedParts = [...new Set(files.flatMap(({ file }) => file.parts))];
  const trees = new Map<string, Promise<string>>();

  function treeWith(sides: Record<Part, Side>): Promise<string> {
    // Where all that changed comes from one side, the other parts make no difference.
    const used = new Set(changedParts.map((part) => sides[part]));
    const key = (used.size > 1 ? [sides.code, sides.tests, sides.harness] : [...used]).join();
    const touched = files.filter(({ file }) => file.parts.some((part) => sides[part] === "head"));
    const tree =
      trees.get(key) ??
      writeTree(
        project,
        base,
        [...history(baseEntries), ...touched.flatMap((file) => file.base ?? [])],
        touched.flatMap((file) => versionsWith(file, sides)),
      );
    trees.set(key, tree);
    return tree;
  }

  return {
    treeWith,
    async treeWithRenamedTests() {
      const sides = { code: "head", tests: "base", harness: "base" } as const;
      const renamed = files
        .filter(({ file }) => file.parts.includes("tests"))
        .flatMap((file) =>
          versionsWith(file, sides).flatMap((version) => {
            const text = version.text && withRenames(version.text, file, renames);
            return text && text !== version.text ? withText(version, text) : [];
          }),
        );
      return renamed.length > 0 ? writeTree(project, await treeWith(sides), [], renamed) : undefined;
    },
    async treeWithOldData() {
      const data = files.flatMap((it) =>
        it.base && dataFile.test(it.base.path) && codeHunksOf(it).some(({ oldCount }) => oldCount > 0)
          ? it.base
          : [],
      );
      return data.length > 0 ? writeTree(project, head, history(headEntries), data) : undefined;
    },
    async treeWithout(hunk) {
      const file = files.find((candidate) => candidate.file.path === hunk.path);
      if (!file) throw new Error(`${hunk.path} is not part of the change.`);
      const removed = [...history(headEntries), ...(file.head ? [file.head] : [])];
      return writeTree(project, head, removed, versionsWithout(file, hunk));
    },
  };
}

function versionsWith(changed: ClassifiedFile, sides: Record<Part, Side>): FileVersion[] {
  const { base, head, file, owners, split } = changed;
  if (file.parts.every((part) => sides[part] === "head")) return head ? [head] : [];
  if (!split) {
    // It was renamed from one part to another, so each name goes with its own.
    return [sides[owners.base] === "base" && base, sides[owners.head] === "head" && head].flatMap(
      (it) => it || [],
    );
  }
  const version = changed[sides[owners.head]] ?? base ?? head;
  const [side, ...others] = new Set(split.parts.map((part) => sides[part]));
  const text = side && others.length === 0 ? changed[side]?.text : split.mix(sides);
  return version && text !== undefined ? [withText(version, text)] : [];
}

function versionsWithout({ base, head, file }: ClassifiedFile, hunk: CodeHunk): PlacedFile[] {
  if (!head) return base ? [base] : [];
  if (!base && file.hunks.length === 1) return [];
  return [withText(head, undoHunks(base?.text ?? "", head.text ?? "", [hunk]))];
}

function withText(version: FileVersion, text: string): FileVersion & PlacedFile {
  return { ...version, text, content: Buffer.from(text, version.encoding) };
}
