import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  printable
} from "./vibe-shared-text-printable.mjs";

// src/text/markdown.ts
var referenceStart = /(?:\b[\w.-]{1,40}\/[\w.-]{1,100})?#\d|(?<![a-z\d])(?:GH-\d|@[a-z\d])/;
var restOfWord = /(?:[\w@#/-]*[a-z\d])?/;
var codeSpan = /(?<!`)(?<ticks>`+)(?!`)(?<code>.*?[^`])\k<ticks>(?!`)/;
var address = /(?:(?:https?|ftp):\/\/|www\.)\S*/;
var riskyAddress = /[`<>[\]|\\@]|&#?\w+;|#\d|GH-\d|\/(?:issues|pull|discussions)\/\d/i;
var punctuation = /[`*~|\\]|_+|<(?!=?\s)|&(?=#?\w+;)|\](?=[(:]|$)|\[(?=!)/;
var token = new RegExp(
  [
    codeSpan.source,
    `(?<address>${address.source})`,
    `(?<reference>(?:${referenceStart.source})${restOfWord.source})`,
    punctuation.source
  ].join("|"),
  "gi"
);
var fencedBlock = /^( *)(`{3,}|~{3,})(?![`~]) *(?! )([\w+#.-]*)(?![\w+#.-])[^`\n]*\n(.*?)(?:^ *\2[`~]* *$|(?!.))/gms;
var activeLanguages = /^(?:mermaid|math|geojson|topojson|stl|suggestion)$/i;
function inlineText(text) {
  const line = normalised(text).replace(/\s+/g, " ").trim();
  return escapeLine(line, { isBlock: false, mayBeTable: true, hasTildes: /~.*~/.test(line) }).replace(/^(?:>|#+(?= |$)|\+(?= |$)|-(?=[ -]|$))/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2").replace(/ (#+)$/, " \\$1");
}
function blockText(text) {
  const source = normalised(text);
  const parts = [];
  let position = 0;
  for (const match of source.matchAll(fencedBlock)) {
    const [whole, indent = "", , language, code = ""] = match;
    const dedented = code.replace(new RegExp(`^ {0,${indent.length}}`, "gm"), "");
    parts.push(escapeProse(source.slice(position, match.index)), codeBlock(dedented, language));
    position = match.index + whole.length;
  }
  parts.push(escapeProse(source.slice(position)));
  return parts.filter(Boolean).join("\n\n");
}
function inlineCode(text, { inTable = false } = {}) {
  const line = normalised(text).replaceAll("\n", " ");
  if (!inTable) return span(line);
  return line.includes("\\|") ? spansAroundPipes(line) : span(line).replaceAll("|", "\\|");
}
function codeBlock(text, language = "") {
  const code = normalised(text).replace(/\n$/, "");
  const longest = (code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  const label = /^[\w+#.-]*$/.test(language) && !activeLanguages.test(language) ? language : "";
  return `${fence}${label}
${code}
${fence}`;
}
function table(header, rows) {
  const cell = (text) => text.replace(/\r?\n/g, " ").replace(/(?<!\\)\|/g, "\\|");
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}
function normalised(text) {
  return printable(text).replace(/`{32}(?=`)/g, "$& ");
}
function escapeProse(text) {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const surroundings = {
    isBlock: true,
    mayBeTable: lines.some((line) => /^[\s>|:-]+$/.test(line) && /[|:]/.test(line)),
    hasTildes: /~.*~/s.test(text)
  };
  const escaped = lines.map((line) => {
    const heading = /^ {0,3}#{1,6}\s+(.+)/.exec(line)?.[1];
    if (heading) return `
**${inlineText(heading)}**
`;
    if (/^ {0,3}(?:-+|=+)$/.test(line)) return `
${line}`;
    return escapeLine(line, surroundings);
  });
  return escaped.join("\n").replace(/\n{3,}/g, "\n\n").replace(/^\n+/, "").trimEnd();
}
function escapeLine(line, surroundings) {
  const pieces = [];
  let position = 0;
  for (const match of line.matchAll(token)) {
    const piece = escapeToken(match, surroundings);
    const touches = match.index === position && piece.startsWith("`") && pieces.at(-1)?.endsWith("`");
    pieces.push(touches ? " " : line.slice(position, match.index), piece);
    position = match.index + match[0].length;
  }
  return pieces.join("") + line.slice(position);
}
function escapeToken(match, { isBlock, mayBeTable, hasTildes }) {
  const [text] = match;
  const { code, address: address2, reference } = match.groups ?? {};
  const asCode = mayBeTable ? spansAroundPipes : span;
  if (code !== void 0) return asCode(code.replace(/^ (.*) $/, "$1"));
  if (reference) return span(reference);
  if (address2) {
    const [ending = ""] = /[.,;:?)]{0,3}$/.exec(address2) ?? [];
    return riskyAddress.test(address2) ? asCode(address2.slice(0, address2.length - ending.length)) + ending : text;
  }
  const around = `${match.input[match.index - 1] ?? ""}${match.input[match.index + text.length] ?? ""}`;
  if (text === "<") return "&lt;";
  if (text === "|" && isBlock) return text;
  if (text === "*" && (isBlock || around === "  ")) return text;
  if (text === "~" && !hasTildes) return text;
  if (text.startsWith("_") && /^[\p{L}\p{N}]{2}$/u.test(around)) return text;
  return text.replace(/./g, "\\$&");
}
function span(code) {
  if (code.trim() === "") return code;
  const runs = new Set(code.match(/`+/g));
  let ticks = "`";
  while (runs.has(ticks)) ticks += "`";
  const padding = /^`|`$|^ .* $/.test(code) ? " " : "";
  return `${ticks}${padding}${code}${padding}${ticks}`;
}
function spansAroundPipes(code) {
  return code.split("|").map((part) => part.replace(/\S(?:.*\S)?/, span)).join("\\|");
}

export {
  inlineText,
  blockText,
  inlineCode,
  codeBlock,
  table
};
