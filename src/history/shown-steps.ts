import { subtasksOf } from "../task/documents/schemas.ts";
import type { CurrentTool, CutProgress } from "../task/events/cut-progress.ts";
import type { Step, TaskView } from "../task/view.ts";
import type { ActiveTime, Cost } from "../text/figures.ts";
import type { PastRun } from "./runs.ts";

/** An `interrupted` one was running when its run died. */
export type ShownStatus = "pending" | "running" | "interrupted" | "done" | "failed" | "skipped";

/** A subtask, or a cut of a plan file, as it is now. */
export interface ShownStep {
  id: string;
  title: string;
  status: ShownStatus;
  depends_on: readonly string[];
  requirements: readonly string[];
  /** The attempt that is under way, or else the last one. 0 before the first. */
  attempt: number;
  /** Null where the log does not show it at work. */
  time: ActiveTime | null;
  /** It is running, and its agent is at work. Otherwise a running one is being set up or verified. */
  agent_working: boolean;
  tool: CurrentTool | null;
  /** The model calls that have failed since the model last answered. */
  failed_calls: number;
  /** Over all runs. */
  cost: Cost | null;
  /** Those that the plan expects it to change. */
  files: string[];
  /** Those that its commits changed. */
  changed_files: string[];
  /** One line on how its last attempt ended. */
  note: string;
}

export function shownSteps(
  { steps, plan, state, run }: TaskView,
  progress: readonly CutProgress[],
  runs: readonly PastRun[],
): ShownStep[] {
  const progressOf = new Map(progress.map((one) => [one.cut, one]));
  const filesOf = new Map((plan ? subtasksOf(plan) : []).map(({ id, files }) => [id, files]));
  const commits = runs.flatMap((one) => one.commits);
  return steps.map((step) => {
    const known = progressOf.get(step.id);
    // A new run has new subtasks, which may have the ids of the old ones.
    const isEarlier = known?.started_at && run && Date.parse(known.started_at) < Date.parse(run.started_at);
    const own = isEarlier && step.status !== "done" ? undefined : known;
    const status = statusOf(step, own, state.name === "running");
    const isUnderWay = status === "running" || status === "interrupted";
    // A subtask's count goes on over resumes, and a cut's starts again.
    const current = plan ? step.attempts + 1 : (own?.attempt ?? 1);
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
        ...new Set(commits.flatMap(({ subtask, files }) => (subtask === step.id ? files : []))),
      ],
      note: step.status === "pending" || step.status === "in_progress" ? "" : step.note,
    };
  });
}

/** A plan's records say only how attempts ended, so what is under way comes from the events. */
function statusOf({ status }: Step, progress: CutProgress | undefined, isAlive: boolean): ShownStatus {
  if (status === "done") return status;
  if (progress?.running) return "running";
  if (progress?.interrupted) return isAlive ? "pending" : "interrupted";
  if (status !== "in_progress") return status;
  return isAlive ? "running" : "interrupted";
}
