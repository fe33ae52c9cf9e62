import stringWidth from "string-width";
import { printable } from "../../text/printable.ts";

export type Tone = "heading" | "good" | "bad" | "warning" | "busy" | "quiet";

/** Text from anywhere. `wrapped` and `fitted` make it safe to draw. */
export interface Line {
  text: string;
  tone?: Tone;
  /** Stands before the first row, and its width before the others. */
  lead?: string;
  /** Broken at the edge and not at a space, so that every space shows. */
  isCode?: boolean;
}

export const blank: Line = { text: "" };

const graphemes = new Intl.Segmenter();
const ascii = /^[ -~]*$/;
const widths = new Map<string, number>();
/** No row holds more code units for each column, unless its text is a heap of combining marks. */
const maxUnitsPerColumn = 12;

export function graphemesOf(text: string): string[] {
  return ascii.test(text) ? [...text] : Array.from(graphemes.segment(text), ({ segment }) => segment);
}

export function widthOf(text: string): number {
  return ascii.test(text) ? text.length : graphemesOf(text).reduce((sum, one) => sum + cellsOf(one), 0);
}

function cellsOf(grapheme: string): number {
  const width = widths.get(grapheme) ?? stringWidth(grapheme);
  widths.set(grapheme, width);
  return width;
}

/** How many code units at the start of `text` fit into `width` columns. */
function fitting(text: string, width: number): number {
  if (ascii.test(text.slice(0, width + 1))) return Math.min(width, text.length);
  const start = text.slice(0, width * maxUnitsPerColumn);
  let used = 0;
  for (const { segment, index } of graphemes.segment(start)) {
    used += cellsOf(segment);
    if (used > width) return index;
  }
  return start.length;
}

function drawable(text: string): string {
  return ascii.test(text) ? text : printable(text).replaceAll("\t", "    ");
}

/** One row of exactly `width` columns. */
export function fitted(text: string, width: number): string {
  if (width <= 0) return "";
  const flat = drawable(text).replaceAll("\n", " ");
  const kept = fitting(flat, width) === flat.length ? flat : `${flat.slice(0, fitting(flat, width - 1))}…`;
  return kept + " ".repeat(Math.max(0, width - widthOf(kept)));
}

const wrappings = new WeakMap<Line, { width: number; rows: Line[] }>();

/** Rows of at most `width` columns. */
export function wrapped(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) => {
    const known = wrappings.get(line);
    const rows = known?.width === width ? known.rows : rowsOfLine(line, width);
    wrappings.set(line, { width, rows });
    return rows;
  });
}

function rowsOfLine({ text, tone, lead = "", isCode }: Line, width: number): Line[] {
  const indent = Math.min(widthOf(drawable(lead)), Math.floor(width / 2));
  const room = Math.max(2, width - indent);
  const rows: string[] = [];
  for (let rest of drawable(text).split("\n")) {
    for (let end = fitting(rest, room); end > 0 && end < rest.length; end = fitting(rest, room)) {
      const space = isCode ? -1 : rest.slice(0, end + 1).lastIndexOf(" ");
      const atSpace = space > end / 3;
      rows.push(rest.slice(0, atSpace ? space : end));
      rest = rest.slice(atSpace ? space + 1 : end);
    }
    rows.push(rest);
  }
  return rows.map((row, at) => ({ text: fitted(at === 0 ? lead : "", indent) + row, tone }));
}

/** A heading and its lines, or nothing if there are none. */
export function titled(heading: string, lines: readonly Line[], tone: Tone = "heading"): Line[] {
  return lines.length > 0 ? [{ text: heading, tone }, ...lines] : [];
}

/** The parts that are not empty, with a blank line between them. */
export function paragraphs(...parts: (readonly Line[] | false | undefined)[]): Line[] {
  return parts.flatMap((part) => (part && part.length > 0 ? [blank, ...part] : [])).slice(1);
}

export function prose(text: string | null | undefined, lead = "", tone?: Tone): Line[] {
  return text?.trim() ? [{ text: text.trimEnd(), lead, tone }] : [];
}

export function bulleted(items: readonly string[], lead = "  - "): Line[] {
  return items.map((text) => ({ text, lead }));
}

/** Cells in columns, each as wide as its widest. The last is left as it is. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widest = rows.reduce<number[]>(
    (known, row) => row.map((cell, at) => Math.max(widthOf(drawable(cell)), known[at] ?? 0)),
    [],
  );
  return rows.map((row) =>
    row
      .flatMap((cell, at) => (at === row.length - 1 ? cell : widest[at] ? fitted(cell, widest[at]) : []))
      .join("  "),
  );
}
