import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { frameOf } from "../../../src/cli/tui/frame.tsx";
import { fitted, widthOf, wrapped } from "../../../src/cli/tui/lines.ts";
import { evidenceLines } from "../../../src/cli/tui/panes/evidence.ts";
import { stepLines } from "../../../src/cli/tui/panes/steps.ts";
import { summaryLines } from "../../../src/cli/tui/panes/summary.ts";
import { pictureOf } from "../../../src/cli/tui/picture.ts";
import { labelOfState, toneOfState } from "../../../src/cli/tui/state-words.ts";
import { firstState } from "../../../src/cli/tui/ui-state.ts";
import { noTests } from "../../../src/task/records/evidence.ts";

const awkward = `漢字👩‍👩‍👧 e\u0301\t\x1b[2J\x1b]0;title\x07\x9b5A\b\u202e ${"word ".repeat(20)}\r\nnext`;
const textOf = (lines) =>
  wrapped(lines, 100)
    .map(({ text }) => text)
    .join("\n");

function drawn(state, pane, size = { columns: 80, rows: 24 }) {
  const item = { number: 7, label: "running build", title: awkward, isSynced: true };
  const scene = {
    project: awkward,
    counts: "1 running",
    problem: state.notice?.text,
    list: { length: 50, chosen: 20, itemAt: () => item },
    task: { title: awkward, headline: { text: awkward }, figures: "", moves: ["approve", "reject"] },
    pane,
  };
  return frameOf(pictureOf({ ...firstState, ...state }, scene, size).picture).lines.map(
    stripVTControlCharacters,
  );
}

test.each([
  [{ text: "one two three" }, ["one two", "three"]],
  [{ text: "abcdefghij" }, ["abcdefgh", "ij"]],
  [{ text: "一二三四五", lead: "- " }, ["- 一二三", "  四五"]],
  [{ text: "a\x1b[31m\n\nb\x07" }, ["a", "", "b"]],
  [{ text: "one two  three", isCode: true }, ["one two ", " three"]],
])("%j wraps to %j", (line, rows) => {
  expect(wrapped([line], 8).map(({ text }) => text)).toEqual(rows);
});

test("a cut row never ends in half a character", () => {
  expect([fitted("一二三", 4), fitted("一二", 4), fitted("a\nb", 4)]).toEqual(["一… ", "一二", "a b "]);
});

test.each([
  [80, 24],
  [30, 10],
  [47, 15],
])("every view fills %i by %i exactly, whatever the text", (columns, rows) => {
  const prompt = { asks: "move", move: "reject", field: { before: "世界".repeat(60), after: "x" } };
  const notice = { text: awkward.repeat(9) };
  const lines = [{ text: awkward.repeat(30), lead: awkward }];
  for (const [state, pane] of [
    [{}, { lines }],
    [{ query: "世".repeat(90), notice }, { lines: [] }],
    [
      { view: "task", prompt, notice },
      { lines, head: awkward },
    ],
    [
      { view: "history", cursor: 90 },
      { lines: [], head: awkward, rows: Array(40).fill(awkward) },
    ],
    [{ help: 3 }, { lines }],
  ]) {
    const frame = drawn(state, pane, { columns, rows });
    expect(frame).toHaveLength(rows);
    expect(frame.filter((line) => widthOf(line) > columns || /[\p{Cc}\u202e]/u.test(line))).toEqual([]);
  }
});

test("the plan scrolls to the cut that runs, and says what holds it up", () => {
  const time = { ms: 5000, since: new Date(0).toISOString(), complete: true };
  const steps = Array.from({ length: 60 }, (_, at) => ({
    ...{ id: `cut-${at}`, status: "pending", depends_on: [], attempt: 0, time: null, cost: null, note: "" },
    ...(at === 40 && {
      status: "running",
      attempt: 2,
      time,
      failed_calls: 9,
      cost: { amount: 0.04, complete: false },
    }),
  }));
  expect(drawn({ view: "task" }, stepLines({ steps, kind: "plan" }, 60_000)).join("\n")).toMatch(
    /^running +2 +1m5s +≥\$0\.04 +cut-40\n└ retrying, after 9 failed model calls$/m,
  );
});

const verifier = (command: string, outcome: string, old = null) => ({
  ...{ command, outcome, old, ok: outcome === "passed", step: null, elapsed_ms: 10 },
  ...{ problems: ["It exited with 1."], evidence: "expected 3" },
});
const check = {
  ...{
    summary: "2 tests pass",
    verdict: "passed",
    untested: [],
    hunks_not_tried: 0,
    tests_passed: 2,
    old: null,
  },
  ...{ tests: noTests(), concerns: [], missing_steps: 0 },
  proof: { verifiers: [], failures: [{ name: "adds", file: "sum.test.js", line: 3, message: "1 is not 3" }] },
};

test("evidence leads with failures and concerns, and names each test", () => {
  const concerns = [{ kind: "lost", message: '"subtracts" no longer runs' }];
  const lines = evidenceLines({
    verdict: { conclusion: "failure", title: "1 test fails" },
    check: { ...check, concerns, tests: { ...noTests(), failing: [{ name: "divides" }] } },
    verifiers: [verifier("npm test", "failed"), verifier("npm run lint", "passed")],
  });
  expect(textOf(lines)).toMatch(
    /^Failed: 1 test fails.*FAILED +npm test.*\| expected 3.*"subtracts" no longer.*divides.*adds +sum.test.js:3\n +1 is not 3.*passed +npm run lint/s,
  );
});

test("a check that ran without a failed step is marked, and is never green", () => {
  const lines = evidenceLines({
    verdict: { conclusion: "failure", title: "1 of 2 step(s) failed" },
    check: { ...check, missing_steps: 1 },
    verifiers: [verifier("npm test", "passed")],
  });
  expect(textOf(lines)).toMatch(
    /^Failed.*Final check \(partial: it ran without 1 step\).*npm test +\(partial/s,
  );
  expect(lines.filter(({ tone }) => tone === "good")).toEqual([]);
});

test("an old check is marked, comes last, and is never green", () => {
  const lines = evidenceLines({
    verdict: null,
    check: { ...check, old: "earlier_run" },
    verifiers: [verifier("sh test.sh", "failed"), verifier("npm test", "passed", "earlier_run")],
  });
  expect(textOf(lines)).toMatch(
    /^FAILED.*Final check \(old: of an earlier run\).*\(old\).*npm test +\(old: /s,
  );
  expect(lines.filter(({ tone }) => tone === "good")).toEqual([]);
});

test.each([
  [{ name: "concerns" }, /^Concerns\n {2}- A test was loosened/],
  [{ name: "gate", gate: "merge" }, /^Concerns/],
  [{ name: "gate", gate: "spec" }, /^Spec\n {2}Greet/],
  [{ name: "gate", gate: "plan" }, /^Plan\n {2}Write it/],
  [{ name: "budget" }, /^It is spent.\n\nNext: Raise the budget./],
])("in the state %j, the summary opens with %s", (state, opening) => {
  const concerns = [{ kind: "loosened", message: "A test was loosened" }];
  const overview = {
    ...{ state, task: { title: "Greet" }, reason: "It is spent.", check: { ...check, concerns } },
    ...{ questions: [], verifiers: [], working: [], steps: [] },
  };
  const spec = {
    summary: "Greet",
    requirements: [],
    context: { findings: [], assumptions: [], relevant_files: [] },
  };
  const detail = { overview, spec, plan: { approach: "Write it", phases: [] } };
  expect(textOf(summaryLines(detail, { first: "Raise the budget" }, 0))).toMatch(opening);
});

test("the summary of a ready task opens with a check that the code has outdated", () => {
  const overview = {
    ...{ state: { name: "ready" }, task: { title: "Greet" }, check: { ...check, old: "other_code" } },
    ...{ questions: [], verifiers: [], working: [], steps: [] },
  };
  expect(textOf(summaryLines({ overview }, {}, 0))).toMatch(/^Final check \(old: the code has changed/);
});

test("a red task does not look like one with a question, and only a ready one is green", () => {
  const names = ["red", "questions", "ready", "ready_with_concerns", "regressed"];
  expect(names.map((name) => `${labelOfState({ name })}: ${toneOfState({ name })}`)).toEqual([
    "verifier red: bad",
    "has questions: warning",
    "ready: good",
    "has concerns: warning",
    "final check red: bad",
  ]);
});
