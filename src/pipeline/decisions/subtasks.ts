import type { Phase } from "../../config/phases.ts";
import type { Subtask } from "../../task/documents/schemas.ts";
import type { PhaseResult } from "../active-run.ts";

/** Whether a build continues one that was cut short, rather than trying again after one that ended. */
export function continuesBuild(resumed: boolean, completed: readonly Phase[]): boolean {
  return resumed && completed.lastIndexOf("build") <= completed.lastIndexOf("plan");
}

/** How a build finds a subtask. `isMerged` says that its verified work is on the task branch. */
export function subtaskAtStart(
  { status, attempts }: Pick<Subtask, "status" | "attempts">,
  { isMerged, isContinued }: { isMerged: boolean; isContinued: boolean },
): Pick<Subtask, "status" | "attempts"> {
  if (status === "done") return { status, attempts };
  if (status === "in_progress" && isMerged) return { status: "done", attempts: attempts + 1 };
  if (status === "failed") return isContinued ? { status, attempts } : { status: "pending", attempts: 0 };
  return { status: "pending", attempts };
}

/** Says which subtasks are not done, if any. */
export function describeUnfinished(subtasks: readonly Subtask[]): string | undefined {
  const lines = subtasks
    .filter(({ status }) => status !== "done")
    .map(({ title, status, notes }) => `- ${title}: ${status}. ${notes.split("\n").at(-1)}`.trim());
  return lines.length > 0 ? `Not every subtask is done:\n${lines.join("\n")}` : undefined;
}

/** `withheld` describes changes to protected paths, which only a person may commit. */
export function decideAfterBuild(subtasks: readonly Subtask[], withheld: string | undefined): PhaseResult {
  const summary = describeUnfinished(subtasks);
  if (!summary) return { success: true, summary: describeBuilt(subtasks) };
  if (withheld)
    return { success: false, summary, next: "build", ending: { state: "blocked", reason: withheld } };
  // Finished subtasks are reviewed before the run pauses.
  if (subtasks.some(({ status }) => status === "done")) return { success: false, summary };
  return { success: false, summary, next: "build", ending: { state: "failed", reason: summary } };
}

function describeBuilt(subtasks: readonly Subtask[]): string {
  const { length } = subtasks.filter(({ verification }) => verification.length === 0);
  return length === 0
    ? `Built and verified ${subtasks.length} subtask(s).`
    : `Built ${subtasks.length} subtask(s), ${length} without a verifier.`;
}
