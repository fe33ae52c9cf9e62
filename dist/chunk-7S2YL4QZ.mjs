import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  noteOn,
  verdictSchema,
  verifyFile
} from "./chunk-GKWGKTRF.mjs";
import {
  knownEvent,
  parseEnvelope
} from "./chunk-E4LUUUMV.mjs";
import {
  array,
  number,
  object,
  ownFile,
  phaseSchema,
  string,
  subtasksOf
} from "./chunk-HKAKXDMO.mjs";

// src/dispatch/cuts-file.ts
var cutRecordSchema = verdictSchema.extend({
  title: string(),
  depends_on: array(string()),
  /** The ids of the spec's requirements that the cut serves. */
  requirements: array(string()),
  /** Of the cut as a plan file defined it. A verdict does not outlive an edit to its cut. */
  digest: string().optional()
});
var cutsFile = ownFile("cuts.json", "cuts", {
  base: object({ branch: string().nullable(), commit: string() }),
  cuts: array(cutRecordSchema)
});

// src/pipeline/pipeline-state.ts
import { join } from "node:path";
var notesShape = {
  /** The code that the last QA report judged, as `verify.json` keys it. */
  reviewed_tree: string().nullable().default(null),
  /** Open findings that the last review counted. Above 0 the task is not ready. */
  dou_index: number().default(0),
  /** The agent that a worker has handed over to. */
  agent: string().nullable().default(null),
  steered_launches: number().default(0),
  /** A custom role that runs before the next phase. */
  detour: string().nullable().default(null),
  /** A report that one phase's workers are shown. */
  handover: object({ to: phaseSchema, report: string() }).nullable().default(null),
  /** Where the work began, for a task that has no branch of its own. */
  start_commit: string().nullable().default(null)
};
var pipelineFile = ownFile("pipeline.json", "pipeline", notesShape);
var noNotes = object(notesShape).parse({});
function readNotes(task) {
  return task.read(pipelineFile) ?? noNotes;
}
function updateNotes(task, changes) {
  task.write(pipelineFile, { ...readNotes(task), ...changes });
}
function resetNotes(task) {
  updateNotes(task, { ...noNotes, start_commit: readNotes(task).start_commit });
}
function checkoutPath({ places, branch }, suffix) {
  return join(places.checkouts, `${branch.label}--${suffix}`);
}

// src/history/task-view.ts
var planCopy = "plan.dispatch.toml";
function isPlanTask(directory) {
  return directory.readText(planCopy) !== void 0;
}
function viewOf(directory) {
  const run = directory.readRun();
  const plan = directory.readPlan();
  const check = directory.read(verifyFile);
  const cuts = directory.read(cutsFile)?.cuts ?? [];
  const isPlan = isPlanTask(directory);
  const envelopes = (directory.readText("events.jsonl") ?? "").split("\n").flatMap((line) => line.includes('"cost_reported"') && parseEnvelope(line) || []).filter(({ event }) => event.run === run?.run_id);
  return {
    name: directory.name,
    isPlan,
    task: directory.readTask(),
    run,
    spec: directory.readSpec(),
    plan,
    steps: plan ? stepsOfPlan(plan, cuts) : cuts.map(stepOfCut),
    check,
    qa: directory.readQaReports().at(-1),
    reviewedTree: isPlan ? check?.tree : readNotes(directory).reviewed_tree ?? void 0,
    costUsd: envelopes.length > 0 ? costOf(envelopes) : void 0
  };
}
function costOf(envelopes) {
  return envelopes.filter(({ event }) => event.type === "cost_reported").map(knownEvent).reduce((sum, event) => sum + (event?.type === "cost_reported" ? event.usd : 0), 0);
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
    attempts: hasRun ? cut.repair_attempts + 1 : 0,
    note: noteOn(cut)
  };
}

export {
  cutsFile,
  readNotes,
  updateNotes,
  resetNotes,
  checkoutPath,
  planCopy,
  isPlanTask,
  viewOf,
  costOf
};
