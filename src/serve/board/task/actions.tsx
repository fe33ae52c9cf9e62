import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../../../errors.ts";
import { isFinished, states } from "../../../task/state/state.ts";
import { type Detail, request } from "../api.ts";
import { refresh } from "../live.ts";
import { ErrorMessage } from "../parts.tsx";

export function Actions({ path, detail }: { path: string; detail: Detail }): VNode {
  const { state, running, view } = detail;
  const [comment, setComment] = useState("");
  const [problem, setProblem] = useState<string>();
  const group = useRef<HTMLElement>(null);
  const gate = state.name === "gate" && !running ? state.gate : undefined;
  const resume = states[state.name].moves.includes("resume") && Boolean(view.run);
  const canRun = !running && !gate && view.kind === "issue" && !isFinished(state);

  const button = (label: string, action: string, body: object, style = ""): VNode => {
    const send = async (): Promise<void> => {
      setProblem(undefined);
      try {
        if (action === "reject" && comment.trim() === "") throw new Error("A rejection needs a reason.");
        await request(`${path}/${action}`, body);
        setComment("");
        // The button is about to go, and the next Tab should reach what replaces it.
        group.current?.focus();
      } catch (error) {
        setProblem(messageOf(error));
      }
      refresh();
    };
    return (
      <button key={action} type="button" class={style} onClick={send}>
        {label}
      </button>
    );
  };

  return (
    <section ref={group} tabIndex={-1} aria-label="Actions" class="actions">
      {gate && (
        <label>
          The {gate} is waiting for you. Add a comment, or the reason to reject it.
          <textarea rows={2} value={comment} onInput={(event) => setComment(event.currentTarget.value)} />
        </label>
      )}
      <div class="line">
        {gate && button("Approve", "approve", { comment }, "primary")}
        {gate && button("Reject", "reject", { reason: comment })}
        {canRun && button(resume ? "Resume" : "Run", "run", { resume }, "primary")}
        {running && button("Cancel", "cancel", {})}
      </div>
      <ErrorMessage text={problem} />
    </section>
  );
}
