import { states } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";

/** GitHub allows 20 characters in a label and 40 in a description. */
export interface Button {
  identifier: "approve" | "resume" | "cancel";
  label: string;
  description: string;
}

const approve: Button = {
  identifier: "approve",
  label: "Approve",
  description: "Approve this and let the task go on",
};
const resume: Button = {
  identifier: "resume",
  label: "Resume",
  description: "Go on from where the task stopped",
};
const cancel: Button = {
  identifier: "cancel",
  label: "Cancel",
  description: "Stop the task and keep its work",
};

export function buttonsFor({ state, kind }: Pick<TaskView, "state" | "kind">): Button[] {
  const { moves, run } = states[state.name];
  // GitHub's own "Re-run" repeats a check.
  if (kind === "check") return moves.includes("approve") ? [approve] : [];
  const offered = [approve, resume].filter(({ identifier }) => moves.includes(identifier));
  return run === "paused" ? [...offered, cancel] : offered;
}
