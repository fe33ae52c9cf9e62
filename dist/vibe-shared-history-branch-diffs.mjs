import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  filesWrittenIn
} from "./vibe-shared-history-trace.mjs";
import {
  runsOf
} from "./vibe-shared-history-cost.mjs";
import {
  basesOf
} from "./vibe-shared-git-code-trees.mjs";
import {
  branchesOf,
  filesIn,
  isCode,
  landingsAmong,
  mainLine,
  maxRebaseSeconds,
  plainDiff
} from "./vibe-shared-history-landings.mjs";
import {
  lastEnvelopeIn,
  lineBlocks,
  milestoneTypes,
  readableLogOf
} from "./vibe-shared-files-line-blocks.mjs";
import {
  knownEvent,
  parseEnvelope
} from "./vibe-shared-task-events-events.mjs";

// src/history/milestones.ts
function milestonesOf(task) {
  const milestones = [];
  const keep = (envelope) => {
    if (envelope) milestones.push({ at: envelope.at, run: envelope.event.run, event: knownEvent(envelope) });
  };
  let passed;
  for (const { bytes } of lineBlocks(readableLogOf(task))) {
    const lines = bytes.toString();
    let read = 0;
    for (const { index, 1: type } of lines.matchAll(milestoneTypes)) {
      if (index < read) continue;
      const start = lines.lastIndexOf("\n", index) + 1;
      if (type === "run_started") keep(lastEnvelopeIn(lines.slice(read, start)) ?? passed);
      read = lines.indexOf("\n", index) + 1 || lines.length;
      const envelope = parseEnvelope(lines.slice(start, read));
      keep(envelope);
      if (envelope) passed = void 0;
    }
    passed = lastEnvelopeIn(lines.slice(read)) ?? passed;
  }
  keep(passed);
  return milestones;
}

// src/history/commit-graph.ts
var CommitGraph = class {
  /** No commit has a lower place than any of its children. */
  commits = /* @__PURE__ */ new Map();
  ancestries = /* @__PURE__ */ new Map();
  /** `listing` is what `git rev-list --parents --topo-order` prints. */
  constructor(listing) {
    for (const line of listing.split("\n")) {
      const [commit = "", ...parents] = line.split(" ");
      this.commits.set(commit, { place: this.commits.size, parents });
    }
  }
  /** Undefined where the two have none, or several. */
  mergeBase(base, tip) {
    const ofBase = this.ancestries.get(base) ?? this.reached(base, () => true);
    this.ancestries.set(base, ofBase);
    const [newest, ...others] = [...this.reached(tip, (commit) => !ofBase.has(commit))].filter((commit) => ofBase.has(commit)).sort((a, b) => this.placeOf(a) - this.placeOf(b));
    const oldest = others.at(-1);
    if (!newest || !oldest) return newest;
    const held = this.reached(newest, (commit) => this.placeOf(commit) < this.placeOf(oldest));
    return others.every((commit) => held.has(commit)) ? newest : void 0;
  }
  /** `start` and its ancestors, as far as the walk `goesOn`. */
  reached(start, goesOn) {
    const found = /* @__PURE__ */ new Set([start]);
    for (const commit of found) {
      if (goesOn(commit)) for (const parent of this.commits.get(commit)?.parents ?? []) found.add(parent);
    }
    return found;
  }
  placeOf(commit) {
    return this.commits.get(commit)?.place ?? 0;
  }
};

// src/history/branch-diffs.ts
function rangeText({ base, tip }) {
  return `${base}...${tip}`;
}
var minRanges = 16;
async function filesOfBranches(project, { refs }, ranges) {
  if (ranges.length < minRanges) return /* @__PURE__ */ new Map();
  const commits = /* @__PURE__ */ new Map();
  for (const revision of new Set(ranges.flatMap(({ base, tip }) => [base, tip]))) {
    const known = /^[0-9a-f]{40,64}$/.test(revision) ? revision : refs.get(revision);
    commits.set(revision, known ?? await project.commitOf(revision));
  }
  const starts = [...commits.values()].flatMap((commit) => commit ? `${commit}
` : []);
  const listing = await project.ask(["rev-list", "--parents", "--topo-order", "--stdin"], {
    input: starts.join("")
  });
  const graph = new CommitGraph(listing ?? "");
  const pairs = ranges.flatMap((range) => {
    const [base, tip] = [commits.get(range.base), commits.get(range.tip)];
    const start = listing && base && tip && graph.mergeBase(base, tip);
    return start ? { range, line: `${tip} ${start}
` } : [];
  });
  const diffs = await project.ask(
    ["diff-tree", "--stdin", "--always", "-r", "--name-status", "-z", "--format=%x00%x00%H", ...plainDiff],
    { input: pairs.map(({ line }) => line).join("") }
  );
  const lists = diffs?.split(/\0\0+[0-9a-f]{40,64}/).slice(1) ?? [];
  if (lists.length !== pairs.length) return /* @__PURE__ */ new Map();
  return new Map(pairs.map(({ range }, at) => [rangeText(range), filesIn(lists[at] ?? "")]));
}

// src/history/changes.ts
var noChanges = { source: { kind: "none" }, approximate: false, files: [] };
var maxPatchBytes = 1e6;
var maxRebasedCommits = 250;
async function surveyOf(tasks, repository) {
  const { project } = repository;
  const [branches, bases] = await Promise.all([branchesOf(project, tasks), basesOf(project)]);
  return {
    ...repository,
    ...branches,
    bases,
    synced: new Map(tasks.flatMap(({ name, synced }) => synced?.change ? [[name, synced.change]] : [])),
    landings: await landingsAmong(tasks, project, branches)
  };
}
async function comparedChanges(name, task, runs, survey) {
  const synced = survey.synced.get(name);
  if (synced) return ofBranch(synced.branch, syncedRangeOf(synced), survey);
  const commits = runs.flatMap((run) => run.commits);
  const merged = runs.findLast((run) => run.merged)?.merged;
  if (merged) return ofMerge(merged.commit, commits, survey.project);
  const landing = survey.landings.get(name);
  if (landing?.isOwn && (task.status === "ready" || task.status === "done"))
    return ofLanding(landing, commits, survey.project);
  return task.branch ? ofBranch(task.branch, branchRangeOf(task.branch, survey), survey) : void 0;
}
function recordedChanges(directory, runs) {
  const committed = runs.flatMap((run) => run.commits).flatMap((commit) => commit.files);
  const isTraced = committed.length === 0;
  const paths = isTraced ? filesWrittenIn(directory) : committed;
  const files = codeIn([...new Set(paths)].map((path) => ({ path, status: "unknown" })));
  return files.length > 0 ? { source: { kind: isTraced ? "trace" : "commits" }, approximate: true, files } : noChanges;
}
async function diffOf(directory, repository) {
  const runs = runsOf(milestonesOf(directory), void 0, () => false);
  const survey = await surveyOf([directory], repository);
  const changes = await comparedChanges(directory.name, directory.readTask(), runs, survey);
  const commits = runs.flatMap((run) => run.commits.map(({ commit }) => commit));
  if (!changes && commits.length === 0) return "";
  const command = changes ? ["diff"] : ["log", "--no-walk=unsorted", "--ignore-missing", "--format=", "--patch"];
  const revisions = changes ? [changes.range] : commits;
  const bounded = ["-c", `core.bigFileThreshold=${maxPatchBytes}`];
  const patch = await repository.project.git([
    ...bounded,
    ...command,
    ...plainDiff,
    "--src-prefix=a/",
    "--dst-prefix=b/",
    "--end-of-options",
    ...revisions,
    "--",
    ":!.vibe"
  ]);
  if (patch.length <= maxPatchBytes) return patch && `${patch}
`;
  return `${patch.slice(0, patch.lastIndexOf("\n", maxPatchBytes))}
\u2026 The rest of the diff is left out.
`;
}
async function ofMerge(merged, commits, project) {
  const own = commits.map(({ commit: commit2 }) => commit2);
  const reach = own[0] ? ["--end-of-options", merged, `^${own[0]}^`] : ["--max-count=1", "--end-of-options", merged];
  const listing = await project.git([
    "rev-list",
    "--parents",
    "--topo-order",
    "--ignore-missing",
    ...reach,
    "--"
  ]);
  const lines = listing.split("\n").map((line) => line.split(" "));
  const [commit, parent, secondParent] = lines[0] ?? [];
  if (!commit || !parent) return void 0;
  const fast_forward = !secondParent || own.includes(commit);
  const parents = new Map(lines.map(([id, first]) => [id, first]));
  const start = fast_forward ? own.map((id) => parents.get(id)).find(Boolean) : parent;
  return compare(
    project,
    `${start ?? parent}..${commit}`,
    { kind: "merge_commit", commit, fast_forward },
    !start
  );
}
async function ofLanding(landing, commits, project) {
  const { commit, parent, time, since } = landing;
  if (since)
    return compare(
      project,
      `${since}..${commit}`,
      { kind: "merge_commit", commit, fast_forward: true },
      false
    );
  const files = codeIn(landing.files);
  const source = { kind: "merge_commit", commit, fast_forward: files.length === 0 };
  if (files.length > 0) return { source, approximate: false, files, range: `${parent}..${commit}` };
  const recorded = new Set(commits.flatMap((one) => one.files));
  const line = await mainLine(project, [`--max-count=${maxRebasedCommits}`, commit, "--"]);
  const touched = /* @__PURE__ */ new Set();
  let start = parent;
  for (const one of line.slice(1)) {
    const paths = one.files.filter(isCode).map(({ path }) => path);
    const isOwn = paths.length > 0 ? paths.every((path) => recorded.has(path)) : one.subject === landing.subject;
    if (!isOwn || !one.parent || time - one.time > maxRebaseSeconds) break;
    for (const { path, old_path = path } of one.files) touched.add(path).add(old_path);
    start = one.parent;
  }
  if (start === parent) return void 0;
  return compare(
    project,
    `${start}..${commit}`,
    source,
    [...recorded].some((path) => !touched.has(path))
  );
}
function branchRangeOf(branch, { config, refs, bases, trunk }) {
  const refOf = (name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`].find((ref) => refs.has(ref));
  const tip = refOf(branch);
  const baseName = bases.get(branch) ?? config.base_branch ?? trunk?.replace(/^refs\/(heads|remotes)\//, "");
  return tip && baseName ? { tip, base: refOf(baseName) ?? baseName, baseName } : void 0;
}
function syncedRangeOf({ base, head, base_branch }) {
  return { base, tip: head, baseName: base_branch };
}
async function withBranchesCompared(survey, branches) {
  const ranges = [
    ...branches.flatMap((branch) => branchRangeOf(branch, survey) ?? []),
    ...[...survey.synced.values()].map(syncedRangeOf)
  ];
  return { ...survey, branchFiles: await filesOfBranches(survey.project, survey, ranges) };
}
async function ofBranch(branch, ends, survey) {
  if (!ends) return void 0;
  const range = rangeText(ends);
  const source = { kind: "branch", branch, base: ends.baseName };
  const known = survey.branchFiles?.get(range);
  const changes = known ? { source, approximate: false, files: codeIn(known), range } : await compare(survey.project, range, source, false);
  return changes.files.length > 0 ? changes : void 0;
}
async function compare(project, range, source, approximate) {
  const listing = await project.git([
    "diff",
    "--name-status",
    "-z",
    ...plainDiff,
    "--end-of-options",
    range,
    "--"
  ]);
  return { source, approximate, files: codeIn(filesIn(listing)), range };
}
function codeIn(files) {
  return files.filter(isCode).sort((a, b) => a.path < b.path ? -1 : 1);
}

export {
  milestonesOf,
  noChanges,
  surveyOf,
  comparedChanges,
  recordedChanges,
  diffOf,
  withBranchesCompared
};
