import type { TaskDirectory } from "./directory.ts";
import {
  type Plan,
  type QaReport,
  type RunRecord,
  type Spec,
  type SubtaskStatus,
  subtasksOf,
  type Task,
} from "./documents/schemas.ts";
import { costOfAllRuns, reportedCost, type TaskCost } from "./events/reported-cost.ts";
import { answerOf, type CodeAnswer } from "./records/answer-file.ts";
import { type BranchRecord, readBranchRecord } from "./records/branch-file.ts";
import { type LeftOut, leftOutOf } from "./records/context-file.ts";
import { type CutRecord, cutsFile, isPlanned } from "./records/cuts-file.ts";
import { readNotes } from "./records/pipeline-file.ts";
import { type RequestsRecord, readRequests } from "./records/requests-file.ts";
import { kindNameOf } from "./records/status-file.ts";
import { isVerified, noteOn } from "./records/verdict.ts";
import type { VerifierResult } from "./records/verifier-result.ts";
import { type FinalCheck, verifyFile } from "./records/verify-file.ts";
import { resumeTimeOf, stateOf } from "./state/read-state.ts";
import type { TaskState } from "./state/state.ts";

/** A subtask, or a cut of a plan file. */
export interface Step {
  id: string;
  title: string;
  status: SubtaskStatus;
  dependsOn: readonly string[];
  requirements: readonly string[];
  /** Its verifiers, as they ran in its own checkout on its last attempt. */
  verifiers: readonly VerifierResult[];
  /** What its last attempt ran on, if that was committed. */
  commit: string | undefined;
  attempts: number;
  note: string;
}

/** What the worker of a plan's cut wrote. */
export interface WorkerReport {
  cut: string;
  statement: string;
  body: string;
}

/** A task directory as plain data. */
export interface TaskView {
  name: string;
  /** The name of its kind of run. */
  kind: string;
  state: TaskState;
  task: Task;
  run: RunRecord | undefined;
  spec: Spec | undefined;
  plan: Plan | undefined;
  steps: Step[];
  /** What each worker whose change was kept says that it delivered. */
  claims: string[];
  /** A plan's, where a page is to show them. */
  reports?: WorkerReport[];
  check: FinalCheck | undefined;
  qa: QaReport | undefined;
  /** The code that `qa` judged. */
  reviewedTree: string | undefined;
  /** Of the last run alone. Undefined where no agent reported one. */
  costUsd: number | undefined;
  spent: TaskCost;
  branch: BranchRecord;
  /** What the issue holds or points to, and the agents were not given. */
  leftOut?: readonly LeftOut[];
  verifierChanges: RequestsRecord["verifier_changes"];
  /** The result of a task that only asked something. */
  answer?: CodeAnswer;
  /** When a sweep may resume it after an outage. */
  resumeAt?: string;
}

export function viewOf(directory: TaskDirectory): TaskView {
  const run = directory.readRun();
  const plan = directory.readPlan();
  const check = directory.read(verifyFile);
  const cuts = directory.read(cutsFile)?.cuts ?? [];
  const task = directory.readTask();
  const kind = kindNameOf(directory);
  const isPlan = kind === "plan";
  const branch = readBranchRecord(directory);
  // The first release did not note what a plan's review saw. It is the checked code until someone can push.
  const unnoted = isPlan && !branch.synced ? check?.tree : undefined;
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
    qa: isPlan && run?.qa_round ? undefined : directory.readQaReports().at(-1),
    reviewedTree: readNotes(directory).reviewed_tree ?? unnoted,
    branch,
    verifierChanges: readRequests(directory).verifier_changes,
    answer: task.status === "done" ? answerOf(directory, run?.run_id) : undefined,
    resumeAt: resumeTimeOf(directory) ?? undefined,
    leftOut: leftOutOf(directory),
    costUsd: run && reportedCost(directory, run.run_id),
    spent: costOfAllRuns(directory),
  };
}

/** A run that gets as far, and finds the same code and commands, takes the earlier check as its own. */
export function hasCheckOfEarlierRun({ check, run, task }: TaskView): boolean {
  if (!check || !run || !(Date.parse(check.finished_at) < Date.parse(run.started_at))) return false;
  return (
    task.status !== "ready" && !run.completed_phases.some((phase) => phase === "qa" || phase === "merge")
  );
}

/** As in `viewOf`, for a list that needs no more. */
export function stepsOf(directory: TaskDirectory): Step[] {
  return stepsFrom(directory.readPlan(), directory.read(cutsFile)?.cuts ?? [], kindNameOf(directory));
}

function stepsFrom(plan: Plan | undefined, cuts: readonly CutRecord[], kind: string): Step[] {
  return plan ? stepsOfPlan(plan, cuts) : (kind === "plan" ? cuts.filter(isPlanned) : cuts).map(stepOfCut);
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
      commit: cut?.commit ?? undefined,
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
    commit: cut.commit ?? undefined,
    attempts: hasRun ? cut.repair_attempts + 1 : 0,
    note: noteOn(cut),
  };
}
