import type { DirectMove } from "../../moves/offer.ts";
import { rowOfField } from "./field.ts";
import { hintsFor, questionOf } from "./footer.ts";
import type { KeyContext } from "./keys.ts";
import { fitted, type Line, prose, type Tone, wrapped } from "./lines.ts";
import type { ScreenSize } from "./screen.ts";
import type { Tab, UiState } from "./ui-state.ts";

/** Either `lines`, which wrap and scroll, or `rows`, of which one is chosen. */
export interface PaneContent {
  /** It stays in place. */
  head?: string;
  lines: Line[];
  /** What to keep in sight until the person scrolls. */
  focus?: Line | "end";
  rows?: string[];
  picks?: string[];
}

export interface ListItem {
  number: number;
  label: string;
  tone?: Tone;
  title: string;
  isSynced: boolean;
}

/** All that there is to show, before it is cut to the screen. */
export interface Scene {
  project: string;
  counts: string;
  /** A fault that lasts, such as a broken config. */
  problem?: string;
  list: { length: number; chosen: number; itemAt(index: number): ListItem | undefined };
  task?: { title: string; headline: Line; figures: string; moves: readonly DirectMove[] };
  pane: PaneContent;
}

export type PaneRow = Line & { isChosen?: boolean };

/** One screen as plain data. */
export interface Picture {
  size: ScreenSize;
  header: { left: string; right: string };
  problem: Line[];
  list: (ListItem & { isChosen: boolean })[];
  /** The rule above the pane. */
  rule?: { title: string; position: string };
  task?: { headline: Line; figures: string; tab: Tab };
  pane: { head?: string; rows: PaneRow[]; height: number };
  notice: Line[];
  prompt?: { question: string; field?: { text: string; column: number } };
  hints: { left: string[]; right: string };
}

export const smallest: ScreenSize = { columns: 30, rows: 10 };
const taskHeadRows = 3;
const leastPreviewRows = 8;

function windowTop(chosen: number, length: number, height: number): number {
  return Math.max(0, Math.min(chosen - Math.floor(height / 2), length - height));
}

function atMost(count: number, rows: Line[]): Line[] {
  if (rows.length <= count) return rows;
  // An error ends with its fix.
  return count > 2 ? [...rows.slice(0, count - 2), { text: "…" }, ...rows.slice(-1)] : rows.slice(0, count);
}

export function pictureOf(
  state: UiState,
  scene: Scene,
  size: ScreenSize,
): { picture: Picture; listTop: number } & Pick<KeyContext, "listHeight" | "pane"> {
  const { columns } = size;
  const { prompt, notice: told } = state;
  const maxMessageRows = Math.max(1, Math.floor(size.rows / 6));
  const problem = atMost(maxMessageRows, wrapped(prose(scene.problem, "", "bad"), columns));
  const notice = atMost(
    maxMessageRows,
    wrapped(prose(told?.text, "", told?.isError ? "bad" : "warning"), columns),
  );
  const hasField = prompt && !(prompt.asks === "move" && prompt.move === "cancel");
  const room = size.rows - 2 - problem.length - notice.length - (hasField ? 2 : prompt ? 1 : 0);

  const view = state.help === undefined ? state.view : "help";
  const { length, chosen } = scene.list;
  const share = Math.min(length, Math.max(3, Math.floor(room * 0.4)));
  const isListAlone = view === "list" && length > 0 && room - share < leastPreviewRows;
  const listHeight = view !== "list" ? 0 : isListAlone ? room : share;
  const listTop = windowTop(chosen, length, listHeight);
  const list = Array.from({ length: listHeight }, (_, row) => listTop + row).flatMap((index) => {
    const item = scene.list.itemAt(index);
    return item ? { ...item, isChosen: index === chosen } : [];
  });

  const opened = (view === "list" && !isListAlone) || view === "task" ? scene.task : undefined;
  // On a very low screen, what is to be read comes before the headline and the tabs.
  const task = room >= taskHeadRows + 3 ? opened : undefined;
  const title = view === "help" ? "Keys" : view === "history" ? "History" : opened?.title;
  const head = isListAlone ? undefined : scene.pane.head;
  const taken = list.length + (title ? 1 : 0) + (task ? taskHeadRows : 0) + (head ? 1 : 0);
  const height = Math.max(0, room - taken);
  const { rows, top, total } = cutPane(scene.pane, state, columns, isListAlone ? 0 : height);
  const position = total > height ? `${top + 1}-${top + rows.length} of ${total}` : "";
  const search = state.query && `/${state.query} · `;
  const place = view === "list" && length > 0 ? `${search}${chosen + 1} of ${length} · ` : search;

  const picture: Picture = {
    size,
    header: { left: scene.project, right: place + scene.counts },
    problem,
    list,
    rule: title ? { title, position } : undefined,
    task: task && { headline: task.headline, figures: task.figures, tab: state.tab },
    pane: { head, rows, height },
    notice,
    prompt: prompt && {
      question: questionOf(prompt),
      field: hasField ? rowOfField(prompt.field, columns - 2) : undefined,
    },
    hints: {
      left: hintsFor(state, scene.task?.moves ?? []),
      right: prompt || view === "help" ? "" : "? keys  q quit",
    },
  };
  return { picture, listTop, listHeight, pane: { top, maxTop: Math.max(0, total - height), height } };
}

function cutPane(
  { lines, focus, rows }: PaneContent,
  state: UiState,
  width: number,
  height: number,
): { rows: PaneRow[]; top: number; total: number } {
  if (rows) {
    const cursor = state.view === "list" ? -1 : Math.min(state.cursor, rows.length - 1);
    const top = windowTop(cursor, rows.length, height);
    const shown = rows
      .slice(top, top + height)
      .map((text, row) => ({ text: fitted(text, width), isChosen: top + row === cursor }));
    return { rows: shown, top, total: rows.length };
  }
  const all = wrapped(lines, width);
  const focusRow =
    focus === "end" ? all.length : focus ? wrapped(lines.slice(0, lines.indexOf(focus)), width).length : 0;
  const wanted = state.help ?? state.top ?? windowTop(focusRow, all.length, height);
  const top = Math.max(0, Math.min(wanted, all.length - height));
  return { rows: all.slice(top, top + height), top, total: all.length };
}
