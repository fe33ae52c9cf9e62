import type { VNode } from "preact";
import { doubtTexts } from "../../history/figures.ts";
import { type StateName, states } from "../../task/state/state.ts";
import type { BoardRow } from "./api.ts";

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

type RowStanding = Pick<BoardRow, "state" | "doubt">;

function lookOf({ state, doubt }: RowStanding): Look {
  const [sign, words, tone] = looks[state.name];
  if (doubt === "failed_step") return ["✗", `${words}, ${doubtTexts[doubt]}`, "bad"];
  if (doubt) return ["!", `${words}, ${doubtTexts[doubt]}`, "warn"];
  if (state.name === "running") return [sign, `${words} ${state.phase}`, tone];
  return [sign, state.name === "gate" ? `${state.gate} ${words}` : words, tone];
}

export function toneOfRow(row: RowStanding): Look[2] {
  return lookOf(row)[2];
}

export function wordsOfRow(row: RowStanding): string {
  return lookOf(row)[1];
}

export function StateBadge({ row }: { row: RowStanding }): VNode {
  const [sign, words, tone] = lookOf(row);
  return (
    <span class={`badge state ${tone}`} data-sign={sign} title={states[row.state.name].headline}>
      {words}
    </span>
  );
}
