import { printable } from "./printable.ts";

// GitHub finds mentions and issue references after it has resolved backslashes and entities, so
// those cannot disarm them. It leaves code alone, so they become code spans.
const referenceStart = /(?:\b[\w.-]{1,40}\/[\w.-]{1,100})?#\d|(?<![a-z\d])(?:GH-\d|@[a-z\d])/;
// The span takes the whole word, since a part left behind could start a reference of its own.
const restOfWord = /(?:[\w@#/-]*[a-z\d])?/;
const codeSpan = /(?<!`)(?<ticks>`+)(?!`)(?<code>.*?[^`])\k<ticks>(?!`)/;
// An automatic link runs to the next space, and swallows any backtick or escape on its way.
const address = /(?:(?:https?|ftp):\/\/|www\.)\S*/;
const riskyAddress = /[`<>[\]|\\@]|&#?\w+;|#\d|GH-\d|\/(?:issues|pull|discussions)\/\d/i;
const punctuation = /[`*~|\\]|_+|<(?!=?\s)|&(?=#?\w+;)|\](?=[(:]|$)|\[(?=!)/;
const token = new RegExp(
  [
    codeSpan.source,
    `(?<address>${address.source})`,
    `(?<reference>(?:${referenceStart.source})${restOfWord.source})`,
    punctuation.source,
  ].join("|"),
  "gi",
);

// The look-aheads leave one way to match the first line, so that a failure is not tried again at each letter.
const fencedBlock =
  /^( *)(`{3,}|~{3,})(?![`~]) *(?! )([\w+#.-]*)(?![\w+#.-])[^`\n]*\n(.*?)(?:^ *\2[`~]* *$|(?!.))/gms;
/** GitHub draws or offers to commit these, where it shows any other language as code. */
const activeLanguages = /^(?:mermaid|math|geojson|topojson|stl|suggestion)$/i;

interface EscapeContext {
  /** Emphasis and tables are left to the author. */
  isBlock: boolean;
  /** A pipe would end a cell, even inside code. */
  mayBeTable: boolean;
  /** Two tildes anywhere can strike out what lies between them. */
  hasTildes: boolean;
}

/** Text on one line, safe in a heading, a list item or a table cell. */
export function inlineText(text: string): string {
  const line = normalised(text).replace(/\s+/g, " ").trim();
  return escapeLine(line, { isBlock: false, mayBeTable: true, hasTildes: /~.*~/.test(line) })
    .replace(/^(?:>|#+(?= |$)|\+(?= |$)|-(?=[ -]|$))/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2")
    .replace(/ (#+)$/, " \\$1");
}

/** Text that keeps its paragraphs, lists and code. Put a blank line before and after it. */
export function blockText(text: string): string {
  const source = normalised(text);
  const parts: string[] = [];
  let position = 0;
  for (const match of source.matchAll(fencedBlock)) {
    const [whole, indent = "", , language, code = ""] = match;
    const dedented = code.replace(new RegExp(`^ {0,${indent.length}}`, "gm"), "");
    // At the margin a fence ends any list or quote, so GitHub agrees with us on where the code is.
    parts.push(escapeProse(source.slice(position, match.index)), codeBlock(dedented, language));
    position = match.index + whole.length;
  }
  parts.push(escapeProse(source.slice(position)));
  return parts.filter(Boolean).join("\n\n");
}

export function inlineCode(text: string, { inTable = false }: { inTable?: boolean } = {}): string {
  const line = normalised(text).replaceAll("\n", " ");
  if (!inTable) return span(line);
  return line.includes("\\|") ? spansAroundPipes(line) : span(line).replaceAll("|", "\\|");
}

export function codeBlock(text: string, language = ""): string {
  const code = normalised(text).replace(/\n$/, "");
  const longest = (code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  const label = /^[\w+#.-]*$/.test(language) && !activeLanguages.test(language) ? language : "";
  return `${fence}${label}\n${code}\n${fence}`;
}

/** The cells are Markdown already: pass outside text through `inlineText` or `inlineCode`. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const cell = (text: string): string => text.replace(/\r?\n/g, " ").replace(/(?<!\\)\|/g, "\\|");
  return [header, header.map(() => "---"), ...rows]
    .map((row) => `| ${row.map(cell).join(" | ")} |`)
    .join("\n");
}

/** GitHub does not count very long runs of backticks, so they are broken up. */
function normalised(text: string): string {
  return printable(text).replace(/`{32}(?=`)/g, "$& ");
}

function escapeProse(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const surroundings = {
    isBlock: true,
    mayBeTable: lines.some((line) => /^[\s>|:-]+$/.test(line) && /[|:]/.test(line)),
    hasTildes: /~.*~/s.test(text),
  };
  const escaped = lines.map((line) => {
    // The author's headings would pass for sections of the document around them.
    const heading = /^ {0,3}#{1,6}\s+(.+)/.exec(line)?.[1];
    if (heading) return `\n**${inlineText(heading)}**\n`;
    if (/^ {0,3}(?:-+|=+)$/.test(line)) return `\n${line}`;
    return escapeLine(line, surroundings);
  });
  return escaped
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

function escapeLine(line: string, surroundings: EscapeContext): string {
  const pieces: string[] = [];
  let position = 0;
  for (const match of line.matchAll(token)) {
    const piece = escapeToken(match, surroundings);
    // Two code spans that touch would read as one longer run of backticks.
    const touches = match.index === position && piece.startsWith("`") && pieces.at(-1)?.endsWith("`");
    pieces.push(touches ? " " : line.slice(position, match.index), piece);
    position = match.index + match[0].length;
  }
  return pieces.join("") + line.slice(position);
}

function escapeToken(match: RegExpExecArray, { isBlock, mayBeTable, hasTildes }: EscapeContext): string {
  const [text] = match;
  const { code, address, reference } = match.groups ?? {};
  const asCode = mayBeTable ? spansAroundPipes : span;
  if (code !== undefined) return asCode(code.replace(/^ (.*) $/, "$1"));
  if (reference) return span(reference);
  if (address) {
    const [ending = ""] = /[.,;:?)]{0,3}$/.exec(address) ?? [];
    return riskyAddress.test(address)
      ? asCode(address.slice(0, address.length - ending.length)) + ending
      : text;
  }
  const around = `${match.input[match.index - 1] ?? ""}${match.input[match.index + text.length] ?? ""}`;
  if (text === "<") return "&lt;";
  if (text === "|" && isBlock) return text;
  if (text === "*" && (isBlock || around === "  ")) return text;
  if (text === "~" && !hasTildes) return text;
  if (text.startsWith("_") && /^[\p{L}\p{N}]{2}$/u.test(around)) return text;
  return text.replace(/./g, "\\$&");
}

function span(code: string): string {
  if (code.trim() === "") return code;
  const runs = new Set(code.match(/`+/g));
  let ticks = "`";
  while (runs.has(ticks)) ticks += "`";
  const padding = /^`|`$|^ .* $/.test(code) ? " " : "";
  return `${ticks}${padding}${code}${padding}${ticks}`;
}

/** Reads the same inside and outside a table, which an escaped pipe within the code would not. */
function spansAroundPipes(code: string): string {
  return code
    .split("|")
    .map((part) => part.replace(/\S(?:.*\S)?/, span))
    .join("\\|");
}
