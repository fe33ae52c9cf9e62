import { printable } from "../../text/printable.ts";
import { graphemesOf, widthOf } from "./lines.ts";
import type { Keystroke } from "./read-keys.ts";

/** Text that is being typed, on either side of the cursor. */
export interface TextField {
  before: string;
  after: string;
}

export const emptyField: TextField = { before: "", after: "" };

/** More than any row shows, so that a long paste is not gone through at every key. */
const nearby = 2000;

export function textIn({ before, after }: TextField): string {
  return before + after;
}

export function edited(field: TextField, { name, text }: Keystroke, isOneLine: boolean): TextField {
  const { before, after } = field;
  if (text !== undefined) {
    const typed = printable(text);
    return { before: before + (isOneLine ? typed.replace(/[\n\t]+/g, " ") : typed), after };
  }
  const previous = graphemesOf(before.slice(-nearby)).at(-1) ?? "";
  const [next = ""] = graphemesOf(after.slice(0, nearby));
  const shorter = before.slice(0, before.length - previous.length);
  switch (name) {
    case "backspace":
      return { before: shorter, after };
    case "delete":
    case "ctrl-d":
      return { before, after: after.slice(next.length) };
    case "left":
      return { before: shorter, after: previous + after };
    case "right":
      return { before: before + next, after: after.slice(next.length) };
    case "home":
    case "ctrl-a":
      return { before: "", after: before + after };
    case "end":
    case "ctrl-e":
      return { before: before + after, after: "" };
    case "ctrl-u":
      return { before: "", after };
    case "ctrl-k":
      return { before, after: "" };
    case "ctrl-w":
    case "alt-backspace":
      return { before: before.slice(0, before.trimEnd().search(/(?<!\S)\S*$/)), after };
    default:
      return field;
  }
}

/** The one row that is shown of a field, and the cursor's column in it. */
export function rowOfField({ before, after }: TextField, width: number): { text: string; column: number } {
  const flat = (text: string): string => text.replaceAll("\n", "↵").replaceAll("\t", " ");
  let shown = "";
  let column = 0;
  for (const grapheme of graphemesOf(flat(before.slice(-nearby))).reverse()) {
    if (column + widthOf(grapheme) > width - 3) {
      shown = `…${shown}`;
      column += 1;
      break;
    }
    shown = grapheme + shown;
    column += widthOf(grapheme);
  }
  return { text: shown + flat(after.slice(0, nearby)), column };
}
