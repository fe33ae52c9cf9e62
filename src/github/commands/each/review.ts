import { askReviewer } from "../../../pipeline/phases/qa.ts";
import { blockText } from "../../../text/markdown.ts";
import { describeToAgents } from "../../pull/description.ts";
import { refusalForFork, type SlashCommand } from "../command.ts";

export const reviewCommand: SlashCommand = {
  name: "review",
  help: { summary: "On a pull request that Vibe did not write: has QA review it" },

  decide: () =>
    "QA reviews a task's change by itself. `/vibe review` is for pull requests that Vibe did not write.",

  onPullRequest: {
    summary: "Has QA review it against its description and linked issue",
    refusal: refusalForFork,
    async work([request], work) {
      await describeToAgents(work, request);
      const { report } = await work.withAgents((pipeline, check) =>
        askReviewer(pipeline, check, work.task.readQaReports().length + 1),
      );
      return `**QA:** ${blockText(work.task.clean(report.summary))}`;
    },
  },
};
