import { inlineCode, table } from "../../text/markdown.ts";
import type { WorkRequest } from "../intake/request.ts";
import type { SlashCommand } from "./command.ts";
import { approveCommand } from "./each/approve.ts";
import { askCommand } from "./each/ask.ts";
import { cancelCommand } from "./each/cancel.ts";
import { fixCommand } from "./each/fix.ts";
import { rejectCommand } from "./each/reject.ts";
import { replanCommand } from "./each/replan.ts";
import { reviewCommand } from "./each/review.ts";
import { runSlashCommand } from "./each/run.ts";
import { updateCommand } from "./each/update.ts";
import { verifyCommand } from "./each/verify.ts";

/** In the order of `/vibe help`, which is also the order in which they work. */
export const commands: readonly SlashCommand[] = [
  runSlashCommand,
  approveCommand,
  rejectCommand,
  fixCommand,
  replanCommand,
  askCommand,
  updateCommand,
  verifyCommand,
  reviewCommand,
  cancelCommand,
];

export function commandNamed(name: string): SlashCommand | undefined {
  return commands.find((command) => command.name === name);
}

function helpWith(summaryOf: (command: SlashCommand) => string | undefined): string {
  const rows = commands.flatMap((command) => {
    const usage = inlineCode(["/vibe", command.name, command.help.argument].join(" ").trim());
    const summary = summaryOf(command);
    return summary ? [[usage, summary]] : [];
  });
  return table(["Command", "What it does"], rows);
}

export const helpText = helpWith(({ help }) => help.summary);
export const pullHelpText = helpWith(({ onPullRequest }) => onPullRequest?.summary);

/** Whether Vibe knows what is being asked. */
export function isUnderstood({ kind, isAutomatic }: WorkRequest): boolean {
  return isAutomatic === true || kind === "help" || commandNamed(kind) !== undefined;
}
