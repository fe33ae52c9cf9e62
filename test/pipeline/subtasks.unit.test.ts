import { expect, test } from "vitest";
import { continuesBuild, decideAfterBuild, subtaskAtStart } from "../../src/pipeline/decisions/subtasks.ts";

test.for([
  [true, ["plan"], true],
  [true, ["plan", "build", "qa"], false],
  [true, ["plan", "build", "plan"], true],
  [false, ["plan"], false],
])("resumed: %s, after %j, continues a build: %s", ([resumed, completed, expected]) => {
  expect(continuesBuild(resumed, completed)).toBe(expected);
});

test.for([
  ["done", {}, "done", 2],
  ["skipped", {}, "pending", 2],
  ["in_progress", {}, "pending", 2],
  ["in_progress", { isMerged: true }, "done", 3],
  ["failed", {}, "pending", 0],
  ["failed", { isContinued: true }, "failed", 2],
])(
  "a subtask that is %s after 2 attempts, with %j, starts as %s with %i",
  ([was, facts, status, attempts]) => {
    expect(
      subtaskAtStart({ status: was, attempts: 2 }, { isMerged: false, isContinued: false, ...facts }),
    ).toEqual({ status, attempts });
  },
);

test.for([
  [["done", "done"], undefined, [true, undefined, undefined]],
  [["done", "failed"], undefined, [false, undefined, undefined]],
  [["failed", "skipped"], undefined, [false, "build", "failed"]],
  [["done", "failed"], "A protected path", [false, "build", "blocked"]],
])("a build that ends with %j, withheld: %s", ([statuses, withheld, expected]) => {
  const subtasks = statuses.map((status) => ({ title: "A", status, notes: "", verification: ["make test"] }));
  const { success, next, ending } = decideAfterBuild(subtasks, withheld);
  expect([success, next, ending?.state]).toEqual(expected);
});

test.for([
  [[["make test"], ["make lint"]], "Built and verified 2 subtask(s)."],
  [[["make test"], []], "Built 2 subtask(s), 1 without a verifier."],
])("a build with the verifiers %j says: %s", ([verifiers, summary]) => {
  const subtasks = verifiers.map((verification) => ({ status: "done", verification }));
  expect(decideAfterBuild(subtasks, undefined).summary).toBe(summary);
});
