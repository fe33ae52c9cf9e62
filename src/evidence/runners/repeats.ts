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

/** Tells apart the tests of one run that share a file and a name, or one could be skipped behind the other. */
export function numberNamesakes(results: readonly TestResult[]): TestResult[] {
  const placesByName = new Map<string, (number | TestResult)[]>();
  return results.map((test) => {
    const key = JSON.stringify([test.file, test.name]);
    const places = placesByName.get(key) ?? [];
    // One line is one test, even if it runs twice.
    const place = test.line ?? test;
    if (!places.includes(place)) placesByName.set(key, [...places, place]);
    const at = places.includes(place) ? places.indexOf(place) : places.length;
    return at === 0 || test.isLoadError ? test : { ...test, name: `${test.name} (${at + 1})` };
  });
}

/** A test's parameters may print the checkout's path, or an object's address as Python, Ruby and Java do. */
export function withoutAddresses(name: string, roots: readonly string[]): string {
  return roots
    .reduce((text, root) => text.replaceAll(`${root}/`, "").replaceAll(root, "."), name)
    .replace(/ at 0x[\da-f]{6,}|:0x[\da-f]{8,}| id='\d+'(?=>)/gi, "")
    .replace(/(?<=[A-Z][\w$]{0,80};?|\[[A-Z])@[\da-f]{5,8}\b(?!\.\w)/g, "");
}
