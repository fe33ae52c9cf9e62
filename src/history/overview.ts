import type { Config } from "../config/config.ts";
import type { Repository } from "../git/repository.ts";
import { headlineOf, type Verification, verificationOf } from "../github/pages/verdict.ts";
import { limitsIn } from "../run/limits.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { Approval, RunRecord, SubtaskStatus } from "../task/documents/schemas.ts";
import type { CutProgress } from "../task/events/cut-progress.ts";
import { openQuestionsIn, readQuestions } from "../task/records/questions-file.ts";
import { type FinalCheck, summariseFinalCheck } from "../task/records/verify-file.ts";
import { type TaskView, viewOf } from "../task/view.ts";
import { costIn, pricedBy } from "./cost.ts";
import { type ActiveTime, type Cost, elapsedMs, type OldReason, type TokenCount } from "./figures.ts";
import { digestOf } from "./followed-log.ts";
import { statusAfterMerge } from "./landings.ts";
import type { Milestone } from "./milestones.ts";
import { doubtOn, standingsOf } from "./ready-tasks.ts";
import { type PastRun, runsOf } from "./runs.ts";
import { type ShownStatus, type ShownStep, shownSteps } from "./shown-steps.ts";
import { type ShownVerifier, shownVerifiers, whyCheckIsOld, whyReviewIsOld } from "./shown-verifiers.ts";
import { rowFrom, type TaskRow } from "./task-row.ts";
import { timeIn, tokensIn, totalsOf } from "./totals.ts";

export interface OverviewSource {
  config: Pick<Config, "pricing" | "pipeline">;
  /** Without it, a merge and a change to the task's branch go unnoticed. */
  project?: Repository;
}

/** A budget holds for one run with its resumes, so this is what the last run had, and used. A null limit is none. */
export interface BudgetUse {
  cost: { used: Cost | null; limit_usd: number | null };
  tokens: { used: TokenCount | null; limit: number | null };
  time: { used: ActiveTime; limit_ms: number | null };
}

export interface ShownCheck extends FinalCheck {
  /** One line of plain text. */
  summary: string;
  /** Null while it speaks for the task. An old check is never drawn as green. */
  old: OldReason | null;
  /** The steps that are not done, and whose work it has therefore not seen. */
  missing_steps: number;
}

/** One task as every surface shows it. It is plain JSON, and does not change while only time passes. */
export interface Overview extends TaskRow {
  kind: string;
  /** The state in a few words, as the status comment has it. */
  headline: string;
  /** Why the last run stopped, while that holds. A gate needs none. */
  reason: string | null;
  /** Those that wait for an answer. */
  questions: { by: string; text: string }[];
  /** How many there were. `cost`, `tokens` and `time` are over all of them. */
  runs: number;
  cost: Cost | null;
  tokens: TokenCount | null;
  time: ActiveTime;
  budget: BudgetUse;
  steps: ShownStep[];
  /** What is running now: steps, and also roles such as the planner or the fixer. */
  working: CutProgress[];
  /** What the verifiers say of the task as it is now, to lead with. An old check has no part in it. */
  verdict: Verification | null;
  check: ShownCheck | null;
  verifiers: ShownVerifier[];
  /** Null while the last QA report speaks for the task, or there is none. */
  qa_old: OldReason | null;
  /** The last answer to a gate in the last run. Its `comment` is the reason. */
  last_answer: Approval | null;
}

const recordedStatuses: Record<ShownStatus, SubtaskStatus> = {
  pending: "pending",
  running: "in_progress",
  interrupted: "pending",
  done: "done",
  failed: "failed",
  skipped: "skipped",
};

/** It may be asked for often: of the event log, only what is new is read. */
export async function overviewOf(
  directory: TaskDirectory,
  { config, project }: OverviewSource,
  stored: TaskView = viewOf(directory),
): Promise<Overview> {
  const standings = project && (await standingsOf(project, [{ directory, task: stored.task }]));
  const merged = standings?.get(directory.name)?.merged;
  const isMerged = merged !== undefined;
  const task = { ...stored.task, status: statusAfterMerge(stored.task, isMerged) };
  const view: TaskView = { ...stored, task, state: isMerged ? { name: "done" } : stored.state };
  const { run, check, state } = view;
  const { synced } = directory;
  const isAlive = state.name === "running";

  const { progress, milestones } = digestOf(directory);
  const priceOf = pricedBy(config.pricing);
  const cuts = progress
    .cuts({ isAlive, priceOf })
    .map((cut) => (synced ? { ...cut, time: stoppedAt(cut.time, synced.pushed_at) } : cut));
  const runs = runsOf(milestones, run, () => isAlive);
  const totals = totalsOf(runs, run, synced);
  const cost = progress.cost(priceOf);
  const budget = budgetOf(run, runs, totals.active_since, milestones, config);
  const steps = shownSteps(view, cuts, runs);
  const old = await whyCheckIsOld(view, runs, project, synced);
  const missing_steps = steps.filter(({ status }) => status !== "done").length;
  const current = {
    ...view,
    check: old ? undefined : check,
    steps: view.steps.map((step, at) => ({
      ...step,
      status: recordedStatuses[steps[at]?.status ?? "pending"],
    })),
  };
  const verdict = verificationOf(current);
  const row = rowFrom(directory, task, run, state, doubtOn(verdict, check));
  const caveat = row.doubt === "not_checked" ? ", but not checked" : "";
  return {
    ...row,
    kind: view.kind,
    headline: merged
      ? `Done: its ${merged} was merged`
      : headlineOf({ ...view, check: current.check }) + caveat,
    reason: ["running", "gate", "answered"].includes(state.name) ? null : (run?.last_error ?? null),
    questions:
      state.name === "questions"
        ? openQuestionsIn(readQuestions(directory).remarks).map(({ by, text }) => ({ by, text }))
        : [],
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
    last_answer: run?.approvals.at(-1) ?? null,
  };
}

function stoppedAt(time: ActiveTime, at: string): ActiveTime {
  return { ...time, ms: elapsedMs(time, Date.parse(at)), since: null };
}

function budgetOf(
  run: RunRecord | undefined,
  runs: readonly PastRun[],
  since: string | null,
  milestones: readonly Milestone[],
  { pipeline }: OverviewSource["config"],
): BudgetUse {
  const own = milestones.filter((milestone) => milestone.run === run?.run_id);
  const { uncounted_agents = 0 } = runs.find((one) => one.run === run?.run_id) ?? {};
  const start = own.findLast(({ event }) => event?.type === "run_started")?.event;
  const limits = (start?.type === "run_started" && start.limits) || limitsIn(pipeline);
  return {
    // The budget counts what the run recorded, whatever the prices are now.
    cost: { used: costIn(own, {}), limit_usd: limits.usd },
    tokens: {
      used: run ? tokensIn({ usage: run.usage, complete: true, uncounted_agents }) : null,
      limit: limits.tokens,
    },
    time: {
      used: { ms: run?.active_ms ?? 0, since, complete: true },
      limit_ms: limits.ms,
    },
  };
}
