import type { LeftOut } from "../../task/records/context-file.ts";
import { type StateName, states } from "../../task/state/state.ts";
import { inlineCode, inlineText } from "../../text/markdown.ts";

const maxListed = 8;
const maxReferenceChars = 300;
const names: Record<LeftOut["kind"], string> = {
  comment: "A comment",
  issue: "An issue",
  attachment: "An attachment",
};

/** The command that takes a writer's text to the agents from this state. */
function commandFor(state: StateName): string | undefined {
  const { moves } = states[state];
  if (moves.includes("fix")) return "/vibe fix";
  if (moves.includes("reject")) return "/vibe reject";
  return moves.includes("resume") || moves.includes("start") ? "/vibe run" : undefined;
}

/** What the agents were not given, and how to let each in. Markdown. */
export function leftOutNotice(all: readonly LeftOut[], state: StateName): string | undefined {
  if (all.length === 0) return undefined;
  const command = commandFor(state);
  const lines = all.slice(0, maxListed).map(({ kind, reference, reason, remedy }) => {
    const isShort = reference.length <= maxReferenceChars;
    const isAddress = /^https?:[^\s<>\\]+$/.test(reference);
    const name = !isShort
      ? names[kind]
      : isAddress
        ? `[${names[kind]}](<${reference}>)`
        : `${names[kind]}, ${inlineCode(reference)}`;
    const advice =
      remedy === "name" && isShort
        ? `To let it in, look at it and comment ${inlineCode(`${command} See ${reference}`)}`
        : `Put what matters of it after ${inlineCode(command ?? "")}`;
    return `- ${name}. ${inlineText(reason)}.${command ? ` ${advice}.` : ""}`;
  });
  const more = all.length > maxListed ? [`- And ${all.length - maxListed} more.`] : [];
  const later = command ? "" : " When the run has stopped, this comment says how to let it in.";
  return `**Left out of what the agents read.**${later}\n\n${[...lines, ...more].join("\n")}`;
}
