import type { TaskView } from "../../task/view.ts";
import { standingOf } from "./verdict.ts";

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

export function buttonsFor(view: TaskView): Button[] {
  const standing = standingOf(view);
  if (standing === "paused") return [view.run?.pending_approval ? approve : resume, cancel];
  return standing === "failed" || standing === "cancelled" ? [resume] : [];
}
