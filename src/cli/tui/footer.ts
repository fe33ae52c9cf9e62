import type { DirectMove } from "../../moves/offer.ts";
import { type InputPrompt, moveKeys, type UiState } from "./ui-state.ts";

const questions: Record<DirectMove, string> = {
  start: "",
  resume: "",
  cancel: "Cancel the run? It can be resumed.",
  approve: "Approve this and go on? You may add a comment.",
  reject: "Reject this. What has to change?",
  answer: "Your answer",
  fix: "What has to change?",
};

export function questionOf(prompt: InputPrompt): string {
  if (prompt.asks === "move") return questions[prompt.move];
  return { search: "Search", title: "The new task's title", description: "Its description, if it needs one" }[
    prompt.asks
  ];
}

export function moveHints(moves: readonly DirectMove[]): string[] {
  return moves.map((move) => `${moveKeys[move]} ${move === "start" ? "run" : move}`);
}

/** The keys that matter now, the most useful first. */
export function hintsFor(
  { prompt, help, view, tab, file, query }: UiState,
  moves: readonly DirectMove[],
): string[] {
  if (prompt?.asks === "search") return ["Enter keep", "Esc clear", "↑↓ choose"];
  if (prompt?.asks === "title") return ["Enter next", "Esc back"];
  if (prompt?.asks === "description") return ["Enter add", "Esc back", "Ctrl-J new line"];
  if (prompt?.move === "cancel") return ["y cancel it", "any other key leaves it running"];
  if (prompt) return [`Enter ${prompt.move}`, "Esc back", "↑↓ scroll", "Ctrl-J new line"];
  if (help !== undefined) return ["Esc back", "↑↓ scroll"];
  if (view === "history") return ["Enter open", "Esc back", "↑↓ choose"];
  if (view === "list")
    return [...moveHints(moves), query ? "Esc clear search" : "/ search", "Enter open", "n add", "h history"];
  const own =
    tab !== "Changes" ? ["↑↓ scroll"] : file === undefined ? ["Enter diff"] : ["[ ] files", "↑↓ scroll"];
  return [...moveHints(moves), "Esc back", ...own, "←→ tabs"];
}
