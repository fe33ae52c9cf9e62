import { type columns, states } from "../../task/state/state.ts";
import type { ListQuery } from "./address.ts";
import type { BoardRow } from "./api.ts";
import { toneOfRow, wordsOfRow } from "./state-badge.tsx";

interface ListFilter {
  label: string;
  keeps(row: BoardRow): boolean;
}

const columnOf = ({ state }: BoardRow): (typeof columns)[number] => states[state.name].column;

/** By their names in the address. */
export const filters = new Map<string, ListFilter>([
  ["", { label: "All tasks", keeps: () => true }],
  ["running", { label: "Running", keeps: ({ state }) => state.name === "running" }],
  [
    "waiting",
    {
      label: "Waiting for a person",
      keeps: ({ state }) => states[state.name].conclusion === "action_required",
    },
  ],
  ["red", { label: "Red or failed", keeps: (row) => toneOfRow(row) === "bad" }],
  ["open", { label: "Not done", keeps: (row) => columnOf(row) !== "Done" }],
  ["ready", { label: "Ready", keeps: (row) => columnOf(row) === "Ready" }],
  ["own", { label: "On this machine", keeps: ({ synced }) => !synced }],
  ["synced", { label: "Synced from GitHub", keeps: ({ synced }) => Boolean(synced) }],
]);

/** Every word has to be found. `#12` is that number alone. */
export function rowsMatching(rows: readonly BoardRow[], { search, show }: ListQuery): BoardRow[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return rows.filter((row) => {
    const { task, number } = row;
    const text = [`#${number}`, task.title, task.description, task.branch, ...task.labels, wordsOfRow(row)]
      .join("\n")
      .toLowerCase();
    const has = (word: string): boolean =>
      /^#\d+$/.test(word) ? word === `#${number}` : text.includes(word);
    return (filters.get(show)?.keeps(row) ?? true) && words.every(has);
  });
}
