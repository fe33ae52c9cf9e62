import { expect, test } from "vitest";
import { planGraph } from "../../src/github/pages/plan-graph.ts";
import { pullRequestBody } from "../../src/github/pages/pull-request-body.ts";
import { reportOf } from "../../src/github/pages/report.ts";
import { statusCommentOf } from "../../src/github/pages/status-comment.ts";
import { check, green, step, view } from "./view.ts";

test.for([
  [{ amount: 0.04, complete: false }, 1, /12,345 tokens · ≥\$0.04 · 1 min 1 s$/],
  [null, 1, /12,345 tokens · 1 min 1 s$/],
  [
    { amount: 12.09, complete: true },
    2,
    /\$12.09 over 2 runs · 12,345 tokens and 1 min 1 s in the last run$/,
  ],
] as const)("the footer gives the cost %j of all %i runs", ([cost, runs, footer]) => {
  expect(reportOf(view({ spent: { cost, runs } }), undefined)).toMatch(footer);
});

test("the report leads with the verdict, and takes each requirement to its evidence", () => {
  const issues = [
    { severity: "low", title: "a | b", requirement: "R1", file: "a.ts", line: 3 },
    { severity: "low", title: "Stray", requirement: "R9" },
  ];
  const proof = {
    result: "passes_either_way",
    warnings: [{ file: "a.test.ts", line: 2, message: "Skipped" }],
  };
  const report = reportOf(view({ qa: { verdict: "approved", issues }, check: check({ proof }) }), undefined);

  expect(report).toMatch(/^✅ \*\*Ready for review.\*\* 1 verifier passed .* QA: approved, with 2 findings/);
  expect(report).toContain("| **R1** Holds | ✅ a | ✓ `npm test` | **low** a \\| b (`a.ts:3`) |");
  expect(report).toContain("| **R2** Holds | — | — | none |");
  expect(report).toMatch(/Not tied to a requirement.*Stray/);
  expect(report).toMatch(/\*\*Proof:\*\* The tests pass with or without.*\n\n- ⚠️ `a.test.ts:2` Skipped/);
  expect(report).toMatch(/12,345 tokens · \$1.50 · 1 min 1 s$/);
});

test("a red final check fails a ready task, and outweighs a subtask's own green run", () => {
  const red = view({
    state: { name: "regressed" },
    check: check({ status: "failed", verifiers: [{ ...green, ok: false }] }),
  });

  expect(reportOf(red, undefined)).toMatch(/^❌.*final check is red[\s\S]*✗ `npm test`/);
});

test("no title leaves its node in the graph", () => {
  const title = '"]\n```\nclick s0 "x" %%{init}%% <img> fixes #1; @all direction TB';

  const lines = planGraph([step("a", { title }), step("b", { dependsOn: ["a"] })]).split("\n");

  expect(lines).toHaveLength(7);
  expect(lines[2]).toMatch(/^ {2}s0\["[^"`%<#;@\]]+"\]:::done$/);
  expect(lines[4]).toBe("  s0 --> s1");
});

test("a large plan keeps its failure, its totals and its marker, and quoted markers are disarmed", () => {
  const steps = Array.from({ length: 1000 }, (_, n) => step(`c${n}`, n === 900 ? { status: "failed" } : {}));
  const spec = { summary: "`<!-- vibe:end -->`", requirements: [], context: { assumptions: [] } };

  const body = pullRequestBody(view({ steps, spec }), { links: undefined, marker: "<!-- vibe:issue 1 -->" });

  expect(body).toMatch(/❌ c900[\s\S]*and 976 more: 976 done[\s\S]*\| c900 \| failed[\s\S]*12,345 tokens/);
  expect(body.match(/<!-- vibe:\w+/g)).toEqual(["<!-- vibe:issue"]);
});

test.each([
  [{ name: "gate", gate: "plan" }, null, /plan is waiting.*Next:.*\/vibe approve.*\/vibe reject <reason>/s],
  [{ name: "questions" }, "Which port?", /has questions.*Which port\?\n\n.*Answer/s],
  // A message that only looks like a question changes nothing.
  [
    { name: "failed" },
    "The planner needs an answer: no",
    /^❌ \*\*Failed.*Next:\*\* Fix the cause.*\/vibe run/s,
  ],
  [{ name: "cancelled" }, null, /Next:.*\/vibe run/],
  [{ name: "ready" }, null, /See #2[\s\S]*Next:.*\/vibe fix <text>/],
])("the status comment says what comes after %o", (state, last_error, says) => {
  expect(statusCommentOf(view({ state, run: { last_error } }), { pullRequest: 2 })).toMatch(says);
});
