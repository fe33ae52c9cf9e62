import type { Change, Side } from "./change.ts";
import type { ClassifiedFile } from "./classify.ts";
import { linesOf, newLines, oldLines } from "./hunks.ts";
import { withoutExtension } from "./layout/snapshot.ts";
import { sourceOf } from "./source-text.ts";

// Which names of the code a test uses, judged by words alone.

export const word = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
export const wordsOf = (text: string): string[] => text.match(word) ?? [];
const callsOf = (text: string): string[] => text.match(/(?<![\p{L}\p{N}_$])[\p{L}\p{N}_$]+(?=\()/gu) ?? [];

/** The words that a file of code has on one side alone. Its path counts too. */
function namesOnlyOn(side: Side, changed: ClassifiedFile): string[] {
  if (!changed[side] || !changed.file.parts.includes("code")) return [];
  const { before, after } = sourceOf(changed);
  const [own, other, take] = side === "base" ? [before, after, oldLines] : [after, before, newLines];
  const [lines, kept] = [linesOf(own), new Set(wordsOf(other))];
  const edited = changed.file.hunks.flatMap((hunk) => (hunk.part === "code" ? take(lines, hunk) : []));
  const wordsOfPath = (path = ""): string[] => wordsOf(withoutExtension(path));
  const keptInPath = wordsOfPath(changed[side === "base" ? "head" : "base"]?.path);
  return [
    ...wordsOf(edited.join("")).filter((name) => !kept.has(name)),
    ...wordsOfPath(changed[side].path).filter((name) => !keptInPath.includes(name)),
  ];
}

export const namesLost = (changed: ClassifiedFile): string[] => namesOnlyOn("base", changed);
export const namesGained = (changed: ClassifiedFile): string[] => namesOnlyOn("head", changed);

/** What was only renamed or moved is not removed. */
function removedNames(files: readonly ClassifiedFile[], renamed: Iterable<string>): Set<string> {
  const moved = files.flatMap(({ file: { path, oldPath, parts } }) =>
    path !== oldPath && parts.includes("code") ? wordsOf(oldPath) : [],
  );
  const kept = new Set([...renamed, ...moved, ...files.flatMap(namesGained)]);
  return new Set(files.flatMap(namesLost).filter((name) => !kept.has(name)));
}

export function usesOfRemovedNames(
  files: readonly ClassifiedFile[],
  renamed: Iterable<string>,
): Change["removedNameUses"] {
  const tests = files.filter(({ file }) => file.kind !== "added" && file.parts.includes("tests"));
  const names = removedNames(tests.length > 0 ? files : [], renamed);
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
