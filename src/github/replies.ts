import { cutsFile } from "../dispatch/cuts-file.ts";
import { viewOf } from "../history/task-view.ts";
import { blockText } from "../store/markdown.ts";
import type { TaskDirectory } from "../store/task-directory.ts";
import { parseReport } from "../worker/report.ts";
import { type GitHub, unless } from "./client.ts";
import { clipMarkdown } from "./evidence/limits.ts";
import { paragraphs, verdictLine } from "./evidence/report.ts";
import { verificationOf } from "./evidence/verdict.ts";
import type { Request } from "./intake/request.ts";
import { putComment } from "./publish/comment.ts";
import type { State } from "./state-ref.ts";

type Question = State["unanswered"][number];

const maxAnswerBytes = 8_000;

/** GitHub keeps one reaction of a kind, so repeating this is harmless. */
export async function react(
  { api, at }: GitHub,
  { comment }: Request,
  content: "eyes" | "confused",
): Promise<void> {
  if (comment)
    await unless([403, 404], api.reactions.createForIssueComment({ ...at, comment_id: comment, content }));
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
  await unless(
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
