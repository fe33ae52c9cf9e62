import type { RunRecord } from "../store/documents.ts";
import type { TaskDirectory } from "../store/task-directory.ts";

/** What came of an event, for the host to report. */
export interface Outcome {
  status: "succeeded" | "paused" | "failed" | "cancelled" | "skipped";
  message: string;
  task?: TaskDirectory;
  /** The final `--json` object of the matching command. */
  result?: object;
  pullRequest?: { number: number; url: string };
  /** The evidence, as Markdown. */
  report?: string;
}

export function skipped(message: string): Outcome {
  return { status: "skipped", message };
}

export function statusOfRun({ status }: RunRecord): Outcome["status"] {
  return (
    {
      finished: "succeeded",
      paused: "paused",
      cancelled: "cancelled",
      failed: "failed",
      running: "failed",
    } as const
  )[status];
}
