import { messageOf } from "../errors.ts";
import { translatePattern } from "./patterns/python-pattern.ts";
import { searchPattern } from "./patterns/search.ts";
import type { Expect } from "./verifier.ts";

/** Sees the output piece by piece, so that none of it has to be kept. */
export interface OutputMatcher {
  write: (text: string) => void;
  /** Why the output does not match, as a sentence. */
  problem: (signal: AbortSignal) => Promise<string | undefined>;
}

const searchedMebibytes = 32;

export function outputMatchers(expect: Expect, searchLimitMs = 10_000): OutputMatcher[] {
  const { contains, not_contains: forbidden, equals, matches } = expect;
  const matchers: OutputMatcher[] = [];
  if (contains !== undefined) {
    matchers.push(substring(contains, true, `contains: the output does not hold "${contains}".`));
  }
  if (forbidden !== undefined) {
    matchers.push(substring(forbidden, false, `not_contains: the output holds "${forbidden}".`));
  }
  if (equals !== undefined) matchers.push(wholeOutput(equals));
  if (matches !== undefined) matchers.push(patternMatcher(matches, searchLimitMs));
  return matchers;
}

export function exitCodeProblem({ exit_code: wanted = 0 }: Expect, code: number | null): string | undefined {
  if (code === wanted) return undefined;
  const ending = code === null ? "was ended by a signal" : `exited with ${code}`;
  return `exit_code: the command ${ending}, and ${wanted} was expected.`;
}

function substring(needle: string, wanted: boolean, problem: string): OutputMatcher {
  let found = false;
  let overlap = "";
  return {
    write(text): void {
      if (found) return;
      const window = overlap + text;
      found = window.includes(needle);
      overlap = window.slice(-needle.length);
    },
    problem: async () => (found === wanted ? undefined : problem),
  };
}

function wholeOutput(expected: string): OutputMatcher {
  let start = "";
  let hasMore = false;
  return {
    write(text): void {
      const fresh = start === "" ? text.trimStart() : text;
      const room = expected.length - start.length;
      start += fresh.slice(0, room);
      hasMore ||= /\S/.test(fresh.slice(room));
    },
    problem: async () =>
      !hasMore && start.trimEnd() === expected
        ? undefined
        : `equals: the trimmed output is not "${expected}".`,
  };
}

function patternMatcher(pattern: string, limitMs: number): OutputMatcher {
  // Pages that are never written to take no memory.
  const kept = Buffer.allocUnsafeSlow(searchedMebibytes * 2 ** 20);
  let size = 0;
  return {
    write(text): void {
      if (size < kept.length) kept.write(text, size);
      size += Buffer.byteLength(text);
    },
    async problem(signal): Promise<string | undefined> {
      const translation = translatePattern(pattern);
      if ("refusal" in translation) return `matches: /${pattern}/ is not usable: ${translation.refusal}.`;
      if (size > kept.length) {
        return `matches: the output is over ${searchedMebibytes} MiB, too much to search. Print less, or use contains.`;
      }
      const limit = AbortSignal.timeout(limitMs);
      try {
        const either = AbortSignal.any([signal, limit]);
        const found = await searchPattern(translation.expression, kept.subarray(0, size), either);
        return found ? undefined : `matches: nothing in the output matches /${pattern}/.`;
      } catch (error) {
        signal.throwIfAborted();
        const reason = limit.aborted ? `took over ${limitMs / 1000} s` : `gave up (${messageOf(error)})`;
        return `matches: the search for /${pattern}/ ${reason}. Simplify the pattern, or use contains.`;
      }
    },
  };
}
