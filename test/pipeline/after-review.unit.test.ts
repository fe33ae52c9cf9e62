import { expect, test } from "vitest";
import { decideAfterReview } from "../../src/pipeline/decisions/after-review.ts";

const report = (round, verdict, ...titles) => ({
  round,
  verdict,
  summary: "",
  issues: titles.map((title) => ({ title })),
});
const finding = (round, title = "Rude") => report(round, "changes_requested", title);
const usual = {
  report: finding(1),
  earlier: [],
  roundsBeforeRetry: 0,
  unfinished: undefined,
  isCheckRed: false,
  hasFixPhase: true,
  reviews: 1,
  maxReviews: 3,
};
const thrice = {
  earlier: [finding(1, "too  rude"), finding(2, " Too rude")],
  report: finding(3, "TOO RUDE"),
};

test.for([
  ["an approval", { report: report(1, "approved") }, "merge", undefined],
  ["an approval in the last round", { report: report(3, "approved"), reviews: 3 }, "merge", undefined],
  ["a finding", {}, "fix", undefined],
  ["no verdict", { report: report(1, "inconclusive") }, "qa", "blocked"],
  ["an approval of half a plan", { report: report(1, "approved"), unfinished: "B" }, "build", "blocked"],
  ["a subtask whose verifier is red", { unfinished: "B", isCheckRed: true }, "build", "red"],
  ["a finding in a trivial task", { hasFixPhase: false }, "fix", "blocked"],
  ["a finding in the last round", { reviews: 3 }, "fix", "blocked"],
  ["a red check in the last round", { reviews: 3, isCheckRed: true }, "fix", "red"],
  ["one finding twice", { earlier: [finding(1)], report: finding(2) }, "fix", undefined],
  ["one finding three times", thrice, "qa", "blocked"],
  ["one finding with a gap", { ...thrice, earlier: [finding(1, "Too rude"), finding(2)] }, "fix", undefined],
  ["one finding three times, around a resume", { ...thrice, roundsBeforeRetry: 1 }, "fix", undefined],
])("%s", ([, facts, next, state]) => {
  const decision = decideAfterReview({ ...usual, ...facts });
  expect([decision.next, decision.ending?.state]).toEqual([next, state]);
});

test("a repeated finding is named", () => {
  expect(decideAfterReview({ ...usual, ...thrice })).toMatchObject({
    repeatedFinding: "too rude",
    ending: { reason: expect.stringContaining("`too rude`") },
  });
});
