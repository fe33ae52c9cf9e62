import type { Hunk } from "../change.ts";
import { linesOf } from "../hunks.ts";

type Hunks = readonly Pick<Hunk, "start" | "count">[];

const successfulExit = /\b(?:_|quick_)?exit\s*\(\s*(?:0|EXIT_SUCCESS)\s*\)/i;
const entryPoint = /\bmain\s*\(|__main__|^#!/;
const testDetections = [
  /\bcfg!?\((?:not\()?test\)/,
  /["'](?:_?pytest|unittest)["'] (?:not )?in sys\.modules|\bPYTEST_(?:CURRENT_TEST|VERSION)\b/,
  /\b(?:JEST_WORKER_ID|NODE_TEST_CONTEXT|env\.VITEST\w*)\b|\bNODE_ENV\s*[!=]==?\s*["'`]test["'`]/,
  /\btesting\.Testing\(\)|\bflag\.Lookup\("test\./,
];

/** The line at which a file's code gains a way to end the whole process with success. A program's own entry may. */
export function addedExitIn(before: string, after: string, hunks: Hunks): number | undefined {
  return entryPoint.test(before || after) ? undefined : addedMatch([successfulExit], before, after, hunks);
}

/** The line at which a file's code begins to ask whether it runs under a test. */
export function addedTestDetectionIn(before: string, after: string, hunks: Hunks): number | undefined {
  return addedMatch(testDetections, before, after, hunks);
}

/** A match that was only moved or reworded is not added. */
function addedMatch(
  patterns: readonly RegExp[],
  before: string,
  after: string,
  hunks: Hunks,
): number | undefined {
  const matchesIn = (text: string): number[] =>
    linesOf(text).flatMap((line, at) => (patterns.some((pattern) => pattern.test(line)) ? at + 1 : []));
  const matches = matchesIn(after);
  if (matches.length <= matchesIn(before).length) return undefined;
  return matches.find((line) => hunks.some(({ start, count }) => start <= line && line < start + count));
}
