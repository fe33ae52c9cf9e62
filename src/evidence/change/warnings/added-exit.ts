import type { Hunk } from "../change.ts";
import { linesOf } from "../hunks.ts";

const successfulExit = /\b(?:_|quick_)?exit\s*\(\s*(?:0|EXIT_SUCCESS)\s*\)/i;
const entryPoint = /\bmain\s*\(|__main__|^#!/;

/** The line at which a file's code gains a way to end the whole process with success. A program's own entry may. */
export function addedExitIn(
  before: string,
  after: string,
  hunks: readonly Pick<Hunk, "start" | "count">[],
): number | undefined {
  const exitsOf = (text: string): number[] =>
    linesOf(text).flatMap((line, at) => (successfulExit.test(line) ? at + 1 : []));
  const exits = exitsOf(after);
  if (exits.length <= exitsOf(before).length || entryPoint.test(before || after)) return undefined;
  return exits.find((line) => hunks.some(({ start, count }) => start <= line && line < start + count));
}
