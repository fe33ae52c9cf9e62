import { expect, test } from "vitest";
import { isAskedForReview, reviewProblems, reviewSchema } from "../../src/plan/run/review.ts";
import { reportData } from "../../src/worker/report-data.ts";

const block = (json: string) => ({ body: `Done.\n\n\`\`\`json\n${json}\n\`\`\`` });

test.each([
  [
    { severity: "High", line: "10-12" },
    { severity: "high", line: 10 },
  ],
  [
    { severity: " LOW ", line: "L7" },
    { severity: "low", line: 7 },
  ],
  [{ line: "lines 3–4" }, { line: 3 }],
  [{ line: [10, 12] }, { line: 10 }],
  [{ line: "" }, { line: null }],
  [{}, { line: null }],
])("a finding's %j is read as %j", (written, meant) => {
  const issues = [{ severity: "low", title: "High", detail: "", ...written }];
  const answer = reportData(block(JSON.stringify({ verdict: "Changes requested", issues })), reviewSchema);
  expect(answer).toMatchObject({
    data: { verdict: "changes_requested", issues: [{ title: "High", ...meant }] },
  });
});

test.each([
  ["a stray comma", block('{"verdict": "changes_requested",}'), false, "not valid JSON"],
  ["no fence", { body: '{"verdict": "changes_requested"}' }, false, "no fenced json block"],
  ["an unknown verdict", block('{"verdict": "rejected", "issues": []}'), false, "verdict"],
  [
    "an unknown severity",
    block('{"verdict": "approved", "issues": [{"severity": "bad"}]}'),
    false,
    "severity",
  ],
  ["prose, where JSON was asked for", { body: "Please change it." }, true, "no fenced json block"],
  ["prose", { body: "Verdict: approved" }, false, undefined],
  ["other JSON", block('{"verdict": "slow", "ms": 12,}'), false, undefined],
  ["a review", block('{"verdict": "approved"}'), true, undefined],
])("a report with %s", (_, report, isAsked, problem) => {
  expect(reviewProblems(report, isAsked)[0]).toEqual(problem && expect.stringContaining(problem));
});

const form = 'End with json: {"verdict": "approved or changes_requested"}';

test.each([
  ["research", form, "", true],
  ["review", "Look.", form, true],
  ["research", "Look.", form, false],
  ["review", "Look.", "", false],
])("a %s cut with the brief %j and the common text %j", (resolvedWorkflow, body, common, expected) => {
  expect(isAskedForReview({ resolvedWorkflow, body, extra: "" }, common)).toBe(expected);
});
