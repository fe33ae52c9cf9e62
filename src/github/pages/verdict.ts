import type { Phase } from "../../config/phases.ts";
import { isRed, summariseFinalCheck } from "../../task/records/verify-file.ts";
import type { TaskView } from "../../task/view.ts";

export type Standing = "working" | "ready" | "unchanged" | "paused" | "failed" | "cancelled";

export function standingOf({ run, task, check }: TaskView): Standing {
  if (!run || run.status === "running") return "working";
  if (run.status !== "finished") return run.status;
  if (task.status === "done") return "unchanged";
  return check && isRed(check) ? "failed" : "ready";
}

/** A role could not go on without a person, and the run's last error holds its questions. */
export function hasQuestions({ run }: TaskView): boolean {
  return /^The .+ needs an answer:/.test(run?.last_error ?? "");
}

const activities: Record<Phase, string> = {
  assess: "sizing up the task",
  spec: "writing the spec",
  plan: "planning",
  build: "building",
  qa: "verifying and reviewing",
  fix: "making fixes",
  merge: "finishing",
};

function pauseOf(view: TaskView): string {
  const gate = view.run?.pending_approval;
  if (gate) return `Paused: the ${gate === "merge" ? "change" : gate} is waiting for approval`;
  return hasQuestions(view) ? "Paused: Vibe has questions" : "Paused, and waiting for a person";
}

/** The verdict in a few words, as plain text. */
export function headlineOf(view: TaskView): string {
  const headlines: Record<Standing, string> = {
    working: `Working: ${view.run ? activities[view.run.current_phase] : "starting"}`,
    ready: view.check?.status === "unverified" ? "Ready for review, but not verified" : "Ready for review",
    unchanged: view.isPlan ? "Finished, with no change to the code" : "No change is needed",
    paused: pauseOf(view),
    failed: view.run?.status === "finished" ? "Failed: the latest final check is red" : "Failed",
    cancelled: "Cancelled",
  };
  return headlines[standingOf(view)];
}

export interface Verification {
  conclusion: "success" | "neutral" | "failure";
  /** Plain text. */
  title: string;
}

/** Green takes every step done and a green final check. Undefined while there is nothing to say. */
export function verificationOf({ steps, check }: TaskView): Verification | undefined {
  const failed = steps.filter(({ status }) => status === "failed").length;
  if (check && isRed(check)) return { conclusion: "failure", title: summariseFinalCheck(check) };
  if (failed > 0) return { conclusion: "failure", title: `${failed} of ${steps.length} step(s) failed` };
  if (!check || steps.some(({ status }) => status !== "done")) return undefined;
  return { conclusion: check.status === "passed" ? "success" : "neutral", title: summariseFinalCheck(check) };
}
