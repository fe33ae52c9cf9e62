import { kindOf, nextInTerminal } from "../run/kinds/kinds.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { adviceFor } from "../task/state/advice.ts";
import { type Move, states, type TaskState } from "../task/state/state.ts";

/** The moves that the board and the terminal UI make themselves. */
export const directMoves = ["start", "resume", "approve", "reject", "answer", "fix", "cancel"] as const;
export type DirectMove = (typeof directMoves)[number];

/** A task's ways on. */
export interface Offer {
  /** For `makeMove`, the usual choice first. */
  moves: DirectMove[];
  /** What has to happen before a move can help, such as "Raise the budget". */
  first: string | null;
  /** A sentence on the moves that need a command in a terminal, or a comment on GitHub. */
  elsewhere: string | null;
}

const noOffer: Offer = { moves: [], first: null, elsewhere: null };

/** `state` is the one that is shown, in which a merged task is done. */
export function offerOf(task: TaskDirectory, state: TaskState): Offer {
  if (task.synced) return { ...noOffer, elsewhere: nextInTerminal(task, state) ?? null };
  // Merged: its own record still says `ready`, and a run would build it a second time.
  if (state.name === "done" && task.readTask().status === "ready") return noOffer;
  const kind = kindOf(task);
  const commands = kind.commands(task);
  const row = states[state.name];
  const hasRun = task.readRun() !== undefined;
  const possible = row.moves
    .map((move) => (move === "resume" && !hasRun ? "start" : move))
    .filter((move) => move === "cancel" || commands[move]);
  const isDirect = (move: Move): move is DirectMove =>
    directMoves.some((direct) => direct === move) && (kind.name !== "check" || move === "cancel");
  const others = possible.filter((move) => !isDirect(move)).map((move) => [move, `\`${commands[move]}\``]);
  return {
    moves: possible.filter(isDirect),
    // The table's words for these are meant for an issue's comments.
    first: state.name === "questions" || state.name === "done" ? null : (row.first ?? null),
    elsewhere: adviceFor({ moves: row.moves }, "run", Object.fromEntries(others)) ?? null,
  };
}
