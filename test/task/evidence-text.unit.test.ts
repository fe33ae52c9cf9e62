import { expect, test } from "vitest";
import { noTests } from "../../src/task/records/evidence.ts";
import { summariseTests } from "../../src/task/records/evidence-text.ts";

test.for([
  ["no_tests", "12 tests pass, and the change adds none"],
  ["passes_either_way", "12 tests pass, with or without the change"],
  ["inconclusive", "12 tests pass"],
])("where the proof is %s, the first line is: %s", ([result, line]) => {
  expect(summariseTests({ tests: noTests(), tests_passed: 12, proof: { result } })).toBe(line);
});
