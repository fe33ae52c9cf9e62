import { UserError } from "../../../errors.ts";
import { agentOfRole } from "../../../pipeline/roles/roles.ts";
import { askAboutCode } from "../../../run/ask-about-code.ts";
import { codeBlock } from "../../../text/markdown.ts";
import type { GitHub } from "../../api/client.ts";
import type { WorkRequest } from "../../intake/request.ts";
import { readReviews } from "../../intake/reviews/reviews.ts";
import { configFor } from "../../issue/choices.ts";
import { shownAnswerOf } from "../../publish/shown-answer.ts";
import type { SlashCommand } from "../command.ts";

const sayWhat = "Say what you want to know: `/vibe ask <text>`.";
const summary = "Answers a question about the code, and changes nothing";

export const askCommand: SlashCommand = {
  name: "ask",
  help: { argument: "<text>", summary },

  decide: ({ text }) => (text === "" ? sayWhat : "Ask that on an issue, or on its pull request."),

  async aside(request, { options, task, subject, earlierReplies, ...given }) {
    const host = task ? { ...given.host, config: configFor(task, given.host.config) } : given.host;
    const about = await subject(request);
    await options.provision?.([agentOfRole("answerer", host.config)], host);
    const question = `${request.actor} asks${await placeOf(request, options.github)}:\n\n${request.text}`;
    const earlier = earlierReplies.map((reply) => `Vibe replied earlier:\n\n${reply}`).join("\n\n");
    const result = await askAboutCode({ ...about, question, earlier }, task, host);
    if ("problem" in result) throw new UserError(result.problem);
    return shownAnswerOf({ ...result, commit: about.commit }, { ...options, project: host.project });
  },

  onPullRequest: {
    summary,
    refusal({ text }, { pull }) {
      if (pull.isFromFork) return "This pull request is from a fork, and no agent is let into a fork's code.";
      return text === "" ? sayWhat : undefined;
    },
  },
};

/** A question in a review thread is about that thread's lines. */
async function placeOf({ thread, reviewThread }: WorkRequest, github: GitHub): Promise<string> {
  if (!thread || !reviewThread) return "";
  const first = (await readReviews(github, thread)).comments.find(({ id }) => id === reviewThread);
  if (!first) return "";
  const place = [first.path, first.line ?? first.original_line].filter(Boolean).join(":");
  return ` in a review of ${place}, at the end of this hunk\n\n${codeBlock(first.diff_hunk, "diff")}\n\nThe question`;
}
