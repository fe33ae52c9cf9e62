import type { VNode } from "preact";
import { costText } from "../../../history/figures.ts";
import type { ShownStep } from "../../../history/shown-steps.ts";
import { counted } from "../../../task/records/evidence-text.ts";
import { Time } from "./clock.tsx";

type StepProgress = Pick<ShownStep, "status" | "attempt" | "time" | "cost" | "tool" | "failed_calls">;

/** How far a step or a role is. */
export function Progress({ work }: { work: StepProgress }): VNode {
  const { status, attempt, time, cost, tool, failed_calls } = work;
  const isRunning = status === "running";
  return (
    <>
      <small class="progress">
        {status}
        {isRunning ? ` · attempt ${attempt}` : attempt > 1 && ` · ${attempt} attempts`}
        {time && " · "}
        {time && <Time time={time} />}
        {cost && ` · ${costText(cost)}`}
      </small>
      {tool && (
        <code class="tool" title={tool.detail}>
          {tool.name} {tool.detail}
        </code>
      )}
      {failed_calls > 0 && (
        <small class="progress warn">{counted(failed_calls, "model call")} failed, retrying</small>
      )}
    </>
  );
}
