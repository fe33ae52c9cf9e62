import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  comparedChanges,
  milestonesOf,
  surveyOf
} from "./vibe-shared-history-branch-diffs.mjs";
import {
  runsOf
} from "./vibe-shared-history-cost.mjs";
import {
  isCode,
  plainDiff
} from "./vibe-shared-history-landings.mjs";
import {
  GitError,
  fields
} from "./vibe-shared-git-repository.mjs";

// src/history/diffs.ts
import { join } from "node:path";

// src/history/patch.ts
var maxLineChars = 5e3;
var kinds = { " ": "context", "+": "added", "-": "removed" };
function* linesOfPatch(patch) {
  let next;
  for (const line of patch.split("\n")) {
    const [, oldStart, newStart] = /^@@ -(\d+)\S* \+(\d+)\S* @@/.exec(line) ?? [];
    const kind = kinds[line.charAt(0)];
    if (oldStart) {
      next = { old: Number(oldStart), new: Number(newStart) };
      yield { kind: "hunk", text: line };
    } else if (next && kind) {
      yield {
        kind,
        text: shortened(line.slice(1)),
        ...kind !== "added" && { old: next.old++ },
        ...kind !== "removed" && { new: next.new++ }
      };
    } else if (next && line.startsWith("\\")) yield { kind: "note", text: line.slice(2) };
  }
}
function patchOfWhole(text, sign) {
  if (text === "") return "";
  const lines = text.replace(/\n$/, "").split("\n");
  const range = `1,${lines.length}`;
  const header = sign === "+" ? `@@ -0,0 +${range} @@` : `@@ -${range} +0,0 @@`;
  const note = text.endsWith("\n") ? "" : "\n\\ No newline at end of file";
  return `${header}
${sign}${lines.join(`
${sign}`)}${note}
`;
}
function shortened(text) {
  const left = text.length - maxLineChars;
  if (left <= 0) return text;
  return `${text.slice(0, maxLineChars / 2)} [\u2026 ${left} characters are left out \u2026] ${text.slice(-maxLineChars / 2)}`;
}

// src/history/diffs.ts
var submodule = "160000";
var maxFileBytes = 32 * 1024 * 1024;
var modeNames = { "120000": "link", [submodule]: "submodule" };
var statuses = { A: "added", D: "deleted", R: "renamed" };
async function fileChangesOf(directory, source) {
  const revisions = await revisionsOf(directory, source);
  if (!revisions) return [];
  const listing = await plainGit(source.project, [
    ..."range" in revisions ? ["diff"] : ["log", "--no-walk=unsorted", "--ignore-missing", "--format="],
    ...["--raw", "--numstat", "-z", "--no-abbrev", "--ignore-submodules=none", ...plainDiff],
    ...["--end-of-options", ..."range" in revisions ? [revisions.range] : revisions.commits, "--"]
  ]);
  return changesIn(listing).filter(isCode).sort((a, b) => a.path < b.path ? -1 : 1);
}
async function revisionsOf(directory, source) {
  const synced = directory.synced?.change;
  if (synced) return { range: `${synced.base}...${synced.head}` };
  const runs = runsOf(milestonesOf(directory), void 0, () => false);
  const survey = await surveyOf([directory], source);
  const compared = await comparedChanges(directory.name, directory.readTask(), runs, survey);
  const commits = runs.flatMap((run) => run.commits.map(({ commit }) => commit));
  return compared ?? (commits.length > 0 ? { commits } : void 0);
}
async function fileDiffOf(file, project, { from = 0, count = 2e3 } = {}) {
  const none = (note) => ({ lines: [], total: 0, note });
  const { before, after } = file;
  if (before?.id === after?.id) return none("Its content is the same.");
  if (before?.mode === submodule || after?.mode === submodule)
    return none(`From ${nameOfSide(before)} to ${nameOfSide(after)}.`);
  const sizes = await Promise.all(
    [before, after].map(async (side) => side && Number(await project.git(["cat-file", "-s", side.id])))
  );
  const change = sizes.flatMap((size) => size === null ? [] : `${size.toLocaleString("en")} bytes`);
  if (file.added === null) return none(`A binary file of ${change.join(", and then of ")}.`);
  if (sizes.some((size) => (size ?? 0) > maxFileBytes))
    return none(`Too large to show here: ${change.join(", and then ")}.`);
  const lines = [];
  let total = 0;
  for (const line of linesOfPatch(await patchOf(file, project)))
    if (total++ >= from && lines.length < count) lines.push(line);
  return total > 0 ? { lines, total, note: null } : none("An empty file.");
}
async function patchOf({ before, after }, project) {
  if (before && after) return plainGit(project, ["diff", "--text", ...plainDiff, before.id, after.id]);
  const text = await plainGit(project, ["cat-file", "blob", (after ?? before)?.id ?? ""]);
  return patchOfWhole(text, after ? "+" : "-");
}
async function plainGit(project, args) {
  const cwd = project.commonDirectory;
  const settings = ["-c", "core.bigFileThreshold=512m", "-c", "diff.suppressBlankEmpty=false"];
  const env = { GIT_DIR: cwd, GIT_INDEX_FILE: join(cwd, "no-such-index") };
  const { code, stdout, stderr } = await project.run([...settings, ...args], { cwd, env });
  if (code !== 0) throw new GitError(args, stderr);
  return stdout.toString();
}
function changesIn(listing) {
  const files = /* @__PURE__ */ new Map();
  const parts = fields(listing).values();
  const take = () => parts.next().value ?? "";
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
        ...letter === "R" && { old_path: oldPath },
        before: sideOf(oldMode, oldId),
        ...earlier,
        ...letter === "D" && { status: "deleted" },
        path,
        after: sideOf(newMode, newId)
      });
      continue;
    }
    const [, added, removed, named] = /^(\S+)\t(\S+)\t(.*)$/s.exec(part) ?? [];
    const file = files.get(named || take() && take());
    if (!file) continue;
    file.added = added === "-" || file.added === null ? null : file.added + Number(added);
    file.removed = removed === "-" || file.removed === null ? null : file.removed + Number(removed);
  }
  return [...files.values()].filter(({ before, after }) => before || after).map((file) => ({ ...file, notes: notesOn(file) }));
}
function sideOf(mode, id) {
  return Number(mode) === 0 ? null : { mode, id };
}
function notesOn({ before, after, added }) {
  const [was, is] = [before ?? after, after ?? before].map((side) => modeNames[side?.mode ?? ""] ?? "file");
  const [couldRun, canRun] = [before, after].map((side) => side?.mode === "100755");
  return [
    added === null && "binary",
    was !== is ? `was a ${was}, is a ${is}` : is !== "file" && is,
    canRun && !couldRun && (before ? "made executable" : "executable"),
    couldRun && after?.mode === "100644" && "no longer executable"
  ].filter((note) => typeof note === "string");
}
function nameOfSide(side) {
  if (!side) return "nothing";
  return side.mode === submodule ? `commit ${side.id}` : "a file";
}

// src/history/ref-places.ts
import { readdirSync } from "node:fs";
import { join as join2 } from "node:path";
var fixed = ["HEAD", "FETCH_HEAD", "packed-refs", "reftable", "logs/HEAD", "refs/remotes/origin"];
function refPlacesOf({ commonDirectory }) {
  return [
    ...fixed.map((name) => join2(commonDirectory, name)),
    ...foldersFrom(join2(commonDirectory, "refs/heads"))
  ];
}
function foldersFrom(path) {
  try {
    const inner = readdirSync(path, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return [path, ...inner.flatMap(({ name }) => foldersFrom(join2(path, name)))];
  } catch {
    return [];
  }
}

export {
  fileChangesOf,
  fileDiffOf,
  refPlacesOf
};
