import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  answerOf,
  readRequests
} from "./vibe-shared-task-records-answer-file.mjs";
import {
  costOfAllRuns,
  leftOutOf,
  reportedCost
} from "./vibe-shared-files-line-blocks.mjs";
import {
  cutsFile,
  isPlanned,
  readBranchRecord
} from "./vibe-shared-task-records-branch-file.mjs";
import {
  isVerified,
  noteOn
} from "./vibe-shared-task-records-verdict.mjs";
import {
  awaitsAcceptance,
  isRed,
  openConcernsOf,
  readNotes,
  resumeTimeOf,
  stateOf,
  states,
  summariseFinalCheck,
  verifyFile
} from "./vibe-shared-files-lock.mjs";
import {
  kindNameOf,
  subtasksOf
} from "./vibe-shared-task-documents-schemas.mjs";

// src/text/figures.ts
var unknown = "unknown";
function costText(cost) {
  return cost ? `${cost.complete ? "" : "\u2265"}$${cost.amount.toFixed(2)}` : unknown;
}
function tokensText(tokens) {
  if (!tokens) return unknown;
  return `${tokens.complete ? "" : "\u2265"}${String(tokens.amount).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}
function durationText(ms) {
  const seconds = Math.ceil(ms / 1e3);
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}h${minutes % 60}m`;
  return minutes > 0 ? `${minutes}m${seconds % 60}s` : `${seconds}s`;
}
function elapsedMs({ ms, since }, now = Date.now()) {
  return since ? ms + Math.max(0, now - Date.parse(since)) : ms;
}
function timeText(time, now = Date.now()) {
  const ms = elapsedMs(time, now);
  if (time.complete) return durationText(ms);
  return ms > 0 ? `\u2265${durationText(ms)}` : unknown;
}

// src/task/view.ts
function viewOf(directory) {
  const run = directory.readRun();
  const plan = directory.readPlan();
  const check = directory.read(verifyFile);
  const cuts = directory.read(cutsFile)?.cuts ?? [];
  const task = directory.readTask();
  const kind = kindNameOf(directory);
  const isPlan = kind === "plan";
  const branch = readBranchRecord(directory);
  const unnoted = isPlan && !branch.synced ? check?.tree : void 0;
  return {
    name: directory.name,
    kind,
    state: stateOf(directory, task, run),
    task,
    run,
    spec: directory.readSpec(),
    plan,
    steps: stepsFrom(plan, cuts, kind),
    claims: cuts.filter(isVerified).flatMap(({ claim }) => claim || []),
    check,
    // A plan's later rounds are requests for fixes, which no review follows.
    qa: isPlan && run?.qa_round ? void 0 : directory.readQaReports().at(-1),
    reviewedTree: readNotes(directory).reviewed_tree ?? unnoted,
    branch,
    verifierChanges: readRequests(directory).verifier_changes,
    answer: task.status === "done" ? answerOf(directory, run?.run_id) : void 0,
    resumeAt: resumeTimeOf(directory) ?? void 0,
    leftOut: leftOutOf(directory),
    costUsd: run && reportedCost(directory, run.run_id),
    spent: costOfAllRuns(directory)
  };
}
function hasCheckOfEarlierRun({ check, run, task }) {
  if (!check || !run || !(Date.parse(check.finished_at) < Date.parse(run.started_at))) return false;
  return task.status !== "ready" && !run.completed_phases.some((phase) => phase === "qa" || phase === "merge");
}
function stepsOf(directory) {
  return stepsFrom(directory.readPlan(), directory.read(cutsFile)?.cuts ?? [], kindNameOf(directory));
}
function stepsFrom(plan, cuts, kind) {
  return plan ? stepsOfPlan(plan, cuts) : (kind === "plan" ? cuts.filter(isPlanned) : cuts).map(stepOfCut);
}
function stepsOfPlan(plan, cuts) {
  return subtasksOf(plan).map(({ id, title, status, depends_on, attempts }) => {
    const cut = cuts.find(({ cut_id }) => cut_id === id);
    const { requirements = [], verifiers = [] } = cut ?? {};
    return {
      id,
      title,
      status,
      dependsOn: depends_on,
      requirements,
      verifiers,
      commit: cut?.commit ?? void 0,
      attempts,
      note: cut ? noteOn(cut) : ""
    };
  });
}
function stepOfCut(cut) {
  const hasRun = cut.state !== "[ ]";
  const notRun = cut.failures.length > 0 ? "skipped" : "pending";
  return {
    id: cut.cut_id,
    title: cut.title,
    status: cut.state === "[x]" ? "done" : hasRun ? "failed" : notRun,
    dependsOn: cut.depends_on,
    requirements: cut.requirements,
    verifiers: cut.verifiers,
    commit: cut.commit ?? void 0,
    attempts: hasRun ? cut.repair_attempts + 1 : 0,
    note: noteOn(cut)
  };
}

// src/github/pages/verdict.ts
var activities = {
  assess: "sizing up the task",
  spec: "writing the spec",
  plan: "planning",
  build: "building",
  qa: "verifying and reviewing",
  fix: "making fixes",
  merge: "finishing"
};
var headlinesOfCheck = {
  ready: "Passed",
  ready_with_concerns: "Needs review",
  regressed: "Failed",
  environment: "Not checked: the environment is broken"
};
function headlineOf({ state, kind, check, branch, answer }) {
  const { headline } = states[state.name];
  if (state.name === "done" && answer) return "Answered";
  if (kind === "check") return headlinesOfCheck[state.name] ?? headline;
  if (state.name === "running") return `${headline}: ${activities[state.phase]}`;
  if (state.name === "gate")
    return `Paused: the ${state.gate === "merge" ? "change" : state.gate} is waiting for approval`;
  if (state.name === "ready" && branch.conflicts.length > 0) return "In conflict with its base";
  if (state.name === "ready" && check?.status === "unverified") return `${headline}, but not verified`;
  return state.name === "done" && kind !== "issue" ? "Finished, with no change to the code" : headline;
}
function titleOf(view) {
  const verification = verificationOf(view);
  if (verification && awaitsAcceptance(view.state)) return verification.title;
  const hasFailedInWork = view.state.name === "failed" && verification?.conclusion === "failure";
  const isJudged = hasFailedInWork || ["ready", "red", "regressed"].includes(view.state.name);
  return isJudged && verification ? `${headlineOf(view)}. ${verification.title}` : headlineOf(view);
}
function verificationOf({
  steps,
  check
}) {
  const failed = steps.filter(({ status }) => status === "failed").length;
  if (check && isRed(check)) return { conclusion: "failure", title: summariseFinalCheck(check) };
  if (failed > 0) return { conclusion: "failure", title: `${failed} of ${steps.length} step(s) failed` };
  if (!check || steps.some(({ status }) => status !== "done")) return void 0;
  const title = summariseFinalCheck(check);
  if (openConcernsOf(check).length > 0) return { conclusion: "action_required", title };
  return { conclusion: check.status === "passed" ? "success" : "neutral", title };
}

export {
  costText,
  tokensText,
  durationText,
  elapsedMs,
  timeText,
  headlineOf,
  titleOf,
  verificationOf,
  viewOf,
  hasCheckOfEarlierRun,
  stepsOf
};
