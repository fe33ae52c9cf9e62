import type { SlashCommand } from "../command.ts";
import { noTask } from "../command.ts";
import { documentObjectedTo, isEmpty } from "../feedback.ts";
import { sayWhat, sendBack } from "./fix.ts";

export const replanCommand: SlashCommand = {
  name: "replan",
  help: { argument: "<text>", summary: "Plans again, verifiers too, and keeps the work that still fits" },

  decide(request, intent, { view }) {
    if (!view) return noTask;
    if (isEmpty(request)) return sayWhat(request);
    if (!view.plan)
      return "There is no plan yet. Say what you want in a comment on the issue, and go on with `/vibe run`.";
    return sendBack(request, documentObjectedTo(request) ?? "plan", intent);
  },
};
