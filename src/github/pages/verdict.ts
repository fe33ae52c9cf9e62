import type { Phase } from "../../config/phases.ts";
import { isRed, openConcernsOf, summariseFinalCheck } from "../../task/records/verify-file.ts";
import { awaitsAcceptance, type StateName, states } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";

const activities: Record<Phase, string> = {
  assess: "sizing up the task",
  spec: "writing the spec",
  plan: "planning",
  build: "building",
  qa: "verifying and reviewing",
  fix: "making fixes",
  merge: "finishing",
};

const headlinesOfCheck: Partial<Record<StateName, string>> = {
  ready: "Passed",
  ready_with_concerns: "Needs review",
  regressed: "Failed",
  environment: "Not checked: the environment is broken",
};

/** The state in a few words, as plain text. */
export function headlineOf({ state, kind, check, branch, answer }: TaskView): string {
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

/** A check's title. Once the work is judged, it says what the verdict rests on. */
export function titleOf(view: TaskView): string {
  const verification = verificationOf(view);
  if (verification && awaitsAcceptance(view.state)) return verification.title;
  const hasFailedInWork = view.state.name === "failed" && verification?.conclusion === "failure";
  const isJudged = hasFailedInWork || ["ready", "red", "regressed"].includes(view.state.name);
  return isJudged && verification ? `${headlineOf(view)}. ${verification.title}` : headlineOf(view);
}

export interface Verification {
  conclusion: "success" | "neutral" | "failure" | "action_required";
  /** Plain text. */
  title: string;
}

/** Green takes every step done and a green final check. Undefined while there is nothing to say. */
export function verificationOf({
  steps,
  check,
}: Pick<TaskView, "steps" | "check">): Verification | undefined {
  const failed = steps.filter(({ status }) => status === "failed").length;
  if (check && isRed(check)) return { conclusion: "failure", title: summariseFinalCheck(check) };
  if (failed > 0) return { conclusion: "failure", title: `${failed} of ${steps.length} step(s) failed` };
  if (!check || steps.some(({ status }) => status !== "done")) return undefined;
  const title = summariseFinalCheck(check);
  if (openConcernsOf(check).length > 0) return { conclusion: "action_required", title };
  return { conclusion: check.status === "passed" ? "success" : "neutral", title };
}
