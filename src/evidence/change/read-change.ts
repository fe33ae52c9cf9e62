import { fetchFilesOf, isPartialClone } from "../../git/partial-clone.ts";
import type { Repository } from "../../git/repository.ts";
import type { ProofWarning } from "../../task/records/proof.ts";
import type { Change, Side } from "./change.ts";
import { type ClassifiedFile, classify } from "./classify.ts";
import { callsOfChangedCode, usesOfRemovedNames } from "./code-names.ts";
import { layoutOf, type TreeLayout } from "./layout/layout.ts";
import { guidesReach, type Reach } from "./layout/reach.ts";
import { enclosingModules } from "./layout/rust-modules.ts";
import { mixedTreesOf } from "./mixed-trees.ts";
import { codeHunksOf } from "./noticeable.ts";
import { BlobReader, isTaskHistory, listTree, readDiffs, type TreeEntry } from "./read-git.ts";
import { renamesIn } from "./renames.ts";
import { isNamedAsTest } from "./test-files.ts";
import { addedTestsIn, mayPatchCode, removedCaseNames } from "./test-source.ts";
import { addedExitIn, addedTestDetectionIn } from "./warnings/code-warnings.ts";
import { editOf } from "./warnings/edit.ts";
import { harnessWarnings } from "./warnings/harness-warnings.ts";
import { testWarnings } from "./warnings/test-warnings.ts";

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
  const renames = renamesIn(files);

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
    ...mixedTreesOf({ project, base, head, baseEntries, headEntries, files, renames }),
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
