import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  cutsFile,
  readBranchRecord
} from "./vibe-shared-evidence-work-verifiers.mjs";
import {
  isVerified,
  noteOn,
  reportedCost
} from "./vibe-shared-checkout-checkout.mjs";
import {
  readNotes,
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
  return {
    name: directory.name,
    kind,
    state: stateOf(directory, task, run),
    task,
    run,
    spec: directory.readSpec(),
    plan,
    steps: plan ? stepsOfPlan(plan, cuts) : cuts.map(stepOfCut),
    claims: cuts.filter(isVerified).flatMap(({ claim }) => claim || []),
    check,
    qa: directory.readQaReports().at(-1),
    reviewedTree: kind === "plan" ? check?.tree : readNotes(directory).reviewed_tree ?? void 0,
    branch: readBranchRecord(directory),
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
