import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  kindOf,
  nextInTerminal
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  adviceFor,
  states,
  verifyFile
} from "./vibe-shared-files-lock.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/moves/offer.ts
var directMoves = ["start", "resume", "approve", "reject", "answer", "fix", "cancel"];
var noOffer = { moves: [], first: null, elsewhere: null };
function offerOf(task, state) {
  if (task.synced) return { ...noOffer, elsewhere: nextInTerminal(task, state) ?? null };
  if (state.name === "done" && task.readTask().status === "ready") return noOffer;
  const kind = kindOf(task);
  const commands = kind.commands(task);
  const row = states[state.name];
  const hasRun = task.readRun() !== void 0;
  const possible = row.moves.map((move) => move === "resume" && !hasRun ? "start" : move).filter((move) => move === "cancel" || commands[move]);
  const isDirect = (move) => directMoves.some((direct) => direct === move) && (kind.name !== "check" || move === "cancel");
  const others = possible.filter((move) => !isDirect(move)).map((move) => [move, `\`${commands[move]}\``]);
  return {
    moves: possible.filter(isDirect),
    // The table's words for these are meant for an issue's comments.
    first: state.name === "questions" || state.name === "done" ? null : row.first ?? null,
    elsewhere: adviceFor({ moves: row.moves }, "run", Object.fromEntries(others)) ?? null
  };
}

// src/moves/version.ts
function versionOfTask(task) {
  return `${task.readRun()?.updated_at} ${task.read(verifyFile)?.finished_at}`;
}
function assertUnchanged(task, seen) {
  if (versionOfTask(task) !== seen)
    throw new UserError(
      "The task has changed meanwhile, so nothing was done.",
      "Read it again, then choose."
    );
}

export {
  directMoves,
  offerOf,
  versionOfTask,
  assertUnchanged
};
