import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  filesWrittenIn
} from "./vibe-shared-history-trace.mjs";
import {
  branchesOf,
  filesIn,
  isCode,
  landingsAmong,
  mainLine,
  maxRebaseSeconds,
  plainDiff,
  statusAfterMerge
} from "./vibe-shared-history-landings.mjs";
import {
  milestoneTypes,
  readableLogOf
} from "./vibe-shared-task-events-milestone-log.mjs";
import {
  lastQaOf
} from "./vibe-shared-task-records-summary-file.mjs";
import {
  pricedCost,
  pricesOf
} from "./vibe-shared-worker-pricing.mjs";
import {
  knownEvent,
  lastEnvelopeIn,
  lineBlocks,
  parseEnvelope
} from "./vibe-shared-files-line-blocks.mjs";
import {
  addUsage,
  isRunning,
  noUsage
} from "./vibe-shared-files-lock.mjs";
import {
  fields
} from "./vibe-shared-git-repository.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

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

// src/history/runs.ts
function runsOf(milestones, record, isRunning2) {
  const runs = /* @__PURE__ */ new Map();
  let latest;
  for (const { at, run: id, event } of milestones) {
    if (id === null) continue;
    let run = runs.get(id);
    if (event?.type === "run_started") {
      run = run ? { ...run, ...open, resumes: run.resumes + 1 } : newRun(id, at);
      runs.set(id, run);
      latest = run;
    }
    if (!run) continue;
    run.last_event_at = at;
    if (event) apply(run, event, at);
  }
  const recorded = record && runs.get(record.run_id);
  if (recorded) complete(recorded, record);
  if (latest?.state === "interrupted" && isRunning2()) latest.state = "running";
  return [...runs.values()];
}
var open = {
  finished_at: null,
  state: "interrupted",
  status: null,
  success: null,
  totals_known: false,
  last_error: null
};
function newRun(run, at) {
  return {
    run,
    started_at: at,
    ...open,
    resumes: 0,
    usage: noUsage,
    active_ms: 0,
    phases: [],
    commits: [],
    merged: null,
    validations: [],
    approvals: [],
    pending_approval: null,
    last_event_at: at
  };
}
function apply(run, event, at) {
  switch (event.type) {
    case "phase_started":
      run.phases.push({ phase: event.phase, started_at: at, finished_at: null, success: null, summary: "" });
      break;
    case "phase_finished": {
      const { success, summary } = event;
      const phase = run.phases.findLast(({ phase: phase2, finished_at }) => phase2 === event.phase && !finished_at);
      if (phase) Object.assign(phase, { finished_at: at, success, summary });
      if (!success) run.last_error = summary;
      break;
    }
    case "committed":
      run.commits.push(dated(event, at));
      break;
    case "merged":
      run.merged = dated(event, at);
      break;
    case "validation_finished":
      run.validations.push(dated(event, at));
      break;
    case "approval_requested":
      run.pending_approval = event.gate;
      break;
    case "approval_resolved":
      run.approvals.push(dated(event, at));
      run.pending_approval = null;
      break;
    case "paused":
      run.last_error = event.reason;
      break;
    case "run_finished": {
      const { status, success, usage, active_ms = 0, started_at = "" } = event;
      Object.assign(run, { state: "finished", finished_at: at, status, success });
      if (success) run.last_error = null;
      if (usage && Date.parse(started_at) > 0) Object.assign(run, { usage, active_ms, totals_known: true });
    }
  }
}
function dated({ type: _, ...facts }, at) {
  return { ...facts, at };
}
function complete(run, record) {
  const { usage, active_ms } = record;
  const hasTotals = active_ms > 0 || usage.input_tokens + usage.output_tokens > 0;
  if (!run.totals_known && hasTotals) Object.assign(run, { usage, active_ms, totals_known: true });
  run.pending_approval = record.pending_approval;
  run.last_error = record.last_error ?? run.last_error;
}

// src/history/changes.ts
var noChanges = { source: { kind: "none" }, approximate: false, files: [] };
var maxPatchBytes = 1e6;
var maxRebasedCommits = 250;
async function surveyOf(tasks, repository) {
  const [branches, settings = ""] = await Promise.all([
    branchesOf(repository.project, tasks),
    repository.project.ask(["config", "-z", "--get-regexp", "^branch\\..*\\.vibebase$"])
  ]);
  const bases = /* @__PURE__ */ new Map();
  for (const setting of fields(settings)) {
    const [, branch, base] = /^branch\.(.*)\.vibebase\n(.*)$/.exec(setting) ?? [];
    if (branch && base) bases.set(branch, base);
  }
  return {
    ...repository,
    ...branches,
    bases,
    landings: await landingsAmong(tasks, repository.project, branches)
  };
}
async function comparedChanges(name, task, runs, survey) {
  const commits = runs.flatMap((run) => run.commits);
  const merged = runs.findLast((run) => run.merged)?.merged;
  if (merged) return ofMerge(merged.commit, commits, survey.project);
  const landing = survey.landings.get(name);
  if (landing?.isOwn && (task.status === "ready" || task.status === "done"))
    return ofLanding(landing, commits, survey.project);
  return task.branch ? ofBranch(task.branch, survey) : void 0;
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
async function ofBranch(branch, { project, config, refs, bases, trunk }) {
  const refOf = (name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`].find((ref) => refs.has(ref));
  const tip = refOf(branch);
  const base = bases.get(branch) ?? config.base_branch ?? trunk?.replace(/^refs\/(heads|remotes)\//, "");
  if (!tip || !base) return void 0;
  const changes = await compare(
    project,
    `${refOf(base) ?? base}...${tip}`,
    { kind: "branch", branch, base },
    false
  );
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

// src/history/cost.ts
function costIn(milestones, pricing) {
  const working = /* @__PURE__ */ new Map();
  const sessions = [];
  const isWorking = () => [...working.values()].some((models) => models.length > 0);
  let wasCutShort = false;
  for (const { event } of milestones) {
    if (event?.type === "agent_started") {
      working.set(event.role, [...working.get(event.role) ?? [], event.model]);
    } else if (event?.type === "agent_finished") {
      const usd = pricedCost(event.usage, pricesOf(working.get(event.role)?.shift(), pricing));
      sessions.push({ role: event.role, usd, isReported: false });
    } else if (event?.type === "cost_reported") {
      const reported = { role: event.role, usd: event.usd, isReported: true };
      const session = sessions.findLast(({ role, isReported }) => role === event.role && !isReported);
      if (session) Object.assign(session, reported);
      else sessions.push(reported);
    } else if (event?.type === "run_started") {
      wasCutShort ||= isWorking();
      working.clear();
    }
  }
  const isPriced = sessions.every(({ usd }) => usd !== null);
  if (sessions.length === 0 || !(isPriced || sessions.some(({ isReported }) => isReported))) return null;
  return {
    amount: sessions.reduce((sum, { usd }) => sum + (usd ?? 0), 0),
    currency: "USD",
    complete: isPriced && !wasCutShort && !isWorking()
  };
}

// src/history/history.ts
var tasksAtOnce = 4;
async function historiesOf(tasks, repository) {
  const survey = await surveyOf(tasks, repository).catch((error) => {
    if (error instanceof UserError) return error;
    throw error;
  });
  const histories = [];
  const queue = tasks.entries();
  const work = async () => {
    for (const [index, task] of queue) histories[index] = await historyOf(task, repository, survey);
  };
  await Promise.all(Array.from({ length: tasksAtOnce }, work));
  return histories;
}
function isListed({ task, errors }, all) {
  if (!task || errors.length > 0) return true;
  return ["ready", "done", ...all ? ["failed", "cancelled"] : []].includes(task.status);
}
async function historyOf(directory, repository, survey) {
  const errors = [];
  const note = (error) => {
    if (!(error instanceof UserError)) throw error;
    errors.push(error.message);
  };
  const attempt = (read) => {
    try {
      return read();
    } catch (error) {
      return note(error);
    }
  };
  const task = attempt(() => directory.readTask());
  const record = attempt(() => directory.readRun());
  const qa = attempt(() => lastQaOf(directory));
  const milestones = attempt(() => milestonesOf(directory)) ?? [];
  const runs = runsOf(milestones, record, () => attempt(() => isRunning(directory)) ?? false);
  const surveyed = survey instanceof UserError ? note(survey) : survey;
  const compared = task && surveyed && await comparedChanges(directory.name, task, runs, surveyed).catch(note);
  const { source, approximate, files } = compared ?? attempt(() => recordedChanges(directory, runs)) ?? noChanges;
  return {
    task: task ? { ...task, status: statusAfterMerge(task, surveyed?.landings.has(directory.name) ?? false) } : null,
    number: directory.number,
    runs,
    totals: {
      usage: runs.reduce((sum, run) => addUsage(sum, run.usage), noUsage),
      active_ms: runs.reduce((sum, run) => sum + run.active_ms, 0),
      runs: runs.length,
      commits: runs.reduce((sum, run) => sum + run.commits.length, 0),
      complete: runs.every((run) => run.totals_known)
    },
    changed_files: { source, approximate, files },
    last_qa: qa ?? null,
    validations_passed: validationsPassed(runs),
    cost: costIn(milestones, repository.config.pricing),
    last_activity: milestones.at(-1)?.at ?? task?.updated_at ?? null,
    errors
  };
}
function validationsPassed(runs) {
  const validations = runs.findLast((run) => run.validations.length > 0)?.validations;
  if (!validations) return null;
  return [...new Map(validations.map(({ command, passed }) => [command, passed])).values()].every(Boolean);
}

export {
  diffOf,
  historiesOf,
  isListed
};
