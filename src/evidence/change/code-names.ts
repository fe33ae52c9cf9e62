import { posix } from "node:path";
import type { Change } from "./change.ts";
import type { ClassifiedFile } from "./classify.ts";
import { linesOf, oldLines } from "./hunks.ts";
import { sourceOf } from "./source-text.ts";

// Which names of the code a test uses, judged by words alone.

const wordsOf = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
const callsOf = (text: string): string[] => text.match(/(?<![\p{L}\p{N}_$])[\p{L}\p{N}_$]+(?=\()/gu) ?? [];

/** The words that a file of code has lost. One that is deleted or moved loses its own name too. */
function removedFrom(changed: ClassifiedFile): string[] {
  const { kind, path, oldPath, parts, hunks } = changed.file;
  if (kind === "added" || !parts.includes("code")) return [];
  const { before, after } = sourceOf(changed);
  const [lines, kept] = [linesOf(before), new Set(wordsOf(after))];
  const removed = hunks.flatMap((hunk) => (hunk.part === "code" ? oldLines(lines, hunk) : []));
  const lost = wordsOf(removed.join("")).filter((word) => !kept.has(word));
  if (kind !== "deleted" && path === oldPath) return lost;
  const folders = wordsOf(posix.dirname(oldPath)).filter((word) => !wordsOf(path).includes(word));
  return [...lost, ...folders, ...wordsOf(posix.parse(oldPath).name)];
}

export function usesOfRemovedNames(files: readonly ClassifiedFile[]): Change["removedNameUses"] {
  const tests = files.filter(({ file }) => file.kind !== "added" && file.parts.includes("tests"));
  const names = new Set(tests.length > 0 ? files.flatMap(removedFrom) : []);
  const usesIn = ({ base }: ClassifiedFile): number[] =>
    linesOf(base?.text ?? "").flatMap((line, at) =>
      wordsOf(line).some((it) => names.has(it)) ? at + 1 : [],
    );
  return new Map(tests.map((changed) => [changed.file.oldPath, usesIn(changed)]));
}

export function callsOfChangedCode(files: readonly ClassifiedFile[]): Change["callsIn"] {
  const code = files.filter(({ file }) => file.parts.includes("code"));
  let names: Set<string> | undefined;
  return (side, path, from, to) => {
    names ??= new Set(code.flatMap((changed) => Object.values(sourceOf(changed)).flatMap(callsOf)));
    const text = files.find((changed) => changed[side]?.path === path)?.[side]?.text ?? "";
    const lines = linesOf(text).slice(from - 1, to - 1);
    return callsOf(lines.join("")).filter((name) => names?.has(name));
  };
}
