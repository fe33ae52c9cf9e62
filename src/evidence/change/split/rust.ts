import { commentsBlanked, rustSyntax, structureOf } from "../syntax.ts";
import { compareSegments, exchangePart, keyCounter, type SourceSegment } from "./segments.ts";
import type { FileSplit, SplitInput } from "./split.ts";

const attributes = /^(?:\s*#\[(?:[^[\]]|\[[^\]]*\])*\])*\s*/;
const testAttribute =
  /#\[\s*(?:cfg\(\s*(?:all\((?:[^()]*,)?\s*)?(?:doc)?test\s*[,)]|(?:\w+::)*(?:test|rstest|test_case|quickcheck|proptest|wasm_bindgen_test)\s*[\](])/;
const qualifiers =
  /^(?:pub(?:\([^)]*\))?\s+|(?:unsafe|async|default)\s+|const\s+(?=fn|unsafe)|extern\s+"+\s+)*/;
/** What opens a module before its first item: comments, and attributes of the module itself. */
const preamble = /^(?:\s*#!\[(?:[^[\]]|\[[^\]]*\])*\][^\S\n]*\n?)*/;

/** Test modules, test functions and the examples of an item that both sides have are tests. */
export function splitRust(input: SplitInput): FileSplit {
  const { texts } = input;
  const segments = { base: rustSegments(texts.base), head: rustSegments(texts.head) };
  const oldDocs = new Map(
    segments.base.filter(({ key }) => key.endsWith(" docs")).map((docs) => [docs.key, docs]),
  );
  for (const docs of texts.base && texts.head ? segments.head : []) {
    const old = oldDocs.get(docs.key);
    if (old && examplesOf(old.text) !== examplesOf(docs.text)) [old.part, docs.part] = ["tests", "tests"];
  }
  const compared = compareSegments(input, segments, "code");
  return {
    ...compared,
    // A file comes and goes with the `mod` line that names it, and that is code.
    parts: texts.base && texts.head ? compared.parts : [...new Set(["code" as const, ...compared.parts])],
    mix: ({ code, tests }) =>
      texts[code] ? exchangePart(segments[code], segments[tests], "tests") : undefined,
  };
}

function examplesOf(docs: string): string {
  const blocks = docs.replace(/^[ \t]*\/\/[/!] ?|\r/gm, "").match(/^\s*```[\s\S]*?^\s*```/gm) ?? [];
  return blocks.filter((block) => !/^\s*```(?:text|toml|json|sh|bash|console|none)/.test(block)).join("");
}

function rustSegments(text: string): SourceSegment[] {
  const structure = structureOf(text, rustSyntax);
  const uncommented = commentsBlanked(text, rustSyntax);
  const segments: SourceSegment[] = [];
  const unique = keyCounter();

  /** Gives the doc comment a segment of its own, even an empty one. */
  const pushCode = (
    key: string,
    scope: string,
    from: number,
    to: number,
    docs: RegExp,
    docsEnd: number,
  ): void => {
    const found = docs.exec(text.slice(from, docsEnd));
    const start = from + (found?.index ?? 0);
    const end = start + (found?.[0].length ?? 0);
    segments.push(
      { key: `${key} lead`, scope, part: "code", text: text.slice(from, start) },
      { key: `${key} docs`, scope, part: "code", text: text.slice(start, end) },
      { key, scope, part: "code", text: text.slice(end, to) },
    );
  };

  const readBlock = (scope: string, from: number, to: number): number => {
    const firstItem = from + structure.slice(from, to).search(/\S|$/);
    const innerDocs = /^[\s\S]*(?:^[ \t]*\/\/!.*\r?\n|\/\*![\s\S]*?\*\/)/m.exec(text.slice(from, firstItem));
    const innerAttributes = preamble.exec(structure.slice(from, to))?.[0] ?? "";
    let at = from + Math.max(innerDocs?.[0].length ?? 0, innerAttributes.length);
    const gap = text.slice(at, at + structure.slice(at, to).search(/\S|$/));
    at += /^(?:\s*\/\/!.*\r?\n)*/.exec(gap)?.[0].length ?? 0;
    pushCode(`${scope}/`, scope, from, at, /(?:^[ \t]*\/\/!.*\r?\n)+/m, at);

    for (;;) {
      const lead = attributes.exec(structure.slice(at, to))?.[0] ?? "";
      const start = at + lead.length;
      if (start >= to) return at;
      const { end, body } = itemEnd(structure, start, to);
      const header = uncommented
        .slice(start, body ?? end)
        .replace(qualifiers, "")
        .replace(/\s+/g, " ")
        .trim();
      const named = /^(?:fn|mod|struct|enum|trait|type|const|static|macro_rules!) ?\w+/.exec(header)?.[0];
      const name = `${scope}/${named ?? header}${/not\(test\)/.test(lead) ? " outside tests" : ""}`;
      const isTest =
        testAttribute.test(lead) ||
        /^mod tests? ?;/.test(uncommented.slice(start, end)) ||
        (/^(?!macro_rules)[\w:]+!/.test(header) && testAttribute.test(structure.slice(start, end))) ||
        (body !== undefined && /^\{\s*#!\[cfg\(test\)\]/.test(structure.slice(body, end)));
      const outerDocs = /(?:^[ \t]*\/\/\/.*\r?\n)+/m;
      if (isTest) {
        // A type may have any number of `impl` blocks, so those do not clash with the code's.
        const key = unique(/^impl\b/.test(header) ? `${name} for tests` : name);
        segments.push({ key, scope, part: "tests", text: text.slice(at, end) });
      } else if (body !== undefined && /^(?:mod|impl|trait)\b/.test(header)) {
        const key = unique(name);
        const inside = lineEnd(structure, body + 1);
        pushCode(`${key} start`, scope, at, inside, outerDocs, start);
        const rest = readBlock(key, inside, structure.lastIndexOf("}", end - 1));
        segments.push({ key, scope, part: "code", text: text.slice(rest, end) });
      } else {
        pushCode(unique(name), scope, at, end, outerDocs, start);
      }
      at = end;
    }
  };

  const rest = readBlock("", 0, text.length);
  return [...segments, { key: "end", scope: "", part: "code", text: text.slice(rest) }];
}

/** `body` is the item's opening brace, if a closing one ends it. */
function itemEnd(structure: string, start: number, limit: number): { end: number; body?: number } {
  const needsSemicolon = /^(?:use|const|static|type)\b/.test(
    structure.slice(start, start + 80).replace(qualifiers, ""),
  );
  let [depth, body] = [0, start];
  for (let at = start; at < limit; at++) {
    const character = structure.charAt(at);
    if ("([{".includes(character) && depth++ === 0) body = at;
    if (")]}".includes(character)) depth--;
    if (depth > 0) continue;
    if (character === ";") return { end: Math.min(lineEnd(structure, at + 1), limit) };
    if (character === "}" && !needsSemicolon && body > start) {
      return { end: Math.min(lineEnd(structure, at + 1), limit), body };
    }
  }
  return { end: limit };
}

/** Past the line's end, if only spaces or a line comment follow. */
function lineEnd(structure: string, at: number): number {
  const rest = /[^\S\n]*(?:\n|$)/y;
  rest.lastIndex = at;
  return rest.test(structure) ? rest.lastIndex : at;
}
