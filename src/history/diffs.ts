import { join } from "node:path";
import { fields, GitError, type Repository } from "../git/repository.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { comparedChanges, type HistorySource, surveyOf } from "./changes.ts";
import { isCode, plainDiff } from "./landings.ts";
import { milestonesOf } from "./milestones.ts";
import { type DiffLine, linesOfPatch, patchOfWhole } from "./patch.ts";
import { runsOf } from "./runs.ts";

/** One side of a changed file. */
export interface FileSide {
  /** Git's: 100644, 100755 for a program, 120000 for a link, 160000 for a submodule. */
  mode: string;
  /** Of the blob, or of a submodule's commit. */
  id: string;
}

export interface FileChange {
  path: string;
  status: "added" | "modified" | "deleted" | "renamed";
  old_path?: string;
  /** Lines. Both are null for a binary file. */
  added: number | null;
  removed: number | null;
  before: FileSide | null;
  after: FileSide | null;
  /** What the counts do not say, such as "binary" or "made executable". */
  notes: string[];
}

export interface FileDiff {
  /** At most `count` lines, starting at `from`. */
  lines: DiffLine[];
  total: number;
  /** Why there are no lines. */
  note: string | null;
}

const submodule = "160000";
const maxFileBytes = 32 * 1024 * 1024;
const modeNames: Record<string, string> = { "120000": "link", [submodule]: "submodule" };
const statuses: Record<string, FileChange["status"]> = { A: "added", D: "deleted", R: "renamed" };

/** Every file of the task's change, by path. Empty where git no longer has the change. */
export async function fileChangesOf(directory: TaskDirectory, source: HistorySource): Promise<FileChange[]> {
  const revisions = await revisionsOf(directory, source);
  if (!revisions) return [];
  const listing = await plainGit(source.project, [
    ...("range" in revisions ? ["diff"] : ["log", "--no-walk=unsorted", "--ignore-missing", "--format="]),
    ...["--raw", "--numstat", "-z", "--no-abbrev", "--ignore-submodules=none", ...plainDiff],
    ...["--end-of-options", ...("range" in revisions ? [revisions.range] : revisions.commits), "--"],
  ]);
  return changesIn(listing)
    .filter(isCode)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The task's own commits stand in for a branch that is gone. */
async function revisionsOf(
  directory: TaskDirectory,
  source: HistorySource,
): Promise<{ range: string } | { commits: string[] } | undefined> {
  const synced = directory.synced?.change;
  if (synced) return { range: `${synced.base}...${synced.head}` };
  const runs = runsOf(milestonesOf(directory), undefined, () => false);
  const survey = await surveyOf([directory], source);
  const compared = await comparedChanges(directory.name, directory.readTask(), runs, survey);
  const commits = runs.flatMap((run) => run.commits.map(({ commit }) => commit));
  return compared ?? (commits.length > 0 ? { commits } : undefined);
}

/** A part of one file's diff. It compares blobs, so no file's name is ever given to git. */
export async function fileDiffOf(
  file: FileChange,
  project: Repository,
  { from = 0, count = 2000 }: { from?: number; count?: number } = {},
): Promise<FileDiff> {
  const none = (note: string): FileDiff => ({ lines: [], total: 0, note });
  const { before, after } = file;
  if (before?.id === after?.id) return none("Its content is the same.");
  if (before?.mode === submodule || after?.mode === submodule)
    return none(`From ${nameOfSide(before)} to ${nameOfSide(after)}.`);
  const sizes = await Promise.all(
    [before, after].map(async (side) => side && Number(await project.git(["cat-file", "-s", side.id]))),
  );
  const change = sizes.flatMap((size) => (size === null ? [] : `${size.toLocaleString("en")} bytes`));
  if (file.added === null) return none(`A binary file of ${change.join(", and then of ")}.`);
  if (sizes.some((size) => (size ?? 0) > maxFileBytes))
    return none(`Too large to show here: ${change.join(", and then ")}.`);

  const lines: DiffLine[] = [];
  let total = 0;
  for (const line of linesOfPatch(await patchOf(file, project)))
    if (total++ >= from && lines.length < count) lines.push(line);
  return total > 0 ? { lines, total, note: null } : none("An empty file.");
}

async function patchOf({ before, after }: FileChange, project: Repository): Promise<string> {
  if (before && after) return plainGit(project, ["diff", "--text", ...plainDiff, before.id, after.id]);
  const text = await plainGit(project, ["cat-file", "blob", (after ?? before)?.id ?? ""]);
  return patchOfWhole(text, after ? "+" : "-");
}

/** Away from the work tree and the index, whose `.gitattributes` could have text taken for binary. */
async function plainGit(project: Repository, args: readonly string[]): Promise<string> {
  const cwd = project.commonDirectory;
  const settings = ["-c", "core.bigFileThreshold=512m", "-c", "diff.suppressBlankEmpty=false"];
  const env = { GIT_DIR: cwd, GIT_INDEX_FILE: join(cwd, "no-such-index") };
  const { code, stdout, stderr } = await project.run([...settings, ...args], { cwd, env });
  if (code !== 0) throw new GitError(args, stderr);
  return stdout.toString();
}

/** Reads `--raw --numstat -z`. Where it lists several commits, a file's changes are added up. */
function changesIn(listing: string): FileChange[] {
  const files = new Map<string, FileChange>();
  const parts = fields(listing).values();
  const take = (): string => parts.next().value ?? "";
  for (const part of parts) {
    const raw = /^\n*:(\d+) (\d+) (\w+) (\w+) (\w)/.exec(part);
    if (raw) {
      const [, oldMode = "", newMode = "", oldId = "", newId = "", letter = ""] = raw;
      const oldPath = take();
      const path = letter === "R" ? take() : oldPath;
      const earlier = files.get(oldPath);
      files.delete(oldPath);
      files.set(path, {
        ...{ status: statuses[letter] ?? "modified", added: 0, removed: 0, notes: [] },
        ...(letter === "R" && { old_path: oldPath }),
        before: sideOf(oldMode, oldId),
        ...earlier,
        ...(letter === "D" && { status: "deleted" }),
        path,
        after: sideOf(newMode, newId),
      });
      continue;
    }
    const [, added, removed, named] = /^(\S+)\t(\S+)\t(.*)$/s.exec(part) ?? [];
    // A rename's two paths follow.
    const file = files.get(named || (take() && take()));
    if (!file) continue;
    file.added = added === "-" || file.added === null ? null : file.added + Number(added);
    file.removed = removed === "-" || file.removed === null ? null : file.removed + Number(removed);
  }
  return [...files.values()]
    .filter(({ before, after }) => before || after)
    .map((file) => ({ ...file, notes: notesOn(file) }));
}

function sideOf(mode: string, id: string): FileSide | null {
  return Number(mode) === 0 ? null : { mode, id };
}

function notesOn({ before, after, added }: FileChange): string[] {
  const [was, is] = [before ?? after, after ?? before].map((side) => modeNames[side?.mode ?? ""] ?? "file");
  const [couldRun, canRun] = [before, after].map((side) => side?.mode === "100755");
  return [
    added === null && "binary",
    was !== is ? `was a ${was}, is a ${is}` : is !== "file" && is,
    canRun && !couldRun && (before ? "made executable" : "executable"),
    couldRun && after?.mode === "100644" && "no longer executable",
  ].filter((note) => typeof note === "string");
}

function nameOfSide(side: FileSide | null): string {
  if (!side) return "nothing";
  return side.mode === submodule ? `commit ${side.id}` : "a file";
}
