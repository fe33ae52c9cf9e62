import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  doubtOn,
  rowFrom,
  standingsOf
} from "./vibe-shared-git-code-trees.mjs";
import {
  statusAfterMerge
} from "./vibe-shared-history-landings.mjs";
import {
  elapsedMs,
  hasCheckOfEarlierRun,
  headlineOf,
  verificationOf,
  viewOf
} from "./vibe-shared-github-pages-verdict.mjs";
import {
  openQuestionsIn,
  readQuestions
} from "./vibe-shared-task-records-questions-file.mjs";
import {
  limitsIn,
  tokensOf
} from "./vibe-shared-run-budget.mjs";
import {
  pricedCost,
  pricesOf
} from "./vibe-shared-worker-pricing.mjs";
import {
  CostTally,
  FollowedLogs,
  envelopesIn,
  milestoneTypes,
  readableLogOf,
  uncountedAgentsIn
} from "./vibe-shared-files-line-blocks.mjs";
import {
  codeTree
} from "./vibe-shared-git-trees.mjs";
import {
  knownEvent,
  modelCall
} from "./vibe-shared-task-events-events.mjs";
import {
  summariseFinalCheck
} from "./vibe-shared-files-lock.mjs";
import {
  addUsage,
  noUsage,
  subtasksOf
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/history/totals.ts
function totalsOf(runs, record, synced) {
  const isCounting = !synced && record?.status === "running" && runs.some(({ run, state }) => state === "running" && run === record.run_id);
  return {
    usage: runs.reduce((sum, run) => addUsage(sum, run.usage), noUsage),
    active_ms: runs.reduce((sum, run) => sum + run.active_ms, 0),
    active_since: isCounting ? record.updated_at : null,
    uncounted_agents: runs.reduce((sum, run) => sum + run.uncounted_agents, 0),
    runs: runs.length,
    commits: runs.reduce((sum, run) => sum + run.commits.length, 0),
    complete: !synced?.running && runs.every((run) => run.totals_known)
  };
}
function tokensIn(totals) {
  const amount = tokensOf(totals);
  return amount > 0 ? { amount, complete: totals.complete && totals.uncounted_agents === 0 } : null;
}
function timeIn({ active_ms, active_since, complete: complete2 }) {
  return { ms: active_ms, since: active_since, complete: complete2 };
}

// src/history/cost.ts
function pricedBy(pricing) {
  return (usage, model) => pricedCost(usage, pricesOf(model, pricing));
}
function costIn(milestones, pricing) {
  const tally = new CostTally();
  for (const { event } of milestones) if (event) tally.add(event);
  return tally.total(pricedBy(pricing));
}

// src/task/events/cut-progress.ts
var maxDetailChars = 200;
var ProgressFold = class {
  tracks = /* @__PURE__ */ new Map();
  tally = new CostTally();
  lastAt = "";
  add(envelope, event = knownEvent(envelope)) {
    if (!event) return;
    this.tally.add(event);
    if (event.type === "run_started") this.stopAll(this.lastAt, event);
    else if (event.type === "run_finished" || event.type === "phase_finished")
      this.stopAll(envelope.at, event);
    else {
      const track = this.trackOf(event);
      if (track) advance(track, event, envelope);
    }
    if (event.type !== "approval_resolved") this.lastAt = envelope.at;
  }
  /** In the order in which they first started. */
  cuts({ isAlive = true, priceOf } = {}) {
    return [...this.tracks.values()].map((track) => {
      const running = isAlive && track.since !== null;
      const hasDied = !isAlive && track.since !== null;
      const ms = track.ms + (hasDied ? spanOf(track, this.lastAt) : 0);
      const interrupted = hasDied || track.wasCutShort;
      return {
        cut: track.cut,
        role: track.role,
        status: track.status,
        running,
        agent_working: running && track.isWorking,
        interrupted,
        attempt: track.attempt,
        started_at: track.startedAt,
        time: { ms, since: running ? track.since : null, complete: !interrupted },
        tool: running ? [...track.tools.values()].at(-1) ?? null : null,
        failed_calls: running ? track.failedCalls : 0,
        cost: track.tally.total(priceOf)
      };
    });
  }
  /** Of every agent, as `vibe history` has it. */
  cost(priceOf) {
    return this.tally.total(priceOf);
  }
  stopAll(at, event) {
    for (const track of this.tracks.values()) {
      track.tally.add(event);
      if (track.cut === null) track.attempt = 1;
      if (track.since === null) continue;
      track.wasCutShort = event.type === "run_started";
      track.isOpen = false;
      stopAgent(track);
      stopClock(track, at);
    }
  }
  trackOf(event) {
    if (event.type === "subtask_updated" || event.type === "worker_lost")
      return this.track(event.subtask, null);
    if (!("role" in event) && event.type !== "retrying") return void 0;
    const { role = null, subtask } = event;
    if (subtask || subtask === null && role) return this.track(subtask, role);
    const working = [...this.tracks.values()].filter((one) => one.isWorking && (!role || one.role === role));
    return working.length === 1 || event.type === "agent_finished" ? working[0] : void 0;
  }
  track(cut, role) {
    const key = cut === null ? `role ${role}` : `cut ${cut}`;
    const track = this.tracks.get(key) ?? newTrack(cut);
    track.role = role ?? track.role;
    this.tracks.set(key, track);
    return track;
  }
};
function newTrack(cut) {
  return {
    cut,
    role: null,
    run: null,
    status: null,
    isOpen: false,
    isWorking: false,
    wasCutShort: false,
    attempt: 1,
    startedAt: null,
    ms: 0,
    since: null,
    tools: /* @__PURE__ */ new Map(),
    failedCalls: 0,
    tally: new CostTally()
  };
}
function advance(track, event, { at, event: { run } }) {
  if (track.run !== run) Object.assign(track, { run, attempt: 1, startedAt: null, ms: 0 });
  track.tally.add(event);
  apply(track, event, at);
  if (track.isOpen || track.isWorking) startClock(track, at);
  else stopClock(track, at);
}
function apply(track, event, at) {
  switch (event.type) {
    case "subtask_updated":
      track.status = event.status;
      track.isOpen = event.status === "in_progress";
      track.wasCutShort = false;
      if (track.isOpen) track.attempt = 1;
      stopAgent(track);
      break;
    case "retrying":
      if (event.what === modelCall) {
        track.isWorking = true;
        track.failedCalls++;
      } else {
        track.attempt = event.attempt + 1;
        track.isOpen = track.cut !== null;
      }
      break;
    case "tool_called":
      track.tools.set(event.call, { name: event.tool, detail: detailOf(event.input), since: at });
      Object.assign(track, { isWorking: true, failedCalls: 0 });
      break;
    case "tool_returned":
      track.tools.delete(event.call);
      break;
    case "agent_started":
    case "agent_text":
      Object.assign(track, { isWorking: true, failedCalls: 0 });
      break;
    case "agent_finished":
      stopAgent(track);
  }
}
function stopAgent(track) {
  track.isWorking = false;
  track.failedCalls = 0;
  track.tools.clear();
}
function startClock(track, at) {
  track.since ??= at;
  track.startedAt ??= at;
  track.wasCutShort = false;
}
function stopClock(track, at) {
  track.ms += spanOf(track, at);
  track.since = null;
}
function spanOf({ since }, until) {
  return since === null ? 0 : Math.max(0, Date.parse(until) - Date.parse(since));
}
function detailOf(input) {
  const given = new Map(typeof input === "object" && input !== null ? Object.entries(input) : []);
  const text = ["command", "path", "pattern", "url", "query"].map((key) => given.get(key)).find((value) => typeof value === "string");
  return [...(text ?? "").replace(/\s+/g, " ").trim()].slice(0, maxDetailChars).join("");
}

// src/history/followed-log.ts
var logs = new FollowedLogs(
  () => ({ progress: new ProgressFold(), milestones: [] }),
  ({ progress, milestones }, lines) => {
    for (const envelope of envelopesIn(lines)) {
      const event = knownEvent(envelope);
      progress.add(envelope, event);
      if (`"${envelope.event.type}"`.search(milestoneTypes) !== -1)
        milestones.push({ at: envelope.at, run: envelope.event.run, event });
    }
  }
);
function digestOf(task) {
  return logs.digestAt(readableLogOf(task));
}

// src/history/runs.ts
function runsOf(milestones, record, isRunning) {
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
    if (event) apply2(run, event, at);
  }
  const recorded = record && runs.get(record.run_id);
  if (recorded) complete(recorded, record);
  if (latest?.state === "interrupted" && isRunning()) latest.state = "running";
  if (recorded?.state === "interrupted") recorded.totals_known = false;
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
    uncounted_agents: 0,
    phases: [],
    commits: [],
    merged: null,
    validations: [],
    approvals: [],
    pending_approval: null,
    last_event_at: at
  };
}
function apply2(run, event, at) {
  run.uncounted_agents = Math.max(0, run.uncounted_agents + uncountedAgentsIn(event));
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

// src/history/shown-steps.ts
function shownSteps({ steps, plan, state, run }, progress, runs) {
  const progressOf = new Map(progress.map((one) => [one.cut, one]));
  const filesOf = new Map((plan ? subtasksOf(plan) : []).map(({ id, files }) => [id, files]));
  const commits = runs.flatMap((one) => one.commits);
  return steps.map((step) => {
    const known = progressOf.get(step.id);
    const isEarlier = known?.started_at && run && Date.parse(known.started_at) < Date.parse(run.started_at);
    const own = isEarlier && step.status !== "done" ? void 0 : known;
    const status = statusOf(step, own, state.name === "running");
    const isUnderWay = status === "running" || status === "interrupted";
    const current = plan ? step.attempts + 1 : own?.attempt ?? 1;
    return {
      id: step.id,
      title: step.title,
      status,
      depends_on: step.dependsOn,
      requirements: step.requirements,
      attempt: isUnderWay ? current : step.attempts,
      time: own?.started_at ? own.time : null,
      agent_working: own?.agent_working ?? false,
      tool: own?.tool ?? null,
      failed_calls: own?.failed_calls ?? 0,
      cost: known?.cost ?? null,
      files: filesOf.get(step.id) ?? [],
      changed_files: [
        ...new Set(commits.flatMap(({ subtask, files }) => subtask === step.id ? files : []))
      ],
      note: step.status === "pending" || step.status === "in_progress" ? "" : step.note
    };
  });
}
function statusOf({ status }, progress, isAlive) {
  if (status === "done") return status;
  if (progress?.running) return "running";
  if (progress?.interrupted) return isAlive ? "pending" : "interrupted";
  if (status !== "in_progress") return status;
  return isAlive ? "running" : "interrupted";
}

// src/history/shown-verifiers.ts
var outcomes = ["failed", "warning", "excused", "passed"];
function shownVerifiers({ check, steps, run }, checkIsOld) {
  const ofCheck = (check?.broken ? [check.broken] : check?.verifiers ?? []).map(
    (result) => ({ ...result, outcome: outcomeOf(result), step: null, old: checkIsOld })
  );
  const ofSteps = steps.flatMap(
    ({ id, title, verifiers }) => verifiers.map(
      (result) => ({
        ...result,
        outcome: outcomeOf(result),
        step: { id, title },
        old: run && isBefore(result.timestamp, run.started_at) ? "earlier_run" : null
      })
    )
  );
  const rankOf = ({ outcome, old }) => outcomes.indexOf(outcome) + (old ? outcomes.length : 0);
  return [...ofCheck, ...ofSteps].sort((a, b) => rankOf(a) - rankOf(b));
}
function outcomeOf({ ok, excused, advisory }) {
  if (ok) return "passed";
  return excused ? "excused" : advisory ? "warning" : "failed";
}
async function whyCheckIsOld(view, runs, project, synced) {
  const { check, task } = view;
  if (!check) return null;
  if (hasCheckOfEarlierRun(view)) return "earlier_run";
  if (task.status === "done") return null;
  const pushed = synced?.running ? void 0 : synced?.change?.head;
  const code = synced ? pushed : task.branch && `refs/heads/${task.branch}`;
  const isSame = project && code ? await isCheckOf(code, check, project) : void 0;
  if (isSame !== void 0) return isSame ? null : "other_code";
  const hasLaterCommit = runs.some(
    ({ commits }) => commits.some(({ at }) => isBefore(check.finished_at, at))
  );
  return hasLaterCommit && task.status !== "ready" ? "other_code" : null;
}
function whyReviewIsOld({ qa, check, reviewedTree }, checkIsOld) {
  if (!qa || !check || !reviewedTree) return null;
  return checkIsOld === "other_code" || reviewedTree !== check.tree ? "other_code" : null;
}
async function isCheckOf(revision, check, project) {
  const tip = await project.commitOf(revision);
  if (!tip) return void 0;
  try {
    return tip === check.commit || await codeTree(project, tip) === check.tree;
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}
function isBefore(time, other) {
  return Date.parse(time) < Date.parse(other);
}

// src/history/overview.ts
var recordedStatuses = {
  pending: "pending",
  running: "in_progress",
  interrupted: "pending",
  done: "done",
  failed: "failed",
  skipped: "skipped"
};
async function overviewOf(directory, { config, project }, stored = viewOf(directory)) {
  const standings = project && await standingsOf(project, [{ directory, task: stored.task }]);
  const merged = standings?.get(directory.name)?.merged;
  const isMerged = merged !== void 0;
  const task = { ...stored.task, status: statusAfterMerge(stored.task, isMerged) };
  const view = { ...stored, task, state: isMerged ? { name: "done" } : stored.state };
  const { run, check, state } = view;
  const { synced } = directory;
  const isAlive = state.name === "running";
  const { progress, milestones } = digestOf(directory);
  const priceOf = pricedBy(config.pricing);
  const cuts = progress.cuts({ isAlive, priceOf }).map((cut) => synced ? { ...cut, time: stoppedAt(cut.time, synced.pushed_at) } : cut);
  const runs = runsOf(milestones, run, () => isAlive);
  const totals = totalsOf(runs, run, synced);
  const cost = progress.cost(priceOf);
  const budget = budgetOf(run, runs, totals.active_since, milestones, config);
  const steps = shownSteps(view, cuts, runs);
  const old = await whyCheckIsOld(view, runs, project, synced);
  const missing_steps = steps.filter(({ status }) => status !== "done").length;
  const current = {
    ...view,
    check: old ? void 0 : check,
    steps: view.steps.map((step, at) => ({
      ...step,
      status: recordedStatuses[steps[at]?.status ?? "pending"]
    }))
  };
  const verdict = verificationOf(current);
  const row = rowFrom(directory, task, run, state, doubtOn(verdict, check));
  const caveat = row.doubt === "not_checked" ? ", but not checked" : "";
  return {
    ...row,
    kind: view.kind,
    headline: merged ? `Done: its ${merged} was merged` : headlineOf({ ...view, check: current.check }) + caveat,
    reason: ["running", "gate", "answered"].includes(state.name) ? null : run?.last_error ?? null,
    questions: state.name === "questions" ? openQuestionsIn(readQuestions(directory).remarks).map(({ by, text }) => ({ by, text })) : [],
    runs: totals.runs,
    cost,
    tokens: tokensIn(totals),
    time: timeIn(totals),
    budget,
    steps,
    working: cuts.filter(({ running }) => running),
    verdict: verdict ?? null,
    check: check ? { ...check, summary: summariseFinalCheck(check), old, missing_steps } : null,
    verifiers: shownVerifiers(view, old),
    qa_old: whyReviewIsOld(view, old),
    last_answer: run?.approvals.at(-1) ?? null
  };
}
function stoppedAt(time, at) {
  return { ...time, ms: elapsedMs(time, Date.parse(at)), since: null };
}
function budgetOf(run, runs, since, milestones, { pipeline }) {
  const own = milestones.filter((milestone) => milestone.run === run?.run_id);
  const { uncounted_agents = 0 } = runs.find((one) => one.run === run?.run_id) ?? {};
  const start = own.findLast(({ event }) => event?.type === "run_started")?.event;
  const limits = start?.type === "run_started" && start.limits || limitsIn(pipeline);
  return {
    // The budget counts what the run recorded, whatever the prices are now.
    cost: { used: costIn(own, {}), limit_usd: limits.usd },
    tokens: {
      used: run ? tokensIn({ usage: run.usage, complete: true, uncounted_agents }) : null,
      limit: limits.tokens
    },
    time: {
      used: { ms: run?.active_ms ?? 0, since, complete: true },
      limit_ms: limits.ms
    }
  };
}

export {
  pricedBy,
  costIn,
  digestOf,
  runsOf,
  totalsOf,
  tokensIn,
  timeIn,
  overviewOf
};
