import type { Line } from "../lines.ts";

const keys: [keys: string, does: string][] = [
  ["↑ ↓  k j", "Choose a task or a file, or scroll"],
  ["PgUp PgDn", "By a page. Home and End, or g and G, go to the ends"],
  ["Enter  Esc", "Open the task or the file's diff, and go back"],
  ["Tab ← →  1-7", "Change the tab"],
  ["[ ]", "The previous and the next file's diff"],
  ["/", "Search titles, states, labels and numbers"],
  ["h", "The history of finished tasks"],
  ["n", "Add a task"],
  ["r", "Run or resume"],
  ["c", "Cancel the run"],
  ["a", "Approve, and go on"],
  ["x", "Reject with a reason, and go on"],
  ["w", "Answer the questions, and go on"],
  ["f", "Ask for a fix, and go on"],
  ["Ctrl-J", "A new line in a description, a reason or an answer"],
  ["Ctrl-L  Ctrl-Z", "Draw the screen again, and suspend"],
  ["q  Ctrl-C", "Quit. Runs go on in the background"],
];

export const helpLines: Line[] = keys.map(([lead, text]) => ({ lead: ` ${lead.padEnd(16)}`, text }));
