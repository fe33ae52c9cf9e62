import { unattendedIssueRun } from "../../../run/kinds/issue/kind.ts";
import { steeredPlanRun } from "../../../run/kinds/plan/steer-plan.ts";
import { kindNameOf } from "../../../task/records/status-file.ts";
import { stateOf } from "../../../task/state/read-state.ts";
import { isFinished } from "../../../task/state/state.ts";
import { runOptionsIn } from "../../intake/text/run-options.ts";
import type { SlashCommand } from "../command.ts";
import { withRun } from "../command.ts";

export const runSlashCommand: SlashCommand = {
  name: "run",
  help: { summary: "Starts the task, or resumes it. Takes `--agent`, `--model` and `--base`" },
  pushes: true,

  decide({ id, text }, intent, { view, isIssueOpen, isPublished, refusedChoices }) {
    if (!isIssueOpen) return "The issue is closed. Reopen it first.";
    const options = refusedChoices?.get(id) ?? runOptionsIn(text);
    if (typeof options === "string") return `${options} Nothing was started.`;
    const hasChoices = Object.keys(options.choices).length > 0;
    if (view?.state.name === "ready" && isPublished && !intent.todo.includes("run") && !hasChoices)
      return "The change is ready. To ask for more: `/vibe fix <text>`.";
    return { ...withRun(intent), ...(hasChoices && { choices: { ...intent.choices, ...options.choices } }) };
  },

  async work({ task, execute }) {
    // A finished task is here only to be published.
    if (isFinished(stateOf(task))) return;
    await execute(kindNameOf(task) === "plan" ? steeredPlanRun(task) : unattendedIssueRun);
  },
};
