import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  recordedBranchOf
} from "./vibe-shared-task-branch-name.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import {
  defaultBranchPrefix
} from "./vibe-shared-config-branch-prefix.mjs";
import {
  fields
} from "./vibe-shared-git-repository.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/history/landings.ts
var statuses = {
  A: "added",
  M: "modified",
  T: "modified",
  D: "deleted",
  R: "renamed",
  C: "copied"
};
var maxRebaseSeconds = 60;
var plainDiff = ["--no-ext-diff", "--no-textconv", "--find-renames"];
function isCode({ path }) {
  return !path.startsWith(".vibe/");
}
function filesIn(output) {
  const files = [];
  const parts = fields(output);
  for (let at = 0; at + 1 < parts.length; ) {
    const status = statuses[parts[at++]?.trim()[0] ?? ""] ?? "unknown";
    const path = parts[at++] ?? "";
    const hasTwoPaths = status === "renamed" || status === "copied";
    files.push(hasTwoPaths ? { path: parts[at++] ?? "", status, old_path: path } : { path, status });
  }
  return files;
}
async function mainLine(project, args) {
  const shape = ["--first-parent", "--root", "--name-status", "-z", "--format=%x00%x00%H %ct %P%n%s"];
  const log = await project.git(["log", ...shape, ...plainDiff, ...args]);
  return log.split(/\0\0+(?=[0-9a-f]{40})/).slice(1).map((entry) => {
    const end = `${entry}\0`.indexOf("\0");
    const [head = "", subject = ""] = entry.slice(0, end).split("\n");
    const [commit = "", time, parent] = head.split(" ");
    return {
      commit,
      parent: parent || void 0,
      time: Number(time),
      subject,
      files: filesIn(entry.slice(end))
    };
  });
}
async function branchesOf(project, tasks) {
  const listing = await project.git([
    "for-each-ref",
    "--format=%(HEAD)%(refname) %(objectname)",
    "refs/heads",
    "refs/remotes/origin"
  ]);
  const lines = listing.split("\n").map((line) => {
    const [ref = "", commit = ""] = line.slice(1).split(" ");
    return { ref, commit, isCurrent: line.startsWith("*") };
  });
  const refs = new Map(lines.map(({ ref, commit }) => [ref, commit]));
  const isOfTask = (ref) => ref.startsWith(`refs/heads/${defaultBranchPrefix}`) || /-[0-9a-f]{8}$/.test(ref) && tasks.some(({ id }) => ref.endsWith(id.slice(0, 8)));
  const current = lines.find(({ ref, isCurrent }) => isCurrent && !isOfTask(ref))?.ref;
  const defaults = ["refs/remotes/origin/HEAD", "refs/heads/main", "refs/heads/master"];
  return { refs, trunk: current ?? defaults.find((ref) => refs.has(ref)) };
}
async function landingsOf(project, { trunk, refs }, branchOf) {
  const landings = /* @__PURE__ */ new Map();
  if (!trunk) return landings;
  const line = await mainLine(project, ["--full-diff", trunk, "--", ".vibe/tasks"]);
  const published = /* @__PURE__ */ new Set();
  for (const commit of line) {
    const names = commit.files.flatMap(
      ({ path, status }) => status === "deleted" ? [] : /^\.vibe\/tasks\/([^/\n]+)\/task\.json$/.exec(path)?.[1] ?? []
    );
    const hasCode = commit.files.some(isCode);
    const statusOf = new Map(commit.files.map(({ path, status }) => [path, status]));
    for (const name of names) {
      const isFirst = ["added", "renamed"].includes(statusOf.get(`.vibe/tasks/${name}/.gitattributes`) ?? "");
      const isRecord = commit.subject === `vibe: record task ${name}`;
      const isOwn = names.length === 1 && commit.parent !== void 0;
      const isMerge = isFirst || commit.parent !== void 0 && hasCode;
      const later = landings.get(name);
      if (isFirst) published.add(name);
      if (!later && (isMerge || isRecord)) landings.set(name, { ...commit, isOwn });
      else if (later && isFirst && isOwn && !isRecord && later.time - commit.time <= maxRebaseSeconds)
        later.since ??= commit.parent;
    }
  }
  const doubted = [...landings].flatMap(([name, { subject }]) => {
    const ref = `refs/heads/${branchOf(name)}`;
    const isOurs = published.has(name) || subject === `vibe: record task ${name}`;
    return refs.has(ref) && !isOurs ? { name, ref } : [];
  });
  if (doubted.length === 0) return landings;
  const input = doubted.flatMap(
    ({ name, ref }) => [ref, ref.replace("heads", "remotes/origin")].map((tip) => `${tip}:.vibe/tasks/${name}
`)
  ).join("");
  const kinds = (await project.git(["cat-file", "--batch-check=%(objecttype)"], { input })).split("\n");
  doubted.forEach(({ name }, index) => {
    if (!kinds.slice(index * 2, index * 2 + 2).includes("tree")) landings.delete(name);
  });
  return landings;
}
function statusAfterMerge({ status }, isMerged) {
  return status === "ready" && isMerged ? "done" : status;
}

// src/history/merged-tasks.ts
async function mergedTasks(project, tasks = new TaskStore(project.root).list(), known) {
  const branches = known ?? await branchesOf(project, tasks);
  if (!branches.trunk) return /* @__PURE__ */ new Set();
  const paths = new Set(
    fields(await project.git(["ls-tree", "-r", "-z", "--name-only", branches.trunk, "--", ".vibe/tasks"]))
  );
  const holds = (name, file) => paths.has(`.vibe/tasks/${name}/${file}`);
  const arrived = tasks.map(({ name }) => name).filter((name) => holds(name, "task.json"));
  const published = arrived.filter((name) => holds(name, ".gitattributes"));
  if (published.length === arrived.length) return new Set(published);
  return /* @__PURE__ */ new Set([...published, ...(await landingsAmong(tasks, project, branches)).keys()]);
}
async function assertNotMerged(project, task) {
  if (task.readTask().status === "ready" && (await mergedTasks(project, [task])).has(task.name)) {
    throw new UserError(
      `${task.name} is done: its pull request was merged.`,
      'For more work: vibe task add "<title>"'
    );
  }
}
function landingsAmong(tasks, project, branches) {
  const named = new Map(tasks.map((task) => [task.name, task]));
  const hasOtherBranches = [...branches.refs.keys()].some(
    (ref) => ref.startsWith("refs/heads/") && ref !== branches.trunk
  );
  return landingsOf(project, branches, (name) => {
    const task = hasOtherBranches ? named.get(name) : void 0;
    return task && recordedBranchOf(task);
  });
}

export {
  maxRebaseSeconds,
  plainDiff,
  isCode,
  filesIn,
  mainLine,
  branchesOf,
  statusAfterMerge,
  mergedTasks,
  assertNotMerged,
  landingsAmong
};
