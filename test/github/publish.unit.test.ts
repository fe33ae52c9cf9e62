import { expect, test } from "vitest";
import { outcomeOf } from "../../src/github/outcome.ts";
import { targetOf, wantedFor } from "../../src/github/publish/decide.ts";
import { check, green, step, view } from "./view.ts";

const state = (name: string) => ({ state: { name, phase: "fix", gate: "plan" } });
const redCheck = { check: check({ status: "failed", verifiers: [{ ...green, ok: false }] }) };
const concerned = (more = {}) => ({
  check: check({ status: "warned", concerns: [{ kind: "lost", message: "Skipped" }], ...more }),
});
const qa = (verdict: string) => ({ qa: { verdict, round: 1, summary: "", issues: [] }, reviewedTree: "t" });

test.each([
  [{}, {}, "new head"],
  [{}, { mode: "none" }, "none"],
  [{}, { scope: "verdict" }, "pushed head"],
  [state("done"), {}, "pushed head"],
  [{ spec: undefined, steps: [] }, {}, "none"],
  [{}, { examined: { hasChanges: true } }, "new head"],
  [{}, { examined: { hasChanges: false } }, "examined commit"],
  [{}, { examined: { hasChanges: true }, mode: "checks" }, "examined commit"],
  [{}, { examined: { hasChanges: true }, canPush: false }, "examined commit"],
])("a task with %j and %j is shown on: %s", (task, facts, target) => {
  expect(targetOf(view(task), { mode: "pr", scope: "work", canPush: true, ...facts })).toBe(target);
});

function wanted(task, { tree = "t", ...facts } = {}) {
  const usual = {
    mode: "pr",
    scope: "work",
    target: "new head",
    hasPullRequest: true,
    origin: { marker: "m" },
  };
  return wantedFor(view(task), { ...usual, commit: { tree, files: new Set() }, ...facts });
}

const examined = { target: "examined commit" };
const plan = { kind: "plan", ...state("done") };

test.each([
  [qa("approved"), {}, { vibe: "success", "vibe / verify": "success", "vibe / qa": "success" }],
  [qa("approved"), { tree: "other" }, { vibe: "action_required" }],
  [
    { ...state("blocked"), ...qa("inconclusive") },
    {},
    { vibe: "action_required", "vibe / verify": "success", "vibe / qa": "neutral" },
  ],
  [
    { ...state("red"), ...qa("approved"), ...redCheck },
    {},
    { vibe: "action_required", "vibe / verify": "failure", "vibe / qa": "neutral" },
  ],
  [
    { ...state("regressed"), ...redCheck },
    { scope: "verdict" },
    { vibe: "failure", "vibe / verify": "failure" },
  ],
  [{ ...state("cancelled"), check: undefined }, {}, { vibe: "cancelled" }],
  [
    { ...state("concerns"), ...concerned() },
    {},
    { vibe: "action_required", "vibe / verify": "action_required" },
  ],
  [concerned({ accepted_by: "maintainer" }), {}, { vibe: "success", "vibe / verify": "neutral" }],
  [state("running"), {}, {}],
  [{}, { scope: "description" }, {}],
  [plan, examined, { "vibe / plan: Greet": "success" }],
  [{ ...plan, ...concerned() }, examined, { "vibe / plan: Greet": "action_required" }],
  [{ ...plan, check: undefined }, examined, { "vibe / plan: Greet": "neutral" }],
  [{ ...plan, ...qa("changes_requested") }, examined, { "vibe / plan: Greet": "failure" }],
  [{ ...plan, ...state("budget") }, examined, { "vibe / plan: Greet": "action_required" }],
])("the checks (%#)", (task, facts, conclusions) => {
  const { checks } = wanted(task, facts);
  expect(Object.fromEntries(checks.map(({ name, conclusion }) => [name, conclusion]))).toEqual(conclusions);
});

test.each([
  ["ready", "work", "ready", "Ready for review"],
  ["gate", "work", "draft", "waiting for approval"],
  ["running", "description", "draft", "Working: making fixes"],
  ["regressed", "verdict", undefined, "final check is red"],
  ["done", "work", "closed", "nothing is left to merge"],
])("the pull request of a %s task, in the scope %s, is %s", (name, scope, stage, words) => {
  expect(wanted(state(name), { scope }).pullRequest).toMatchObject({
    stage,
    body: expect.stringContaining(words),
  });
});

test.each([{ mode: "checks" }, examined, { target: "pushed head", hasPullRequest: false }])(
  "no pull request is wanted with %j",
  (facts) => expect(wanted({}, facts).pullRequest).toBeUndefined(),
);

test.each([
  [{}, false, undefined, "succeeded", false],
  [{}, true, "Refused", "failed", false],
  [state("budget"), false, undefined, "paused", false],
  [state("budget"), true, undefined, "paused", true],
  [{ ...state("red"), steps: [step("a", { status: "failed" })] }, false, undefined, "failed", false],
])("the step's outcome (%#)", (task, mustFinish, problem, status, isUnfinished) => {
  expect(outcomeOf(view(task), { mustFinish }, problem)).toMatchObject({ status, isUnfinished });
});
