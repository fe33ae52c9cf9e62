import { expect, test } from "vitest";
import { decideRequests } from "../../src/github/commands/decide.ts";
import { effectOnPlan } from "../../src/github/commands/on-plan.ts";
import { commandIn } from "../../src/github/intake/text/command.ts";
import { pullRequestBody } from "../../src/github/pages/pull-request-body.ts";
import { reportsSection } from "../../src/github/pages/worker-reports.ts";
import { step, view } from "./view.ts";

const plan = (more = {}) =>
  view({
    kind: "plan",
    verifierChanges: [],
    spec: undefined,
    task: { title: "Plan", description: "", branch: "b" },
    ...more,
  });
const unfinished = { state: { name: "failed" }, steps: [step("a"), step("b", { status: "failed" })] };
const request = (line: string) => ({
  id: line,
  actor: "a",
  at: "",
  thread: 1,
  ...commandIn(`/vibe ${line}`),
});

test.for([
  ["fix this", {}, ["run"]],
  ["verify", {}, ["verify"]],
  ["update", {}, ["update"]],
  ["run", unfinished, ["run"]],
  ["approve", { state: { name: "ready_with_concerns" } }, ["run"]],
  ["fix this", unfinished, "Comment `/vibe run`"],
  ["reject this", unfinished, "Comment `/vibe run`"],
  ["replan it", {}, "run its workflow again"],
  ["review", {}, "`/vibe verify`"],
  ["run --base next", unfinished, "run its workflow on that branch"],
  ["run", {}, "`/vibe fix <text>`"],
])("on a plan's pull request, /vibe %s (%#)", ([line, facts, wanted]) => {
  const situation = { view: plan(facts), isIssueOpen: true, isPublished: true, head: "h" };
  const { todo, answered } = decideRequests([request(line)], situation);
  expect([todo, answered.map(({ answer }) => answer)]).toEqual(
    typeof wanted === "string" ? [[], [expect.stringContaining(wanted)]] : [wanted, []],
  );
});

test("a comment on the copy of the plan goes to the fixer, since there is no planner", () => {
  const effect = effectOnPlan(request("fix this"), plan(), { feedback: { gate: "plan", requests: [] } });
  expect(effect.feedback.gate).toBe("merge");
});

test("a report stays text in the body", () => {
  const body = "# Title\n@ann closes #3 <img src=x>\n- [x] reviewed\n```\n<!-- vibe:issue 1 -->";
  const shown = pullRequestBody(plan({ reports: [{ cut: "one", statement: "Did *it*", body }] }), {});
  expect(shown).toContain("**one**: Did \\*it\\*");
  expect(shown).toContain("`@ann`");
  expect(shown).not.toMatch(/^# |closes #3|<img|\[x\]|<!-- vibe:issue/m);
  expect(shown.match(/^```/gm)).toHaveLength(2);
});

test.for([
  [1, "word "],
  [5, "<"],
  [30, "é`"],
  [2000, "@a "],
])("%i long reports of %j each get their share of the room", ([count, unit]) => {
  const reports = Array.from({ length: count }, (_, index) => ({
    cut: `c${index}`,
    statement: "Done",
    body: unit.repeat(20_000),
  }));
  const section = reportsSection(plan({ reports }), 8500);
  expect(Buffer.byteLength(section)).toBeLessThan(8700);
  expect(section.match(/^\*\*c\d+\*\*: Done/gm)).toHaveLength(Math.min(count, 30));
  expect(section.includes("1970 more are in")).toBe(count === 2000);
});
