import { expect, test } from "vitest";
import { noTests } from "../../src/task/records/evidence.ts";
import { evidenceSections, summariseTests } from "../../src/task/records/evidence-text.ts";
import { summariseFinalCheck } from "../../src/task/records/verify-file.ts";

test.for([
  ["no_tests", "12 tests pass, and the change adds none"],
  ["passes_either_way", "12 tests pass, with or without the change"],
  ["inconclusive", "12 tests pass"],
])("where the proof is %s, the first line is: %s", ([result, line]) => {
  expect(summariseTests({ tests: noTests(), tests_passed: 12, concerns: [], proof: { result } })).toBe(line);
});

test("beside a loosened test, the first line does not say that the tests pass either way", () => {
  const check = { tests: noTests(), tests_passed: 12, proof: { result: "passes_either_way" } };
  expect(summariseTests({ ...check, concerns: [{ kind: "loosened" }] })).toBe("12 tests pass");
});

test("the first line of a red check says what fails on the base too", () => {
  const concerns = [{ kind: "already_failing", message: '"old" fails, as it does on the base' }];
  expect(
    summariseFinalCheck({ status: "failed", verifiers: [{ ok: false }], tests: noTests(), concerns }),
  ).toBe('1 of 1 verifier failed in a fresh checkout. 1 concern: "old" fails, as it does on the base');
});

test("with everyTest each class is listed, also where a concern names the test", () => {
  const kinds = Object.keys(noTests());
  const check = {
    tests: Object.fromEntries(kinds.map((name) => [name, [{ name }]])),
    concerns: [{ kind: "lost", message: '"lost" is now skipped' }],
    untested: [],
    proof: null,
  };
  const listed = (options) => evidenceSections(check, options).slice(1);
  expect(
    Object.fromEntries(listed({ everyTest: true }).map(({ kind, items }) => [kind, items[0].text])),
  ).toEqual(Object.fromEntries(kinds.map((name) => [name, name])));
  expect(listed({}).map(({ kind }) => kind)).toEqual([
    "failing",
    "unloadable",
    "rewritten",
    "unproved",
    "flaky",
  ]);
});
