import type { TaskDirectory } from "../task/directory.ts";
import { viewOf } from "../task/view.ts";
import type { Annotation } from "./pages/annotations.ts";
import { standingOf, verificationOf } from "./pages/verdict.ts";

/** What came of an event, for the host to report. */
export interface Outcome {
  status: "succeeded" | "paused" | "failed" | "cancelled" | "skipped";
  message: string;
  task?: TaskDirectory;
  /** The final `--json` object of the matching command. */
  result?: object;
  /** The task branch, if it was pushed. */
  branch?: string;
  pullRequest?: { number: number; url: string };
  /** The evidence, as Markdown. */
  report?: string;
  /** The findings that no check could carry. */
  annotations?: Annotation[];
  /** The change, where there was nowhere to push it. */
  patch?: string;
}

export function skipped(message: string): Outcome {
  return { status: "skipped", message };
}

const statuses = {
  ready: "succeeded",
  unchanged: "succeeded",
  paused: "paused",
  cancelled: "cancelled",
  failed: "failed",
  working: "failed",
} as const;

/** A pause does not fail a step, so a run that gave up beside a red verifier is not reported as one. */
export function statusOfTask(task: TaskDirectory): Outcome["status"] {
  const view = viewOf(task);
  const status = statuses[standingOf(view)];
  return status === "paused" && verificationOf(view)?.conclusion === "failure" ? "failed" : status;
}
