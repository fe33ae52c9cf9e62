import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  answerOf,
  cutsFile,
  isPlanned,
  readBranchRecord,
  readRequests
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  isVerified,
  leftOutOf,
  noteOn,
  reportedCost
} from "./vibe-shared-checkout-checkout.mjs";
import {
  readNotes,
  resumeTimeOf,
  stateOf,
  verifyFile
} from "./vibe-shared-task-records-evidence-text.mjs";
import {
  kindNameOf,
  subtasksOf
} from "./vibe-shared-files-lock.mjs";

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
    steps: plan ? stepsOfPlan(plan, cuts) : (isPlan ? cuts.filter(isPlanned) : cuts).map(stepOfCut),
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
    costUsd: run && reportedCost(directory, run.run_id)
  };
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

export {
  viewOf
};
