import type { VNode } from "preact";
import { type StateName, states, type TaskState } from "../../task/state/state.ts";

type Look = readonly [sign: string, words: string, tone: "plain" | "busy" | "good" | "warn" | "bad"];

/** No two states share their words, so none depends on its colour. */
const looks: Record<StateName, Look> = {
  new: ["○", "not started", "plain"],
  running: ["▶", "running", "busy"],
  stopped_as_asked: ["‖", "paused as asked", "plain"],
  gate: ["◆", "needs approval", "warn"],
  answered: ["→", "ready to go on", "warn"],
  questions: ["?", "has questions", "warn"],
  budget: ["$", "budget spent", "warn"],
  environment: ["≠", "broken environment", "bad"],
  red: ["✗", "red verifier", "bad"],
  concerns: ["!", "concerns", "warn"],
  blocked: ["■", "needs a person", "warn"],
  provider: ["…", "provider not serving", "warn"],
  interrupted: ["↯", "interrupted", "warn"],
  rejected_key: ["✗", "key rejected", "bad"],
  failed: ["✗", "failed", "bad"],
  cancelled: ["⊘", "cancelled", "plain"],
  ready: ["✓", "ready", "good"],
  ready_with_concerns: ["!", "finished with concerns", "warn"],
  regressed: ["✗", "red check", "bad"],
  done: ["●", "done", "good"],
};

export function toneOfState({ name }: TaskState): Look[2] {
  return looks[name][2];
}

export function wordsOfState(state: TaskState): string {
  const words = looks[state.name][1];
  if (state.name === "running") return `${words} ${state.phase}`;
  return state.name === "gate" ? `${state.gate} ${words}` : words;
}

export function StateBadge({ state }: { state: TaskState }): VNode {
  const [sign, , tone] = looks[state.name];
  return (
    <span class={`badge state ${tone}`} data-sign={sign} title={states[state.name].headline}>
      {wordsOfState(state)}
    </span>
  );
}
