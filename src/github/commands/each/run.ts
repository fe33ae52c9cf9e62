import { unattendedIssueRun } from "../../../run/kinds/issue/kind.ts";
import { stateOf } from "../../../task/state/read-state.ts";
import { isFinished } from "../../../task/state/state.ts";
import type { SlashCommand } from "../command.ts";
import { withRun } from "../command.ts";

export const runSlashCommand: SlashCommand = {
  name: "run",
  help: { summary: "Starts the task, or resumes it" },
  pushes: true,

  decide(_request, intent, { view, isIssueOpen, isPublished }) {
    if (!isIssueOpen) return "The issue is closed. Reopen it first.";
    if (view?.state.name === "ready" && isPublished && !intent.todo.includes("run"))
      return "The change is ready. To ask for more: `/vibe fix <text>`.";
    return withRun(intent);
  },

  async work({ task, execute }) {
    // A finished task is here only to be published.
    if (!isFinished(stateOf(task))) await execute(unattendedIssueRun);
  },
};
