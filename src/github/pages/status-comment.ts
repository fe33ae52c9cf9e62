import type { Phase } from "../../config/phases.ts";
import { adviceFor, commentCommands } from "../../task/state/advice.ts";
import type { StateName } from "../../task/state/state.ts";
import { states } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";
import { clipMarkdown } from "../../text/clip.ts";
import { blockText } from "../../text/markdown.ts";
import { resumeNotice } from "../../worker/outage.ts";
import { branchNotices } from "./branch-notices.ts";
import { leftOutNotice } from "./left-out.ts";
import { maxBodyBytes } from "./limits.ts";
import { factsOf, paragraphs, reasonOf, verdictLine } from "./report.ts";

export interface CommentFacts {
  pullRequest: number | null;
  /** What kept the run from starting, or its work from being published. */
  problem?: string;
  /** What GitHub would not do, and what to do instead. Markdown. */
  notice?: string;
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

export function statusCommentOf(view: TaskView, { pullRequest, problem, notice }: CommentFacts): string {
  const link = pullRequest && `See #${pullRequest}.`;
  const isRunning = view.state.name === "running";
  const lead = problem
    ? ["❌ **Failed.**", link]
    : [verdictLine(view), link, ...(isRunning ? [] : factsOf(view))];
  const reason = problem ?? reasonOf(view);
  const isInConflict = !problem && view.state.name === "ready" && view.branch.conflicts.length > 0;
  const leftOut = leftOutNotice(view.leftOut ?? [], problem && isRunning ? "failed" : view.state.name);
  const room = maxBodyBytes - 4000 - Buffer.byteLength(leftOut ?? "");
  return paragraphs(
    lead.filter(Boolean).join(" "),
    !problem && progressOf(view),
    reason && clipMarkdown(blockText(reason), room, "the run's log"),
    ...(isRunning ? [] : branchNotices(view)),
    !problem && view.resumeAt && resumeNotice(view.resumeAt),
    notice,
    leftOut,
    `**Next:** ${isInConflict ? "Comment `/vibe update`." : nextOnGitHub(problem ? "failed" : view.state.name, { hasPlan: !problem && view.plan !== undefined })}`,
  );
}

export function nextOnGitHub(name: StateName, { hasPlan = false } = {}): string {
  const replan = hasPlan ? "`/vibe replan <text>`" : undefined;
  const advice = adviceFor(states[name], "comment", { ...commentCommands, replan }) ?? "";
  if (name === "running") return `Nothing to do yet: this comment follows the work. ${advice}`;
  return name === "ready" ? `${advice} If none is needed, merge it.` : advice;
}

/** `deleted` is a pull request that was closed, and whose branch or base is gone. */
export type Closing = "merged" | "closed" | "deleted";

/** The status comment once the pull request is no longer open. */
export function closingCommentOf(how: Closing, pullRequest: number | null): string {
  const subject = pullRequest ? `#${pullRequest}` : "The pull request";
  const restart = "On an open issue, `/vibe run` starts a new task.";
  if (how === "deleted")
    return paragraphs(
      `🚫 **Closed.** ${subject} was not merged, and its branch or base was deleted. The work is kept.`,
      "**Next:** `/vibe run` puts it in a new pull request. `/vibe cancel` drops it.",
    );
  return how === "merged"
    ? paragraphs(`🎉 **Merged.** ${subject} is in.`, `**Next:** Nothing: this task has ended. ${restart}`)
    : paragraphs(
        `🚫 **Closed.** ${subject} was not merged.`,
        `**Next:** Reopen it to go on with this task. ${restart}`,
      );
}

function progressOf({ state, run }: TaskView): string | undefined {
  if (state.name !== "running") return undefined;
  const phases = run?.profile?.phases.filter((phase) => phase !== "fix" || phase === state.phase) ?? [];
  const now = phases.indexOf(state.phase);
  return phases
    .map((phase, index) =>
      index === now ? `**${phaseNames[phase]}**` : `${index < now ? "✓ " : ""}${phaseNames[phase]}`,
    )
    .join(" → ");
}
