import { posix } from "node:path";
import { lineAt } from "../../text/lines.ts";
import type { DeclaredTest } from "./change.ts";
import type { ClassifiedFile } from "./classify.ts";
import { wordsOf } from "./code-names.ts";
import { linesOf, newLines, oldLines } from "./hunks.ts";
import { sourceOf } from "./source-text.ts";
import { structureOf, syntaxOf } from "./syntax.ts";

/** Only forms that are surely a test, with its plain name. They are matched where strings are blanked out. */
const declarations: [extension: RegExp, declaration: RegExp][] = [
  [/^\.[cm]?[jt]sx?$/, /^[ \t]*(?:it|test)\(\s*"(?<name>"+)"\s*,/dgm],
  [/^\.py$/, /^(?=def|async)(?<!fixture.*\n(?:[ )].*\n)*)(?:async )?def (?<name>test_\w+)\(/dgm],
  [
    /^\.py$/,
    /^(?= {4}(?:async )?def test_)(?<=^class .*Test.*\n(?:(?: .*)?\n)*)(?<!fixture.*\n) +(?:async )?def (?<name>\w+)/dgm,
  ],
  [/^\.go$/, /^func (?<name>Test(?![a-z])\w*)\(\w+ \*testing\.T\)/dgm],
  [/^\.rs$/, /#\[(?:\w+::)?test\](?:\s*#\[[^\]]*\])*\s*(?:async )?fn (?<name>\w+)/dg],
];

function declaredIn(path: string, text: string): { name: string; line: number }[] {
  const syntax = syntaxOf(path);
  if (!syntax) return [];
  const structure = structureOf(text, syntax).replaceAll("\r", " ");
  const places = declarations
    .filter(([extension]) => extension.test(posix.extname(path)))
    .flatMap(([, declaration]) => [...structure.matchAll(declaration)])
    .flatMap(({ indices }) => (indices?.groups?.name ? [indices.groups.name] : []))
    .sort(([a], [b]) => a - b);
  return places.flatMap(([start, end]) => {
    const name = text.slice(start, end);
    return /\\|\$\{/.test(name) ? [] : { name, line: lineAt(text, start) };
  });
}

/** The tests that a change adds to a file, by its text alone. */
export function addedTestsIn({ base, head, file: { path, parts, hunks } }: ClassifiedFile): DeclaredTest[] {
  if (!parts.includes("tests")) return [];
  const [before, after] = [declaredIn(path, base?.text ?? ""), declaredIn(path, head?.text ?? "")];
  const countIn = (tests: typeof after, name: string): number =>
    tests.filter((it) => it.name === name).length;
  return after.flatMap(({ name, line }, at): DeclaredTest[] => {
    const isAdded = hunks.some(({ start, count }) => start <= line && line < start + count);
    if (!isAdded || countIn(after, name) <= countIn(before, name)) return [];
    const [previous = 0, next = Infinity] =
      countIn(after, name) > 1 ? [after[at - 1]?.line, after[at + 1]?.line] : [];
    return [{ name, file: path, line, between: [previous, next] }];
  });
}

/** The words that tests lose from their outermost declarations. In a test program, those name its cases. */
export function removedCaseNames(files: readonly ClassifiedFile[]): Set<string> {
  const tests = files.filter(({ file }) => file.parts.includes("tests"));
  const declared = tests.flatMap((changed) => {
    const lines = linesOf(sourceOf(changed).before);
    const removed = changed.file.hunks.flatMap((hunk) => oldLines(lines, hunk));
    return removed.flatMap((line) => wordsOf(/^\w[^"'=]*\([^"'=]*/.exec(line.slice(0, 500))?.[0] ?? ""));
  });
  const kept = new Set(declared.length > 0 ? tests.flatMap((it) => wordsOf(sourceOf(it).after)) : []);
  return new Set(declared.filter((name) => !kept.has(name)));
}

/** A match costs one more run and is no concern, so it may be generous. */
const patch =
  /^\s*(?!self\.|this\.)[\w$]+(?:\(.*\))?(?:\.[\w$]+)+\s*=[^=]|(?<!monkeypatch\.)\bsetattr\(|\bsys\.modules\[|\brequire\.cache\b|\b(?:defineProperty|Object\.assign|Reflect\.set)\(|\bpatch.*\.start\(|\bsinon\.(?:stub|replace)\(|^(?:before|beforeEach)\(/;

export function mayPatchCode(changed: ClassifiedFile): boolean {
  const { path, hunks } = changed.file;
  const added = hunks.filter(({ part }) => part === "tests");
  const lines = added.length > 0 ? linesOf(sourceOf(changed).after) : [];
  const pattern = /\.(?:py|rb|[cm]?[jt]sx?)$/.test(path) ? patch : /^func init\(/;
  return added.some((hunk) => newLines(lines, hunk).some((line) => pattern.test(line)));
}
