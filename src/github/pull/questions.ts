import { describeQuestions, poseRaised } from "../../pipeline/questions.ts";
import {
  addRemark,
  awaitsAnswer,
  openQuestionsIn,
  type Remark,
  readQuestions,
  updateQuestions,
} from "../../task/records/questions-file.ts";
import { blockText } from "../../text/markdown.ts";
import type { Requests } from "../commands/command.ts";
import { answer } from "../commands/replies.ts";
import { paragraphs } from "../pages/report.ts";
import type { LeasedPull } from "./leased-pull.ts";

/** Does a command's work. Its text answers the agents' open questions, and their new ones get a comment of their own. */
export async function withQuestions<T>(
  requests: Requests,
  { task, context }: LeasedPull,
  work: () => Promise<T>,
): Promise<T> {
  const isAnswer = awaitsAnswer(task);
  if (isAnswer)
    for (const { actor, text } of requests) if (text) addRemark(task, { kind: "answer", by: actor, text });
  const known = readQuestions(task).remarks.length;
  try {
    return await work();
  } finally {
    poseRaised(task);
    const asked = openQuestionsIn(readQuestions(task).remarks.slice(known));
    const [first] = requests;
    if (asked.length > 0) {
      // The next command holds only the answer, so the request is kept beside the question.
      const said = requests.flatMap(({ actor, text }): Remark[] =>
        text ? [{ kind: "request", by: actor, text }] : [],
      );
      updateQuestions(task, {
        remarks: readQuestions(task).remarks.toSpliced(known, 0, ...(isAnswer ? [] : said)),
      });
    }
    const next = `**Next:** Comment \`/vibe ${first.kind} <text>\` with your answers.`;
    const comment = paragraphs("⏸️ **Vibe has questions.**", blockText(describeQuestions(asked)), next);
    if (asked.length > 0) await answer(context.options.github, first, comment);
  }
}
