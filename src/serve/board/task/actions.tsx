import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../errors.ts";
import type { DirectMove } from "../../../moves/offer.ts";
import { awaitsAcceptance, type TaskState } from "../../../task/state/state.ts";
import { type Detail, request } from "../api.ts";
import { refresh } from "../live.ts";
import { ErrorMessage } from "../parts.tsx";
import { useDraft } from "./draft.ts";

const labels: Record<DirectMove, string> = {
  start: "Run",
  resume: "Resume",
  approve: "Approve",
  reject: "Reject",
  answer: "Answer",
  fix: "Ask for a change",
  cancel: "Cancel",
};

const textNeeded: Partial<Record<DirectMove, string>> = {
  reject: "A rejection needs a reason.",
  answer: "Write your answer first.",
  fix: "Say what has to change.",
};

/** The buttons are off for this long after a press: a second one was meant for the button that has just gone. */
const settleMs = 600;

export function Actions({ path, detail }: { path: string; detail: Detail }): VNode {
  const { state, offer, version } = detail;
  const prompt = promptFor(state, offer.moves);
  const [text, setText] = useDraft(detail.task.id);
  const [problem, setProblem] = useState<string>();
  /** A move is under way until the page shows its effect. */
  const [sent, setSent] = useState<{ move: DirectMove; from: string }>();
  const [isSettling, setSettling] = useState(false);
  const group = useRef<HTMLElement>(null);
  const standing = JSON.stringify([state, state.name !== "running" && detail.run?.updated_at]);
  const pending = sent?.from === standing ? sent.move : undefined;
  const isDisabled = isSettling || pending !== undefined;
  useEffect(() => setSent((last) => (last?.from === standing ? last : undefined)), [standing]);

  async function send(move: DirectMove, event: MouseEvent): Promise<void> {
    if (isDisabled || event.detail > 1) return;
    const objection = objectionTo(move, text, offer.moves);
    setProblem(objection);
    if (objection) return group.current?.querySelector("textarea")?.focus();
    setSettling(true);
    setTimeout(() => setSettling(false), settleMs);
    setSent({ move, from: standing });
    // The button is about to go, and the next Tab should reach what replaces it.
    group.current?.focus();
    try {
      await request(`${path}/moves`, { move, text, version });
      if (move === "approve" || move in textNeeded) setText("");
    } catch (error) {
      setProblem(messageOf(error));
      setSent(undefined);
    }
    refresh();
  }

  return (
    <section ref={group} tabIndex={-1} aria-label="Actions" class="actions">
      {offer.first && offer.moves[0] === "resume" && <p>{offer.first}, then resume.</p>}
      {state.name === "budget" && offer.moves.length > 0 && (
        <p class="quiet">
          To raise it here, set a higher limit in <code>.vibe/config.toml</code>. That also replaces a spent
          flag such as <code>--max-cost</code>.
        </p>
      )}
      {prompt && (
        <label>
          {prompt}
          <textarea rows={2} value={text} onInput={(event) => setText(event.currentTarget.value)} />
        </label>
      )}
      <div class="line">
        {offer.moves.map((move, index) => (
          <button
            key={move}
            type="button"
            class={index === 0 && move !== "cancel" && move !== "fix" ? "primary" : ""}
            aria-disabled={isDisabled}
            onClick={(event) => send(move, event)}
          >
            {move === "start" && detail.run ? "Run again" : labels[move]}
            {move === pending && "…"}
          </button>
        ))}
      </div>
      {offer.elsewhere && (
        <p class="quiet">
          {offer.elsewhere
            .split("`")
            .map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
        </p>
      )}
      <ErrorMessage text={problem} />
    </section>
  );
}

/** A resume takes no text, and its agents would be paid to work without it. */
function objectionTo(move: DirectMove, text: string, moves: readonly DirectMove[]): string | undefined {
  if (text.trim() === "") return textNeeded[move];
  const taker = move === "resume" && moves.find((other) => other in textNeeded);
  return taker
    ? `Resume does not send your text. Press "${labels[taker]}", or empty the box first.`
    : undefined;
}

function promptFor(state: TaskState, moves: readonly DirectMove[]): string | undefined {
  if (moves.includes("answer")) return "Your answer to the questions";
  if (moves.includes("approve")) {
    const subject = state.name === "gate" ? `The ${state.gate} is waiting for you.` : "";
    const other = moves.includes("reject")
      ? ", or the reason to reject it"
      : moves.includes("fix")
        ? ", or say what has to change"
        : "";
    return `${awaitsAcceptance(state) ? "To approve is to accept the concerns." : subject} Add a comment${other}.`;
  }
  return moves.includes("fix") ? "What has to change, if anything" : undefined;
}
