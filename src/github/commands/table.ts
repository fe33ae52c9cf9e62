import { inlineCode, table } from "../../text/markdown.ts";
import type { WorkRequest } from "../intake/request.ts";
import type { SlashCommand } from "./command.ts";
import { approveCommand } from "./each/approve.ts";
import { cancelCommand } from "./each/cancel.ts";
import { fixCommand } from "./each/fix.ts";
import { rejectCommand } from "./each/reject.ts";
import { runSlashCommand } from "./each/run.ts";
import { updateCommand } from "./each/update.ts";
import { verifyCommand } from "./each/verify.ts";

/** In the order of `/vibe help`, which is also the order in which they work. */
export const commands: readonly SlashCommand[] = [
  runSlashCommand,
  approveCommand,
  rejectCommand,
  fixCommand,
  updateCommand,
  verifyCommand,
  cancelCommand,
];

export function commandNamed(name: string): SlashCommand | undefined {
  return commands.find((command) => command.name === name);
}

export const helpText = table(
  ["Command", "What it does"],
  commands.map(({ name, help }) => [
    inlineCode(["/vibe", name, help.argument].join(" ").trim()),
    help.summary,
  ]),
);

/** Whether Vibe knows what is being asked. */
export function isUnderstood({ kind, isAutomatic }: WorkRequest): boolean {
  return isAutomatic === true || kind === "help" || commandNamed(kind) !== undefined;
}
