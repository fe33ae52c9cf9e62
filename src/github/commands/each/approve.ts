import type { SlashCommand } from "../command.ts";
import { noTask, withRun } from "../command.ts";

export const approveCommand: SlashCommand = {
  name: "approve",
  help: { summary: "Approves what is waiting at a gate" },

  decide(request, intent, { view, head, areDocumentsEdited }) {
    if (!view) return noTask;
    if (view.state.name !== "gate" || intent.approval || intent.feedback)
      return "Nothing is waiting for an approval.";
    if (areDocumentsEdited || (request.head && request.head !== head))
      return "The pull request has changed since that version was shown. Look at it again, then approve.";
    return { approval: request, ...withRun(intent) };
  },
};
