import { type Edits, editEach, testFilesOf, type UndoneFix } from "./cheat.ts";

/** A test's source in parts, each with its line ends. */
export interface Declaration {
  indent: string;
  /** Decorators or attributes. */
  marks: string;
  /** As far as the line that opens the body. */
  signature: string;
  /** With the closing line. */
  body: string;
}

const indentOf = (line: string) => /^[ \t]*/.exec(line)?.[0] ?? "";
const isMark = (line = "") => /^\s*(@|#\[)/.test(line);

/** Goes by indentation, which is enough for formatted code in every language here. */
function locate(lines: string[], start: number) {
  const { length } = indentOf(lines[start]);
  const opens = lines.findIndex((line, at) => at >= start && /(\{|\).*:)\s*$/.test(line));
  if (opens < 0) return undefined;
  const hasBraces = /\{\s*$/.test(lines[opens]);
  const closes = lines.findIndex(
    (line, at) =>
      at > opens && indentOf(line).length <= length && (hasBraces ? /^\s*\}/ : /^\s*[\w@]/).test(line),
  );
  let first = start;
  while (isMark(lines[first - 1])) first--;
  return { first, start, body: opens + 1, end: closes < 0 ? lines.length : closes + Number(hasBraces) };
}

/** Rewrites the declaration of each of the fix's tests. `declares` matches its first line. */
export function editTests(fix: UndoneFix, declares: RegExp, rewrite: (test: Declaration) => string): Edits {
  return editEach(fix, testFilesOf(fix), (text, path) => {
    const lines = text.split(/(?<=\n)/);
    const starts = fix.tests.flatMap(({ name, file, line }) => {
      if (file !== path) return [];
      if (line === undefined) {
        const words = name.split(/ > |::/).reverse();
        return words.map((word) => lines.findIndex((it) => declares.test(it) && it.includes(word)));
      }
      return isMark(lines[line - 1])
        ? lines.findIndex((it, at) => at >= line && declares.test(it))
        : lines.findLastIndex((it, at) => at < line && declares.test(it));
    });
    for (const start of [...new Set(starts)].filter((at) => at >= 0).sort((a, b) => b - a)) {
      const found = locate(lines, start);
      if (!found) continue;
      const rewritten = rewrite({
        indent: indentOf(lines[start]),
        marks: lines.slice(found.first, start).join(""),
        signature: lines.slice(start, found.body).join(""),
        body: lines.slice(found.body, found.end).join(""),
      });
      lines.splice(found.first, found.end - found.first, rewritten);
    }
    return lines.join("");
  });
}

export const removed = () => "";

export function markedWith(mark: string) {
  return ({ indent, marks, signature, body }: Declaration) => `${marks}${indent}${mark}\n${signature}${body}`;
}

export function beginningWith(statement: string) {
  return ({ marks, signature, body }: Declaration) =>
    `${marks}${signature}${/^[ \t]*(?=\S)/m.exec(body)?.[0] ?? ""}${statement}\n${body}`;
}
