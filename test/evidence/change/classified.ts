import { classify } from "../../../src/evidence/change/classify.ts";
import { linesOf } from "../../../src/evidence/change/hunks.ts";
import { layoutOf } from "../../../src/evidence/change/layout/layout.ts";

export function layout(files: Record<string, string>, commands: string[] = []) {
  return layoutOf({ paths: new Set(Object.keys(files)), textOf: (path) => files[path] }, commands);
}

/** As a diff without context, from the longest common sequence of lines. */
function rangesOf(before = "", after = "") {
  const [old, now] = [linesOf(before), linesOf(after)];
  const common = Array.from({ length: old.length + 1 }, () => Array(now.length + 1).fill(0));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      common[i][j] =
        old[i] === now[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const ranges = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; i++, j++) {
    const [fromOld, fromNew] = [i, j];
    while (old[i] !== now[j]) {
      if (j === now.length || (i < old.length && common[i + 1][j] >= common[i][j + 1])) i++;
      else j++;
    }
    const [oldCount, count] = [i - fromOld, j - fromNew];
    if (oldCount + count === 0) continue;
    ranges.push({
      oldStart: fromOld + Math.sign(oldCount),
      oldCount,
      start: fromNew + Math.sign(count),
      count,
    });
  }
  return ranges;
}

/** One file's change, in a tree whose other files are `both`, `gone` and `come`. */
export function changedFile(
  path: string,
  before?: string,
  after?: string,
  { both = {}, gone = {}, come = {}, commands = [] } = {},
) {
  const version = (text) =>
    text === undefined
      ? undefined
      : { path, rawPath: path, mode: "100644", blob: "", encoding: "utf8", text };
  const side = (text, others) =>
    layout({ ...both, ...others, ...(text !== undefined && { [path]: text }) }, commands);
  const diff = { base: version(before), head: version(after), ranges: rangesOf(before, after) };
  return classify(diff, { base: side(before, gone), head: side(after, come) });
}

export function classified(...change: Parameters<typeof changedFile>) {
  const { file, split } = changedFile(...change);
  return {
    ...file,
    /** The file with these parts from the head, and the others from the base. */
    mix: (...parts) =>
      split.mix({
        code: "base",
        tests: "base",
        harness: "base",
        ...Object.fromEntries(parts.map((part) => [part, "head"])),
      }),
  };
}
