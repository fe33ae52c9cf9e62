import type { Move, StateRow } from "./state.ts";

/** A host's command for each move that it offers, as it is to be shown. */
export type MoveCommands = Partial<Record<Move, string>>;

/** Those of an issue or a pull request on GitHub. */
export const commentCommands: MoveCommands = {
  start: "`/vibe run`",
  resume: "`/vibe run`",
  approve: "`/vibe approve`",
  reject: "`/vibe reject <reason>`",
  fix: "`/vibe fix <text>`",
  verify: "`/vibe verify`",
  cancel: "`/vibe cancel`",
};

const purposes: Record<Move, string> = {
  start: "to start a run",
  resume: "to go on from where it stopped",
  answer: "to answer them and go on",
  approve: "to approve it",
  reject: "to have it redone",
  fix: "to ask for a change",
  replan: "to change the plan or its verifiers",
  verify: "to check it again",
  cancel: "to stop it",
  publish: "to open its pull request",
};

/** The "Next:" line. `verb` is how a command is given, such as "comment". Undefined if the host has no move. */
export function adviceFor(
  { first, moves }: Pick<StateRow, "first" | "moves">,
  verb: string,
  commands: MoveCommands,
): string | undefined {
  const options = moves.flatMap((move) => (commands[move] ? `${commands[move]} ${purposes[move]}` : []));
  if (options.length === 0) return undefined;
  const sentence = `${first ? `${first}, then ` : ""}${verb} ${options.join(", or ")}.`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
