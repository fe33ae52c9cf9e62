import type { DirectMove } from "../../moves/offer.ts";
import { edited, emptyField, textIn } from "./field.ts";
import type { Keystroke } from "./read-keys.ts";
import { type InputPrompt, type MoveOrder, moveKeys, type Tab, tabs, type UiState } from "./ui-state.ts";

/** What is on the screen when a key is pressed. */
export interface KeyContext {
  /** The names of the tasks that match the search, in the list's order. */
  tasks: readonly string[];
  listHeight: number;
  task?: { name: string; version: string; moves: readonly DirectMove[]; whyNoMove: string };
  pane: { top: number; maxTop: number; height: number };
  /** What the cursor can rest on: the paths of files, or the names of the history's tasks. */
  picks: readonly string[];
}

export type KeyEffect =
  | { does: "quit" | "suspend" | "redraw" }
  | { does: "add"; title: string; description: string }
  | { does: "move"; order: MoveOrder };

export interface KeyOutcome {
  state: UiState;
  effect?: KeyEffect;
}

const alwaysDo = new Map<string, KeyEffect>([
  ["ctrl-c", { does: "quit" }],
  ["ctrl-z", { does: "suspend" }],
  ["ctrl-l", { does: "redraw" }],
]);
const paneAtRest = { top: undefined, cursor: 0, file: undefined };

export function afterKey(earlier: UiState, key: Keystroke, context: KeyContext): KeyOutcome {
  const effect = alwaysDo.get(key.name);
  if (effect) return { state: earlier, effect };
  const state = { ...earlier, notice: undefined };
  if (state.prompt) return inPrompt(state, state.prompt, key, context);
  if (state.help !== undefined) return { state: inHelp(state, key.name, context) };
  if (key.name === "q") return { state, effect: { does: "quit" } };
  if (key.name === "?") return { state: { ...state, help: 0 } };
  if (state.view === "history") return { state: inHistory(state, key.name, context) };
  // From here on the choice stays with this task, however the list is reordered.
  const pinned = { ...state, chosen: context.task?.name };
  return moveOf(pinned, key.name, context) ?? { state: amongTasks(pinned, key.name, context) };
}

/** How many rows a key moves by. */
function distanceOf(name: string, page: number): number | undefined {
  const distances: [names: string[], rows: number][] = [
    [["up", "k"], -1],
    [["down", "j"], 1],
    [["pageup", "b"], -page],
    [["pagedown", " "], page],
    [["home", "g"], -Infinity],
    [["end", "G"], Infinity],
  ];
  return distances.find(([names]) => names.includes(name))?.[1];
}

function within(index: number, last: number): number {
  return Math.max(0, Math.min(index, last));
}

function scrolled(state: UiState, name: string, { pane }: KeyContext): UiState {
  const distance = distanceOf(name, Math.max(1, pane.height - 1));
  if (distance === undefined) return state;
  const top = within(pane.top + distance, pane.maxTop);
  if (state.help !== undefined) return { ...state, help: top };
  return { ...state, top: state.tab === "Activity" && top === pane.maxTop ? undefined : top };
}

function withCursorMoved(state: UiState, name: string, { pane, picks }: KeyContext): UiState {
  const distance = distanceOf(name, pane.height);
  return distance === undefined
    ? state
    : { ...state, cursor: within(state.cursor + distance, picks.length - 1) };
}

function withChoiceMoved(state: UiState, name: string, { tasks, task, listHeight }: KeyContext): UiState {
  const distance = distanceOf(name, listHeight);
  if (distance === undefined || !task) return state;
  const chosen = tasks[within(tasks.indexOf(task.name) + distance, tasks.length - 1)];
  return { ...state, ...paneAtRest, chosen };
}

function inHelp(state: UiState, name: string, context: KeyContext): UiState {
  return ["escape", "?", "q", "enter"].includes(name)
    ? { ...state, help: undefined }
    : scrolled(state, name, context);
}

function inHistory(state: UiState, name: string, context: KeyContext): UiState {
  if (name === "escape" || name === "h") return { ...state, ...paneAtRest, view: "list" };
  const chosen = context.picks[state.cursor];
  if (name === "enter" && chosen)
    return { ...state, ...paneAtRest, view: "task", tab: "Runs", query: "", chosen };
  return withCursorMoved(state, name, context);
}

function tabFor(name: string, current: Tab): Tab | undefined {
  if (/^[1-9]$/.test(name)) return tabs[Number(name) - 1];
  const step = ["tab", "right"].includes(name) ? 1 : ["shift-tab", "left"].includes(name) ? -1 : 0;
  return step === 0 ? undefined : tabs.at((tabs.indexOf(current) + step) % tabs.length);
}

function amongTasks(state: UiState, name: string, context: KeyContext): UiState {
  if (name === "h") return { ...state, ...paneAtRest, view: "history" };
  if (name === "n") return { ...state, prompt: { asks: "title", field: emptyField } };
  if (name === "/") {
    const field = { before: state.query, after: "" };
    return { ...state, ...paneAtRest, view: "list", prompt: { asks: "search", field } };
  }
  const tab = tabFor(name, state.tab);
  if (tab) return { ...state, ...paneAtRest, tab };
  if (state.view === "list") {
    if (name === "escape") return { ...state, query: "" };
    if (name === "enter") return context.task ? { ...state, view: "task" } : state;
    return withChoiceMoved(state, name, context);
  }
  if (state.file !== undefined) return inDiff(state, name, context);
  if (name === "escape") return { ...state, ...paneAtRest, view: "list" };
  if (state.tab !== "Changes" || context.picks.length === 0) return scrolled(state, name, context);
  if (name === "enter") return { ...state, top: 0, file: context.picks[state.cursor] };
  return withCursorMoved(state, name, context);
}

function inDiff(state: UiState, name: string, context: KeyContext): UiState {
  if (name === "escape") return { ...state, top: undefined, file: undefined };
  if (name !== "[" && name !== "]") return scrolled(state, name, context);
  const cursor = within(state.cursor + (name === "]" ? 1 : -1), context.picks.length - 1);
  return { ...state, top: 0, cursor, file: context.picks[cursor] };
}

function moveOf(state: UiState, name: string, { task }: KeyContext): KeyOutcome | undefined {
  if (!task || !Object.values(moveKeys).includes(name)) return undefined;
  const move = task.moves.find((offered) => moveKeys[offered] === name);
  if (!move) return { state: { ...state, notice: { text: task.whyNoMove } } };
  const chosen = { move, task: task.name, version: task.version };
  if (move === "start" || move === "resume")
    return { state, effect: { does: "move", order: { ...chosen, text: "" } } };
  const before = state.refused?.task === task.name && state.refused.move === move ? state.refused.text : "";
  const prompt = { asks: "move", ...chosen, field: { before, after: "" } } as const;
  if (move === "cancel") return { state: { ...state, prompt } };
  // The summary leads with what is to be approved or answered.
  const summary = {
    ...paneAtRest,
    tab: "Summary",
    top: state.tab === "Summary" ? state.top : undefined,
  } as const;
  return { state: { ...state, ...summary, view: "task", prompt } };
}

function inPrompt(state: UiState, prompt: InputPrompt, key: Keystroke, context: KeyContext): KeyOutcome {
  const closed = { ...state, prompt: undefined };
  if (prompt.asks === "move" && prompt.move === "cancel")
    return key.name === "y" ? submitted(closed, prompt) : { state: closed };
  if (key.name === "escape") return { state: prompt.asks === "search" ? { ...closed, query: "" } : closed };
  if (key.name === "enter") return submitted(closed, prompt);
  if (["up", "down", "pageup", "pagedown"].includes(key.name))
    return { state: (prompt.asks === "search" ? withChoiceMoved : scrolled)(state, key.name, context) };
  const field = edited(prompt.field, key, prompt.asks === "search" || prompt.asks === "title");
  const search = prompt.asks === "search" && { query: textIn(field), chosen: undefined };
  return { state: { ...state, ...search, prompt: { ...prompt, field } } };
}

function submitted(state: UiState, prompt: InputPrompt): KeyOutcome {
  const text = textIn(prompt.field).trim();
  const refused = (why: string): KeyOutcome => ({
    state: { ...state, prompt, notice: { text: why, isError: true } },
  });
  switch (prompt.asks) {
    case "search":
      return { state };
    case "title":
      if (!text) return refused("Say in one line what is to be done.");
      return { state: { ...state, prompt: { asks: "description", title: text, field: emptyField } } };
    case "description":
      return { state, effect: { does: "add", title: prompt.title, description: text } };
    case "move": {
      const { move, task, version } = prompt;
      if (!text && (move === "reject" || move === "fix")) return refused("Say what has to change.");
      if (!text && move === "answer") return refused("Say what you have decided.");
      return {
        state: { ...state, refused: undefined },
        effect: { does: "move", order: { move, task, version, text } },
      };
    }
  }
}
