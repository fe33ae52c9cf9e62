import type { TestResult } from "./runner.ts";

/** Of two results for one test, the later status in this list counts. */
const statusOrder: readonly TestResult["status"][] = ["skipped", "expected_failure", "passed", "failed"];

/** One result for each test, leaving out those that add nothing to the `earlier` ones of another runner. */
export function mergeRepeats(results: readonly TestResult[], earlier: readonly TestResult[]): TestResult[] {
  const keyOf = ({ file, name }: TestResult): string => JSON.stringify([file, name]);
  const kept = new Map(earlier.map((test) => [keyOf(test), test]));
  for (const test of results) {
    const known = kept.get(keyOf(test));
    if (!known || statusOrder.indexOf(test.status) > statusOrder.indexOf(known.status))
      kept.set(keyOf(test), test);
  }
  const old = new Set(earlier);
  return [...kept.values()].filter((test) => !old.has(test));
}

/** A test's parameters may print the checkout's path, or an object's address as Python, Ruby and Java do. */
export function withoutAddresses(name: string, roots: readonly string[]): string {
  return roots
    .reduce((text, root) => text.replaceAll(`${root}/`, "").replaceAll(root, "."), name)
    .replace(/ at 0x[\da-f]{6,}|:0x[\da-f]{8,}| id='\d+'(?=>)/gi, "")
    .replace(/(?<=[A-Z][\w$]{0,80};?|\[[A-Z])@[\da-f]{5,8}\b(?!\.\w)/g, "");
}
