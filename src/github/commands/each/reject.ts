import type { SlashCommand } from "../command.ts";
import { fixCommand } from "./fix.ts";

/** A fix, in the word that fits a gate. */
export const rejectCommand: SlashCommand = {
  ...fixCommand,
  name: "reject",
  help: { argument: "<reason>", summary: "Sends that back, with your reason" },
};
