import { type CutRecord, cutsFile } from "../dispatch/cuts-file.ts";
import { noteOn } from "../dispatch/verdict.ts";
import { readNotes } from "../pipeline/pipeline-state.ts";
import {
  type Plan,
  type QaReport,
  type RunRecord,
  type Spec,
  type SubtaskStatus,
  subtasksOf,
  type Task,
} from "../store/documents.ts";
import { type Envelope, knownEvent, parseEnvelope } from "../store/events.ts";
import type { TaskDirectory } from "../store/task-directory.ts";
import type { Evidence } from "../verify/verifier.ts";
import { type FinalCheck, verifyFile } from "../verify/verify-record.ts";

/** A subtask, or a cut of a plan file. */
export interface Step {
  id: string;
  title: string;
  status: SubtaskStatus;
  dependsOn: readonly string[];
  requirements: readonly string[];
  /** Its verifiers, as they ran in its own checkout on its last attempt. */
  verifiers: readonly Evidence[];
  attempts: number;
  note: string;
}

/** A task directory as plain data. */
export interface TaskView {
  name: string;
  isPlan: boolean;
  task: Task;
  run: RunRecord | undefined;
  spec: Spec | undefined;
  plan: Plan | undefined;
  steps: Step[];
  check: FinalCheck | undefined;
  qa: QaReport | undefined;
  /** The code that `qa` judged. */
  reviewedTree: string | undefined;
  /** Undefined where no agent reported one. */
  costUsd: number | undefined;
}

export const planCopy = "plan.dispatch.toml";

export function isPlanTask(directory: TaskDirectory): boolean {
  return directory.readText(planCopy) !== undefined;
}

export function viewOf(directory: TaskDirectory): TaskView {
  const run = directory.readRun();
  const plan = directory.readPlan();
  const check = directory.read(verifyFile);
  const cuts = directory.read(cutsFile)?.cuts ?? [];
  const isPlan = isPlanTask(directory);
  const envelopes = (directory.readText("events.jsonl") ?? "")
    .split("\n")
    .flatMap((line) => (line.includes('"cost_reported"') && parseEnvelope(line)) || [])
    .filter(({ event }) => event.run === run?.run_id);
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
    reviewedTree: isPlan ? check?.tree : (readNotes(directory).reviewed_tree ?? undefined),
    costUsd: envelopes.length > 0 ? costOf(envelopes) : undefined,
  };
}

export function costOf(envelopes: readonly Envelope[]): number {
  return envelopes
    .filter(({ event }) => event.type === "cost_reported")
    .map(knownEvent)
    .reduce((sum, event) => sum + (event?.type === "cost_reported" ? event.usd : 0), 0);
}

function stepsOfPlan(plan: Plan, cuts: readonly CutRecord[]): Step[] {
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
      note: cut ? noteOn(cut) : "",
    };
  });
}

function stepOfCut(cut: CutRecord): Step {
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
    note: noteOn(cut),
  };
}
