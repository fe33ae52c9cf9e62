import type { TaskView } from "../../task/view.ts";
import { clipMarkdown } from "../../text/clip.ts";
import { blockText } from "../../text/markdown.ts";
import { resumeNotice } from "../../worker/outage.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import type { WorkRequest } from "../intake/request.ts";
import { needOf } from "../pages/need.ts";
import { paragraphs, verdictLine } from "../pages/report.ts";
import { nextOnGitHub } from "../pages/status-comment.ts";
import { verificationOf } from "../pages/verdict.ts";
import { putComment } from "../publish/comment.ts";
import { putThreadReplies } from "../publish/thread-replies.ts";
import type { WorkDone } from "./command.ts";
import { commandNamed } from "./table.ts";

const maxAnswerBytes = 8_000;

export const earlyApproval =
  "That approval came while Vibe was working, so it is not for the version that is here now.";

/** GitHub keeps one reaction of a kind, so repeating this is harmless. */
export async function react(
  { api, at }: GitHub,
  { comment, reviewThread }: WorkRequest,
  content: "eyes" | "confused",
): Promise<void> {
  const create = reviewThread
    ? api.reactions.createForPullRequestReviewComment
    : api.reactions.createForIssueComment;
  if (comment) await ignoreStatus<unknown>([403, 404], create({ ...at, comment_id: comment, content }));
}

/** One answer for a request, however often this is called. */
export async function answer(
  github: GitHub,
  { id, thread, reviewThread }: Pick<WorkRequest, "id" | "thread" | "reviewThread">,
  text: string,
  maxBytes = maxAnswerBytes,
): Promise<void> {
  if (!thread) return;
  const body = clipMarkdown(text, maxBytes, "the task's `reports/`");
  const key = `answer ${id.replace(/[^\w-]/g, "_")}`;
  if (reviewThread && (await putThreadReplies(github, thread, [{ thread: reviewThread, key, body }]))) return;
  // A locked conversation takes no comment, which is no reason to fail the task.
  await ignoreStatus([403, 404, 410], putComment(github, { issue: thread, key, body, knownId: null }));
}

/** For a request that starts no work. */
export async function answerAtOnce(github: GitHub, request: WorkRequest, text: string): Promise<void> {
  await react(github, request, request.kind === "help" ? "eyes" : "confused");
  await answer(github, request, text);
}

/** The reply to a request, once its work is published. */
export function replyTo(kind: string, view: TaskView, done: WorkDone, problem: string | undefined): string {
  if (problem) return paragraphs("❌ **That did not work.**", blockText(problem));
  return paragraphs(
    commandNamed(kind)?.reply?.(done),
    [verdictLine(view), verificationOf(view)?.title.concat(".")].filter(Boolean).join(" "),
    view.run?.last_error && blockText(view.run.last_error),
    view.resumeAt && resumeNotice(view.resumeAt),
    view.state.name !== "ready" && needOf(view, false) && `**Next:** ${nextOnGitHub(view.state.name)}`,
  );
}
