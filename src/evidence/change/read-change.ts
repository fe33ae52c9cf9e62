import { fetchFilesOf, isPartialClone } from "../../git/partial-clone.ts";
import type { Repository } from "../../git/repository.ts";
import type { ProofWarning } from "../../task/records/proof.ts";
import type { Change, CodeHunk, Part, Side } from "./change.ts";
import { type ClassifiedFile, classify } from "./classify.ts";
import { callsOfChangedCode, usesOfRemovedNames } from "./code-names.ts";
import { undoHunks } from "./hunks.ts";
import { layoutOf, type TreeLayout } from "./layout/layout.ts";
import { guidesReach, type Reach } from "./layout/reach.ts";
import { enclosingModules } from "./layout/rust-modules.ts";
import { noticeableHunks } from "./noticeable.ts";
import {
  BlobReader,
  type FileVersion,
  isTaskHistory,
  listTree,
  readDiffs,
  type TreeEntry,
} from "./read-git.ts";
import { renamesIn, withRenames } from "./renames.ts";
import { isNamedAsTest } from "./test-files.ts";
import { addedTestsIn, mayPatchCode, removedCaseNames } from "./test-source.ts";
import { addedExitIn, addedTestDetectionIn } from "./warnings/code-warnings.ts";
import { editOf } from "./warnings/edit.ts";
import { harnessWarnings } from "./warnings/harness-warnings.ts";
import { testWarnings } from "./warnings/test-warnings.ts";
import { type PlacedFile, writeTree } from "./write-tree.ts";

const dataFile = /\.(?:json[l5c]?|ndjson|ya?ml|toml|xml|[ct]sv|txt)$/;

/** `commands` are the setup commands and the verifiers. The scripts that they reach are harness. */
export async function readChange(
  project: Repository,
  base: string,
  head: string,
  commands: readonly string[],
): Promise<Change> {
  if (isPartialClone(project.commonDirectory)) {
    await project.withFetchLock(() => fetchFilesOf(project, [base, head]));
  }
  const reader = new BlobReader(project);
  const [baseEntries, headEntries, diffs] = await Promise.all([
    listTree(project, base),
    listTree(project, head),
    readDiffs(project, base, head, reader),
  ]);
  const modules = new Set(
    diffs.flatMap((diff) => [diff.base, diff.head].flatMap((file) => enclosingModules(file?.path ?? ""))),
  );
  await reader.load(
    [...baseEntries, ...headEntries].filter(({ path }) => modules.has(path) || guidesReach(path)),
  );
  const layouts = {
    base: await readLayout(baseEntries, commands, reader),
    head: await readLayout(headEntries, commands, reader),
  };
  const files = diffs.map((diff) => classify(diff, layouts));
  const history = (entries: TreeEntry[]): TreeEntry[] => entries.filter(({ path }) => isTaskHistory(path));
  const changedParts = [...new Set(files.flatMap(({ file }) => file.parts))];
  const trees = new Map<string, Promise<string>>();
  const renames = renamesIn(files);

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
    files: files.map(({ file }) => file),
    baseHasTests:
      [...layouts.base.paths].some(isNamedAsTest) || (await hasInlineTests(project, base, layouts.base)),
    codeHunks: files.flatMap(codeHunksOf),
    warnings: files.flatMap((file) => warningsOf(file, layouts)),
    addedExits: files.flatMap((file) => placeIn(file, addedExitIn)),
    addedTestDetections: files.flatMap((file) => placeIn(file, addedTestDetectionIn)),
    addedTests: files.flatMap(addedTestsIn),
    mayPatchCode: files.some(mayPatchCode),
    removedNameUses: usesOfRemovedNames(files, renames.keys()),
    removedCaseNames: removedCaseNames(files),
    callsIn: callsOfChangedCode(files),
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

async function readLayout(
  all: TreeEntry[],
  commands: readonly string[],
  reader: BlobReader,
): Promise<TreeLayout> {
  const entries = new Map(all.filter(({ path }) => !isTaskHistory(path)).map((entry) => [entry.path, entry]));
  const textOf = (path: string): string | undefined => {
    const entry = entries.get(path);
    return entry && reader.version(entry).text;
  };
  const tree = { paths: new Set(entries.keys()), textOf };
  const read = new Set<string>();
  // A script that was read may name another.
  for (let wanted = [...tree.paths].filter(guidesReach); ; ) {
    await reader.load(wanted.flatMap((path) => entries.get(path) ?? []));
    for (const path of wanted) read.add(path);
    const layout = layoutOf(tree, commands);
    const { scripts, setupFiles } = layout.reach;
    wanted = [...scripts, ...setupFiles].filter((path) => entries.has(path) && !read.has(path));
    if (wanted.length === 0) return layout;
  }
}

async function hasInlineTests(project: Repository, commit: string, { paths }: TreeLayout): Promise<boolean> {
  if (![...paths].some((path) => path.endsWith(".rs"))) return false;
  const marker = String.raw`#\[([a-z_]+::)?test[](]|^[[:space:]]*//[/!] *${"```"}(rust)?[[:space:]]*$`;
  return (await project.ask(["grep", "--quiet", "-E", marker, commit, "--", "*.rs"])) !== undefined;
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

function codeHunksOf({ base, head, file: { path, hunks } }: ClassifiedFile): CodeHunk[] {
  const noticeable = noticeableHunks(path, base?.text ?? "", head?.text ?? "", hunks);
  // A deleted file comes back whole.
  return (head ? noticeable : noticeable.slice(0, 1)).map((hunk) => ({ ...hunk, path }));
}

function placeIn(changed: ClassifiedFile, find: typeof addedExitIn): Change["addedExits"] {
  const line = find(changed.base?.text ?? "", changed.head?.text ?? "", codeHunksOf(changed));
  return line ? [{ file: changed.file.path, line }] : [];
}

function warningsOf(
  { base, head, file, owners }: ClassifiedFile,
  layouts: Record<Side, TreeLayout>,
): ProofWarning[] {
  if (file.parts.every((part) => part === "code")) return [];
  const both = (key: keyof Reach): Set<string> =>
    new Set([...layouts.base.reach[key], ...layouts.head.reach[key]]);
  const reach = { tasks: both("tasks"), scripts: both("scripts"), setupFiles: both("setupFiles") };
  const edit = editOf(
    file,
    base?.text ?? "",
    head?.text ?? "",
    owners.base === "tests" && owners.head !== "tests",
  );
  return [...harnessWarnings(edit, reach), ...testWarnings(edit)];
}
