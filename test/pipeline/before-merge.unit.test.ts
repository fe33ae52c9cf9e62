import { expect, test } from "vitest";
import { reusableCheck } from "../../src/evidence/final-check.ts";
import { renewedAllowance } from "../../src/pipeline/decisions/allowance.ts";
import { obstacleToMerge, validationsWith } from "../../src/pipeline/decisions/before-merge.ts";
import { noTests } from "../../src/task/records/evidence.ts";

const key = { tree: "t", commands: "c", sandbox: "on" };
const evidence = { tests: noTests(), concerns: [] };
const green = { ...key, ...evidence, status: "passed", finished_at: "1", verifiers: [{ ok: true }] };
const red = {
  ...key,
  ...evidence,
  status: "failed",
  finished_at: "2",
  verifiers: [{ ok: false }, { ok: true }],
};

const concerned = (kind) => ({ ...green, status: "warned", concerns: [{ kind, message: "Look" }] });

function decide({ attempts = 0, notes = {}, ...facts }) {
  return obstacleToMerge({
    unfinished: undefined,
    check: green,
    record: { validations: validationsWith([], green), validation_fix_attempts: attempts },
    notes: { reviewed_tree: "t", dou_index: 0, validation_fixes_before_retry: 0, ...notes },
    maxFixAttempts: 2,
    isLastReviewApproval: true,
    isGateOpen: false,
    ...facts,
  });
}

test("a green, approved and complete change has no obstacle", () => {
  expect(decide({})).toBeUndefined();
  expect(decide({ check: { ...concerned("lost"), accepted_by: "maintainer" } })).toBeUndefined();
});

test.for([
  ["an unfinished subtask", { unfinished: "B" }, "build", "blocked"],
  ["an unfinished subtask with a red verifier", { unfinished: "B", check: red }, "build", "red"],
  ["a red check", { check: red }, "fix", undefined],
  ["a red check at an open gate", { check: red, isGateOpen: true }, "fix", undefined],
  ["a red check after the last attempt", { check: red, attempts: 2 }, "merge", "red"],
  ["a red check where no fix is allowed", { check: red, maxFixAttempts: 0 }, "merge", "red"],
  ["no approval", { isLastReviewApproval: false }, "qa", undefined],
  ["an approval of other code", { notes: { reviewed_tree: "old" } }, "qa", undefined],
  ["open findings", { notes: { dou_index: 2 } }, "fix", "blocked"],
  ["a concern that the change caused", { check: concerned("lost") }, "fix", undefined],
  [
    "one that outlasted its fixer",
    { check: concerned("lost"), notes: { concern_fix: "done" } },
    "merge",
    "concerns",
  ],
  ["a test that failed before the change", { check: concerned("already_failing") }, "merge", "concerns"],
  ["an open gate", { isGateOpen: true }, "merge", undefined],
])("%s keeps the task from ready", ([, facts, next, state]) => {
  const result = decide(facts);
  expect([result.success, result.next, result.ending?.state]).toEqual([false, next, state]);
});

test.for([
  ["red", true],
  ["regressed", true],
  ["blocked", true],
  ["answered", true],
  ["cancelled", true],
  ["interrupted", false],
  ["budget", false],
  ["provider", false],
  ["stopped_as_asked", false],
])("with every attempt used, a resume from %s gets another fix: %s", ([from, isFixed]) => {
  const notes = renewedAllowance(from, { qa_round: 3, validation_fix_attempts: 2 });
  expect(decide({ check: red, attempts: 2, notes }).changes).toEqual(
    isFixed ? { validation_fix_attempts: 3, pending_validation_fix: 1 } : undefined,
  );
});

test("a retry also renews the limits on repeated findings and on next_stage", () => {
  expect(renewedAllowance("blocked", { qa_round: 3, validation_fix_attempts: 0 })).toMatchObject({
    qa_rounds_before_retry: 3,
    steered_launches: 0,
  });
});

test("a check's results are recorded once", () => {
  expect(validationsWith(validationsWith([], red), red).map(({ passed }) => passed)).toEqual([false, true]);
});

test.for([
  ["a stored green check", { earlier: green }, true],
  ["a stored red one", { earlier: red }, false],
  ["a stored one whose red verifier only warns", { earlier: { ...red, status: "warned" } }, false],
  ["a stored broken one", { earlier: { ...green, status: "broken" } }, false],
  ["one of other code", { earlier: { ...green, tree: "old" } }, false],
  ["one of other commands", { earlier: { ...green, commands: "old" } }, false],
  ["one from outside the sandbox", { earlier: { ...green, sandbox: "off" } }, false],
  ["a red one that has just run", { justRun: red }, true],
  ["a red one that has just run on other code", { justRun: { ...red, tree: "old" } }, false],
])("reuse of %s", ([, results, isReused]) => {
  expect(reusableCheck(results, key) !== undefined).toBe(isReused);
});
