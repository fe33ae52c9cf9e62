import { doubtTexts } from "../../history/figures.ts";
import type { TaskRow } from "../../history/task-row.ts";
import { type StateName, states, type TaskState } from "../../task/state/state.ts";
import type { Tone } from "./lines.ts";

const labels: Record<Exclude<StateName, "running" | "gate">, string> = {
  new: "not started",
  stopped_as_asked: "paused as asked",
  answered: "ready to go on",
  questions: "has questions",
  budget: "budget spent",
  environment: "environment broken",
  red: "verifier red",
  concerns: "has concerns",
  blocked: "needs a person",
  provider: "provider down",
  interrupted: "interrupted",
  rejected_key: "key rejected",
  failed: "failed",
  cancelled: "cancelled",
  ready: "ready",
  ready_with_concerns: "has concerns",
  regressed: "final check red",
  done: "done",
};

export function labelOfRow({ state, doubt }: TaskRow): string {
  return doubt && state.name === "ready" ? `ready, ${doubtTexts[doubt]}` : labelOfState(state);
}

export function toneOfRow({ state, doubt }: TaskRow): Tone | undefined {
  if (!doubt) return toneOfState(state);
  return doubt === "failed_step" ? "bad" : "warning";
}

export function labelOfState(state: TaskState): string {
  if (state.name === "running") return `running ${state.phase}`;
  return state.name === "gate" ? `approve the ${state.gate}` : labels[state.name];
}

export function toneOfState({ name }: TaskState): Tone | undefined {
  const { status, column, conclusion } = states[name];
  if (name === "new") return undefined;
  if (name === "running") return "busy";
  if (name === "red" || status === "failed") return "bad";
  if (conclusion === "success") return "good";
  return column === "Done" || column === "Stopped" ? "quiet" : "warning";
}
