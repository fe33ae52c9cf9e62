import { states } from "../../../task/state/state.ts";
import { inlineCode } from "../../../text/markdown.ts";
import type { SlashCommand } from "../command.ts";

export const cancelCommand: SlashCommand = {
  name: "cancel",
  help: { summary: "Stops the task" },

  decide(_request, { todo }, { view }) {
    // A check that someone asked for costs no model call, and changes nothing.
    const left = todo.filter((name) => name === "verify");
    if (todo.includes("run") || (view && states[view.state.name].run !== "finished"))
      return { todo: left, cancel: true, ci: [] };
    // Such as a merge of the base that waits for an outage to pass.
    if (left.length < todo.length) return { todo: left };
    return "Nothing is running, and Vibe starts nothing more unless it is asked.";
  },

  onPullRequest: {
    summary: "Stops a check, a review or a fix",
    refusal: () => undefined,
    // Whoever held the lease has stopped for this request already.
    work: async ([{ actor }]) => `Nothing is running now, as ${inlineCode(actor)} asked.`,
  },
};
