import type { Phase } from "../../config/phases.ts";
import type { TaskView } from "../../task/view.ts";
import { clipMarkdown } from "../../text/clip.ts";
import { blockText, inlineCode } from "../../text/markdown.ts";
import { maxBodyBytes } from "./limits.ts";
import { factsOf, paragraphs, verdictLine } from "./report.ts";
import { hasQuestions, type Standing, standingOf } from "./verdict.ts";

export interface Circumstances {
  pullRequest: number | null;
  /** What kept the run from starting, or its work from being published. */
  problem?: string;
  /** What GitHub would not do, and what to do instead. Markdown. */
  notice?: string;
  /** A run is about to begin, whatever the last one left in the task directory. */
  isStarting?: boolean;
  /** What became of the pull request. */
  ended?: "merged" | "closed";
}

const phaseNames: Record<Phase, string> = {
  assess: "Assess",
  spec: "Spec",
  plan: "Plan",
  build: "Build",
  qa: "QA",
  fix: "Fix",
  merge: "Finish",
};

export function statusCommentOf(view: TaskView, circumstances: Circumstances): string {
  const { pullRequest, problem, notice, isStarting, ended } = circumstances;
  if (ended) return farewellOf(ended, pullRequest);
  const standing = problem ? "failed" : isStarting ? "working" : standingOf(view);
  const isCurrent = !problem && !isStarting;
  // At a gate the headline has said it all.
  const reason = problem ?? (isCurrent && !view.run?.pending_approval && view.run?.last_error);
  const headline = problem ? "❌ **Failed.**" : isStarting ? "⏳ **Working.**" : verdictLine(view);
  const facts = isCurrent && standing !== "working" ? factsOf(view) : [];
  return paragraphs(
    [headline, pullRequest && `See #${pullRequest}.`, ...facts].filter(Boolean).join(" "),
    isCurrent && standing === "working" && progressOf(view),
    reason && clipMarkdown(blockText(reason), maxBodyBytes - 4000, "the run's log"),
    notice,
    `**Next:** ${nextStep(view, standing, circumstances)}`,
  );
}

function farewellOf(how: "merged" | "closed", pullRequest: number | null): string {
  const subject = pullRequest ? `#${pullRequest}` : "The pull request";
  return paragraphs(
    how === "merged" ? `🎉 **Merged.** ${subject} is in.` : `🚫 **Closed.** ${subject} was not merged.`,
    "**Next:** Nothing: this task has ended. On an open issue, `/vibe run` starts a new one.",
  );
}

function progressOf({ run }: TaskView): string | undefined {
  const phases = run?.profile?.phases.filter((phase) => phase !== "fix" || phase === run.current_phase);
  if (!run || !phases) return undefined;
  const now = phases.indexOf(run.current_phase);
  return phases
    .map((phase, index) =>
      index === now ? `**${phaseNames[phase]}**` : `${index < now ? "✓ " : ""}${phaseNames[phase]}`,
    )
    .join(" → ");
}

function nextStep(view: TaskView, standing: Standing, { pullRequest, problem }: Circumstances): string {
  const gate = view.run?.pending_approval;
  const fix = "`/vibe fix <text>`";
  if (standing === "paused" && gate) {
    const subject = gate === "merge" ? "change" : gate;
    return `Read the ${subject}, then comment \`/vibe approve\`, or \`/vibe reject <reason>\` to have it redone.`;
  }
  if (standing === "paused" && hasQuestions(view))
    return `Answer in a comment on the issue. A maintainer then comments \`/vibe run\`, which admits the answer.`;
  if (standing === "failed" && !problem && view.run?.status === "finished")
    return `Push a fix, or comment ${fix} to have Vibe make one. \`/vibe verify\` checks again.`;
  return {
    working: pullRequest
      ? "Nothing to do yet. Vibe builds, verifies and reviews the change, and says here when it is ready."
      : "Nothing to do yet. This comment follows the work, and `/vibe cancel` stops it.",
    ready: pullRequest
      ? `Review the pull request, and merge it if you agree. For changes, request them in a review or comment ${fix}.`
      : `Review the branch ${inlineCode(view.task.branch ?? "")}. For changes, comment ${fix}.`,
    unchanged: "Close the issue if you agree. If not, say in it what is missing, then comment `/vibe run`.",
    paused: `Comment \`/vibe run\` to go on, or ${fix} to say what to change.`,
    failed: "Mend the cause, then comment `/vibe run`. Finished work is kept.",
    cancelled: "Comment `/vibe run` to go on from where it stopped.",
  }[standing];
}
