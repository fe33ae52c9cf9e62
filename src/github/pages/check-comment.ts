import { adviceFor } from "../../task/state/advice.ts";
import { type StateName, states } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";
import { clipMarkdown } from "../../text/clip.ts";
import { maxBodyBytes } from "./limits.ts";
import { paragraphs, reportOf } from "./report.ts";

export interface CheckedHead {
  view: TaskView;
  commit: string;
}

/** The one comment on someone else's pull request. `notes` answer the latest commands, in Markdown. */
export function checkCommentOf(checked: CheckedHead | undefined, notes: readonly string[]): string {
  const next = checked && nextOnPullRequest(checked.view.state.name);
  const report = paragraphs(checked && reportOf(checked.view, undefined));
  const clipped = (text: string): string =>
    clipMarkdown(text, Math.floor(maxBodyBytes / 2) - 1000, "the job's log");
  return paragraphs(
    clipped(report),
    checked && `This is about ${checked.commit}.`,
    clipped(paragraphs(...notes)),
    next && `**Next:** ${next}`,
  );
}

export function nextOnPullRequest(name: StateName): string | undefined {
  if (name === "ready") return undefined;
  const again = name === "regressed" ? { verify: "`/vibe verify`" } : { resume: "`/vibe verify`" };
  return adviceFor(states[name], "comment", {
    approve: "`/vibe approve`",
    fix: "`/vibe fix <text>`",
    ...again,
  });
}
