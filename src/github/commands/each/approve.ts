import { states } from "../../../task/state/state.ts";
import { nextOnGitHub } from "../../pages/status-comment.ts";
import { headlineOf } from "../../pages/verdict.ts";
import type { SlashCommand } from "../command.ts";
import { noTask, withRun } from "../command.ts";

export const approveCommand: SlashCommand = {
  name: "approve",
  help: { summary: "Approves what is waiting at a gate, or accepts the concerns" },

  decide(request, intent, { view, head, areDocumentsEdited }) {
    if (!view) return noTask;
    const nothingWaits = "Nothing is waiting for an approval.";
    if (intent.approval || intent.feedback) return nothingWaits;
    if (!states[view.state.name].moves.includes("approve"))
      return `${nothingWaits} ${headlineOf(view)}. ${nextOnGitHub(view.state.name)}`;
    if (areDocumentsEdited || (request.head && request.head !== head))
      return "The pull request has changed since that version was shown. Look at it again, then approve.";
    return { approval: request, ...withRun(intent) };
  },
};
