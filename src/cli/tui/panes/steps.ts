import { costText, timeText } from "../../../history/figures.ts";
import type { Overview } from "../../../history/overview.ts";
import type { ShownStatus, ShownStep } from "../../../history/shown-steps.ts";
import { roleLabel } from "../../../pipeline/roles/roles.ts";
import { counted } from "../../../task/records/evidence-text.ts";
import { aligned, type Line, prose, type Tone } from "../lines.ts";

const tones: Record<ShownStatus, Tone | undefined> = {
  pending: undefined,
  running: "busy",
  interrupted: "warning",
  done: "good",
  failed: "bad",
  skipped: "quiet",
};

/** A subtask's id is a UUID, where a cut's is the name that its author knows it by. */
export function nameOfStep({ id, title }: Pick<ShownStep, "id" | "title">, kind: string): string {
  return kind === "plan" ? id : title;
}

function doing({
  agent_working,
  tool,
  failed_calls,
}: Pick<ShownStep, "agent_working" | "tool" | "failed_calls">): string {
  if (failed_calls > 0) return `retrying, after ${counted(failed_calls, "failed model call")}`;
  if (tool) return `${tool.name} ${tool.detail}`;
  return agent_working ? "the agent is at work" : "setting up or verifying";
}

/** `focus` is the line of the first step that runs, or else that has failed. */
export function stepLines(
  { steps, kind }: Overview,
  now: number,
): { head: string; lines: Line[]; focus?: Line } {
  const [head = "", ...rows] = aligned([
    ["STATE      ", "ATTEMPT", "TIME  ", "COST   ", kind === "plan" ? "CUT" : "SUBTASK"],
    ...steps.map((step) => [
      step.status,
      step.attempt > 0 ? String(step.attempt) : "",
      step.time ? timeText(step.time, now) : "",
      step.time || step.cost ? costText(step.cost) : "",
      nameOfStep(step, kind),
    ]),
  ]);
  const names = new Map(steps.map((step) => [step.id, nameOfStep(step, kind)]));
  const blocks = steps.map((step, at): Line[] => {
    const { status, depends_on, note } = step;
    const row = rows[at] ?? "";
    const name = nameOfStep(step, kind);
    const waits = status === "pending" && depends_on.length > 0;
    const after = waits ? `, after ${depends_on.map((id) => names.get(id) ?? id).join(", ")}` : "";
    const remark = status === "running" ? doing(step) : status === "done" ? "" : note;
    const title = { lead: row.slice(0, row.length - name.length), text: name + after, tone: tones[status] };
    return [title, ...prose(remark, "└ ", "quiet")];
  });
  const first = (wanted: ShownStatus): Line | undefined =>
    blocks[steps.findIndex(({ status }) => status === wanted)]?.[0];
  return { head, lines: blocks.flat(), focus: first("running") ?? first("failed") };
}

/** What is at work now: steps, and roles such as the planner. */
export function workingLines({ working, steps, kind }: Overview, now: number): Line[] {
  return working.map((progress) => {
    const step = steps.find(({ id }) => id === progress.cut);
    const name = step ? nameOfStep(step, kind) : roleLabel(progress.role ?? progress.cut ?? "");
    const attempt = step?.attempt ?? progress.attempt;
    return {
      text: `${name}, attempt ${attempt}, ${timeText(progress.time, now)}: ${doing(progress)}`,
      tone: "busy",
    };
  });
}
