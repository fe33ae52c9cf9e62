import type { SlashCommand } from "../command.ts";
import { fixCommand } from "./fix.ts";

/** The same as `/vibe fix`, under a name that suits a gate. */
export const rejectCommand: SlashCommand = {
  ...fixCommand,
  name: "reject",
  help: { argument: "<reason>", summary: "Sends that back, with your reason" },
  onPullRequest: undefined,
};
