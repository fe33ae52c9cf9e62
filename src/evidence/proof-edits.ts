import { fields, type Repository } from "../git/repository.ts";

export interface ChangedBlob {
  kind: "added" | "deleted" | "edited";
  path: string;
  /** Differs from `path` where the file was renamed. */
  oldPath: string;
  oldBlob: string;
  blob: string;
}

interface EditHunk {
  oldLine: number;
  /** In the new file. Where lines were only removed, the one before them. */
  line: number;
  removed: string[];
  added: string[];
}

export interface FileEdit extends ChangedBlob {
  before: string;
  after: string;
  hunks: EditHunk[];
}

const submoduleMode = "160000";

export async function changedFiles(project: Repository, from: string, to: string): Promise<ChangedBlob[]> {
  const entries = fields(await project.git(["diff-tree", "-r", "-z", "--find-renames", from, to])).values();
  const files: ChangedBlob[] = [];
  for (const entry of entries) {
    const [oldMode, mode, oldBlob = "", blob = "", status = ""] = entry.slice(1).split(" ");
    const oldPath = entries.next().value ?? "";
    const path = status.startsWith("R") ? (entries.next().value ?? "") : oldPath;
    if (oldMode === submoduleMode || mode === submoduleMode || path.startsWith(".vibe/tasks/")) continue;
    const kind = status === "A" ? "added" : status === "D" ? "deleted" : "edited";
    files.push({ kind, path, oldPath, oldBlob, blob });
  }
  return files;
}

export async function readEdit(project: Repository, file: ChangedBlob): Promise<FileEdit> {
  const { kind, oldBlob, blob } = file;
  const plain = [
    "--unified=0",
    "--inter-hunk-context=0",
    "--text",
    "--no-color",
    "--no-ext-diff",
    "--no-textconv",
  ];
  const [before, after, patch] = await Promise.all([
    kind === "added" ? "" : project.git(["cat-file", "blob", oldBlob]),
    kind === "deleted" ? "" : project.git(["cat-file", "blob", blob]),
    kind === "edited" ? project.git(["diff", ...plain, oldBlob, blob]) : "",
  ]);
  const whole = { oldLine: 1, line: 1, removed: [], added: after.split("\n") };
  return { ...file, before, after, hunks: kind === "added" ? [whole] : hunksOf(patch) };
}

function hunksOf(patch: string): EditHunk[] {
  const hunks: EditHunk[] = [];
  for (const text of patch.split("\n")) {
    const [, oldLine, line] = /^@@ -(\d+)\S* \+(\d+)/.exec(text) ?? [];
    if (line) hunks.push({ oldLine: Number(oldLine), line: Number(line) || 1, removed: [], added: [] });
    else if (text.startsWith("-")) hunks.at(-1)?.removed.push(text.slice(1));
    else if (text.startsWith("+")) hunks.at(-1)?.added.push(text.slice(1));
  }
  return hunks;
}
