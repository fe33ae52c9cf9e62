import type { TaskDirectory } from "../../task/directory.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { viewOf } from "../../task/view.ts";
import { clipMarkdown } from "../../text/clip.ts";
import { blockText } from "../../text/markdown.ts";
import { parseReport } from "../../worker/report.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import type { Request } from "../intake/request.ts";
import { paragraphs, verdictLine } from "../pages/report.ts";
import { verificationOf } from "../pages/verdict.ts";
import { putComment } from "../publish/comment.ts";
import type { RefState } from "../state/state-ref.ts";

type Question = RefState["unanswered"][number];

const maxAnswerBytes = 8_000;

/** GitHub keeps one reaction of a kind, so repeating this is harmless. */
export async function react(
  { api, at }: GitHub,
  { comment }: Request,
  content: "eyes" | "confused",
): Promise<void> {
  if (comment)
    await ignoreStatus(
      [403, 404],
      api.reactions.createForIssueComment({ ...at, comment_id: comment, content }),
    );
}

/** One answer for a request, however often this is called. */
export async function answer(
  github: GitHub,
  { id, thread }: Pick<Request, "id" | "thread">,
  text: string,
): Promise<void> {
  if (!thread) return;
  const body = clipMarkdown(text, maxAnswerBytes, "the task's `reports/`");
  // A locked conversation takes no comment, which is no reason to fail the task.
  await ignoreStatus(
    [403, 404],
    putComment(github, { issue: thread, key: `answer ${id.replace(/[^\w-]/g, "_")}`, body, knownId: null }),
  );
}

/** What came of a request, now that its work is published. `tree` is the code as it stands. */
export function resultOf(
  question: Question,
  task: TaskDirectory,
  now: { tree: string | null; head: string | null; problem?: string },
): string {
  const view = viewOf(task);
  const hasChanged = now.tree !== question.tree;
  const state = paragraphs(
    [verdictLine(view), verificationOf(view)?.title.concat(".")].filter(Boolean).join(" "),
    view.run?.last_error && blockText(view.run.last_error),
  );
  if (now.problem) return paragraphs("❌ **That did not work.**", blockText(now.problem));
  if (question.kind === "update") {
    return paragraphs(
      hasChanged ? `Merged the base branch, in ${now.head}.` : "The base branch brought no change.",
      state,
    );
  }
  if (question.kind !== "fix") return state;
  const lead = hasChanged ? `Addressed in ${now.head}.` : "The code was not changed.";
  return paragraphs(lead, fixersWords(task), state);
}

function fixersWords(task: TaskDirectory): string | undefined {
  const file = task.read(cutsFile)?.cuts.findLast(({ cut_id }) => cut_id.startsWith("fix-"))?.report;
  const { report } = parseReport((file && task.readText(file)) || "");
  return report && blockText(`${report.statement}\n\n${report.body}`);
}
