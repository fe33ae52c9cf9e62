import type { TaskView } from "../../task/view.ts";
import { clipText } from "../../text/clip.ts";
import { inlineCode, inlineText, table } from "../../text/markdown.ts";

const maxCommandBytes = 400;

/** The planner's commands that were replaced after work began. */
export function changedVerifiers({ verifierChanges }: TaskView): string | undefined {
  if (verifierChanges.length === 0) return undefined;
  const cell = (commands: readonly string[]): string =>
    commands
      .map((command) => inlineCode(clipText(command, maxCommandBytes), { inTable: true }))
      .join("<br>") || "none";
  const rows = verifierChanges.map(({ removed, added, asked_by }) => [
    cell(removed),
    cell(added),
    inlineText(asked_by),
  ]);
  return `⚠️ The planner changed its verifiers after work began.\n\n${table(["Old command", "New command", "Asked by"], rows)}`;
}
