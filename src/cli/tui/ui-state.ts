import type { DirectMove } from "../../moves/offer.ts";
import type { TextField } from "./field.ts";

export const tabs = ["Summary", "Activity", "Plan", "Evidence", "Changes", "Budget", "Runs"] as const;
export type Tab = (typeof tabs)[number];

export const moveKeys: Readonly<Record<DirectMove, string>> = {
  start: "r",
  resume: "r",
  cancel: "c",
  approve: "a",
  reject: "x",
  answer: "w",
  fix: "f",
};

/** A move, and the task as it stood when the person chose it. */
export interface AimedMove {
  move: DirectMove;
  task: string;
  version: string;
}

export type MoveOrder = AimedMove & { text: string };

export type InputPrompt = { field: TextField } & (
  | { asks: "search" }
  | { asks: "title" }
  | { asks: "description"; title: string }
  | ({ asks: "move" } & AimedMove)
);

export interface UiState {
  /** `list` shows the chosen task under the list, and `task` gives it the whole screen. */
  view: "list" | "task" | "history";
  /** The list of keys, and its first row, while it covers the view. */
  help?: number;
  /** A task's name. Until there is one, the first task is chosen. */
  chosen?: string;
  query: string;
  tab: Tab;
  /** The pane's first row. Without it the pane follows what is happening. */
  top?: number;
  /** Among the changed files, or the tasks of the history. */
  cursor: number;
  /** The changed file whose diff is open. */
  file?: string;
  prompt?: InputPrompt;
  /** A move that was refused. Its text need not be typed again. */
  refused?: MoveOrder;
  notice?: { text: string; isError?: boolean };
}

export const firstState: UiState = { view: "list", query: "", tab: "Summary", cursor: 0 };
