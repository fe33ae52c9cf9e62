import type { TaskView } from "../../history/task-view.ts";
import { blockText, inlineCode } from "../../store/markdown.ts";
import { clipMarkdown, maxBodyBytes } from "./limits.ts";
import { paragraphs, verdictLine } from "./report.ts";
import { type Standing, standingOf } from "./verdict.ts";

export interface Circumstances {
  label: string;
  pullRequest: number | null;
  /** What kept the run from starting, or its work from being published. */
  problem?: string;
  /** A run is about to begin, whatever the last one left in the task directory. */
  isStarting?: boolean;
  ended?: "merged" | "closed";
}

export function statusCommentOf(
  view: TaskView,
  { label, pullRequest, problem, isStarting, ended }: Circumstances,
): string {
  if (ended) return `**The pull request was ${ended}.**`;
  const standing = problem ? "failed" : isStarting ? "working" : standingOf(view);
  const again = `remove the ${inlineCode(label)} label and add it again`;
  const next: Record<Standing, string> = {
    working: pullRequest
      ? "The draft pull request is marked ready once the work is built, verified and reviewed."
      : "A draft pull request opens as soon as there is a plan.",
    ready: pullRequest
      ? "Review the pull request, and merge it if you agree."
      : `Review the branch ${inlineCode(view.task.branch ?? "")}.`,
    unchanged: `Close the issue if you agree. If not, say in it what is missing, then ${again}.`,
    paused: `To go on, ${again}.`,
    failed: `Mend the cause, then ${again}. Finished work is kept.`,
    cancelled: `To go on from where it stopped, ${again}.`,
  };
  const reason = problem ?? (isStarting ? undefined : view.run?.last_error);
  const headline = problem ? "❌ **Failed.**" : isStarting ? "⏳ **Working.**" : verdictLine(view);
  return paragraphs(
    pullRequest ? `${headline} See #${pullRequest}.` : headline,
    reason && clipMarkdown(blockText(reason), maxBodyBytes - 2000, "the run's log"),
    `**Next:** ${next[standing]}`,
  );
}
