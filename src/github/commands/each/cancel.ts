import { states } from "../../../task/state/state.ts";
import { inlineCode } from "../../../text/markdown.ts";
import type { SlashCommand } from "../command.ts";

export const cancelCommand: SlashCommand = {
  name: "cancel",
  help: { summary: "Stops the task" },

  decide(_request, { todo }, { view }) {
    if (!todo.includes("run") && (!view || states[view.state.name].run === "finished"))
      return "Nothing is running, and Vibe starts nothing more unless it is asked.";
    // A check that someone asked for costs no model call, and changes nothing.
    return { todo: todo.filter((name) => name === "verify"), cancel: true, ci: [] };
  },

  onPullRequest: {
    summary: "Stops a check, a review or a fix",
    refusal: () => undefined,
    // Whoever held the lease has stopped for this request already.
    work: async ([{ actor }]) => `Nothing is running now, as ${inlineCode(actor)} asked.`,
  },
};
