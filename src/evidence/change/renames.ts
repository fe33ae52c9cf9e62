import type { ClassifiedFile } from "./classify.ts";
import { namesGained, namesLost, word, wordsOf } from "./code-names.ts";
import { linesOf, newLines, oldLines } from "./hunks.ts";
import { sourceOf } from "./source-text.ts";
import { structureOf, syntaxOf } from "./syntax.ts";

// A rename keeps the old tests from loading, which would hide whatever else the change did to them.

/** From the old name to the new. */
export type Renames = ReadonlyMap<string, string>;

const maxLineLength = 500;
const importedModule =
  /(?<=\b(?:from|import|require)[ (])(["'])[^"']*\1|(?<=^\s*from )\S+|(?<=^\s*use )[\w:]+(?=::)/;

function editedTestLines({ base, head, file }: ClassifiedFile): { removed: string[]; added: string[] } {
  const hunks = file.hunks.filter(({ part }) => part === "tests");
  const pick = (text: string | undefined, take: typeof oldLines): string[] => {
    const lines = linesOf(text ?? "");
    return hunks.flatMap((hunk) => take(lines, hunk)).filter((line) => line.length <= maxLineLength);
  };
  return { removed: pick(base?.text, oldLines), added: pick(head?.text, newLines) };
}

/** A renamed function's old name may still mean something else in its file. */
function namesUsedLess(changed: ClassifiedFile): string[] {
  if (!changed.file.parts.includes("code")) return [];
  const { before, after } = sourceOf(changed);
  const surplus = new Map<string, number>();
  for (const name of wordsOf(before)) surplus.set(name, (surplus.get(name) ?? 0) + 1);
  for (const name of wordsOf(after)) surplus.set(name, (surplus.get(name) ?? 0) - 1);
  return [...namesLost(changed), ...[...surplus].flatMap(([name, count]) => (count > 0 ? name : []))];
}

/** A name that the code uses less, where an edited line of a test has in its place one that the code gained. */
export function renamesIn(files: readonly ClassifiedFile[]): Renames {
  const edits = files.filter(({ file }) => file.parts.includes("tests")).map(editedTestLines);
  if (!edits.some(({ removed }) => removed.length > 0)) return new Map();
  const byRestOfLine = (lines: string[], names: ReadonlySet<string>): [string, string][] =>
    lines.flatMap((line) =>
      wordsOf(line)
        .filter((name) => names.has(name))
        .map((name): [string, string] => [
          line.trim().replace(word, (it) => (it === name ? "\0" : it)),
          name,
        ]),
    );
  const [removed, added] = [edits.flatMap((it) => it.removed), edits.flatMap((it) => it.added)];
  const successors = new Map(byRestOfLine(added, new Set(files.flatMap(namesGained))));
  return new Map(
    byRestOfLine(removed, new Set(files.flatMap(namesUsedLess))).flatMap(([rest, name]) => {
      const successor = successors.get(rest);
      return successor && successor !== name ? [[name, successor] as const] : [];
    }),
  );
}

/** The old text of a test file, with the new names and the new paths of its imports. Titles stay. */
export function withRenames(text: string, changed: ClassifiedFile, renames: Renames): string {
  const syntax = syntaxOf(changed.file.oldPath);
  if (!syntax) return text;
  const rename = (source: string): string => {
    const structure = structureOf(source, syntax);
    return source.replace(word, (name, at) => (structure.startsWith(name, at) && renames.get(name)) || name);
  };
  const withoutModule = (line: string): string => line.replace(importedModule, "").trim();
  const { removed, added } = editedTestLines(changed);
  const newImports = added.filter((line) => importedModule.test(line));
  const replacements = new Map<string, string>();
  for (const line of removed.filter((it) => importedModule.test(it)).map(rename)) {
    const at = newImports.findIndex((other) => withoutModule(other) === withoutModule(line));
    if (at >= 0) replacements.set(line, newImports.splice(at, 1).join(""));
  }
  return linesOf(rename(text))
    .map((line) => replacements.get(line) ?? line)
    .join("");
}
