import { expect, test } from "vitest";
import { adviceFor } from "../../src/task/state/advice.ts";
import { actionStatusOf, exitCodeOf, stateFrom, states } from "../../src/task/state/state.ts";

function facts(
  status,
  run,
  { reason = null, locked = false, red = false, concerns = false, ...record } = {},
) {
  return {
    status,
    run: run && { status: run, current_phase: "qa", pending_approval: null, last_error: null, ...record },
    stopReason: () => reason,
    isLocked: () => locked,
    isCheckRed: () => red,
    hasOpenConcerns: () => concerns,
  };
}

test.each([
  ["backlog", undefined, {}, { name: "new" }],
  ["done", undefined, {}, { name: "done" }],
  ["review", "running", { locked: true, reason: "budget" }, { name: "running", phase: "qa" }],
  ["review", "running", {}, { name: "interrupted" }],
  ["ready", "finished", {}, { name: "ready" }],
  ["ready", "finished", { red: true }, { name: "regressed" }],
  ["ready", "finished", { concerns: true }, { name: "ready_with_concerns" }],
  ["done", "finished", {}, { name: "done" }],
  ["cancelled", "cancelled", { reason: "gate", pending_approval: "plan" }, { name: "cancelled" }],
  ["failed", "failed", { reason: "provider" }, { name: "rejected_key" }],
  ["review", "paused", { reason: "provider" }, { name: "provider" }],
  ["failed", "failed", { reason: "budget" }, { name: "failed" }],
  ["review", "paused", { reason: "gate", pending_approval: "plan" }, { name: "gate", gate: "plan" }],
  ["review", "paused", { reason: "questions", red: true }, { name: "questions" }],
  ["ready", "paused", { reason: "answered" }, { name: "answered" }],
  // The first release stored no reason, and a later one may store one that is not known here.
  ["review", "paused", { pending_approval: "spec" }, { name: "gate", gate: "spec" }],
  ["backlog", "paused", {}, { name: "stopped_as_asked" }],
  ["backlog", "paused", { last_error: "Any words" }, { name: "budget" }],
  ["review", "paused", { red: true }, { name: "red" }],
  [
    "review",
    "paused",
    { reason: "novel", last_error: "The planner needs an answer: why?" },
    { name: "blocked" },
  ],
])("a %s task with a %s run and %j is %j", (status, run, more, state) => {
  expect(stateFrom(facts(status, run, more))).toEqual(state);
});

const published = {
  new: "backlog running 1 failed failure Backlog",
  running: "building running 1 failed failure In progress",
  stopped_as_asked: "backlog paused 0 paused action_required Backlog",
  gate: "review paused 2 paused action_required Review",
  answered: "review paused 2 paused action_required Review",
  questions: "review paused 2 paused action_required Review",
  budget: "backlog paused 2 paused action_required Backlog",
  environment: "review paused 2 paused action_required Review",
  red: "review paused 2 paused action_required Review",
  concerns: "review paused 2 paused action_required Review",
  blocked: "review paused 2 paused action_required Review",
  interrupted: "review paused 2 paused action_required Review",
  provider: "review paused 2 paused action_required Review",
  rejected_key: "failed failed 1 failed failure Stopped",
  failed: "failed failed 1 failed failure Stopped",
  cancelled: "cancelled cancelled 130 cancelled cancelled Stopped",
  ready: "ready finished 0 succeeded success Ready",
  ready_with_concerns: "ready finished 0 succeeded action_required Review",
  regressed: "ready finished 1 failed failure Stopped",
  done: "done finished 0 succeeded neutral Done",
};

test.each(Object.entries(states))("%s has the statuses that scripts rely on", (name, row) => {
  const { task, run, exitCode, status, conclusion, column } = row;
  expect([task, run, exitCode, status, conclusion, column].join(" ")).toBe(published[name]);
});

test.each(Object.keys(states).filter((name) => !["new", "running", "gate"].includes(name)))(
  "what is stored for %s reads back as that state",
  (name) => {
    const { task, run } = states[name];
    expect(
      stateFrom(
        facts(task, run, { reason: name, red: name === "regressed", concerns: name.endsWith("concerns") }),
      ),
    ).toEqual({ name });
  },
);

test("a pause fails a step beside a red verifier, and a command whose run must finish", () => {
  expect([false, true].map((isRed) => actionStatusOf({ name: "budget" }, isRed))).toEqual([
    "paused",
    "failed",
  ]);
  expect([false, true].map((mustFinish) => exitCodeOf({ name: "budget" }, { mustFinish }))).toEqual([2, 1]);
  expect(exitCodeOf({ name: "cancelled" }, { mustFinish: true })).toBe(130);
});

test("advice names only the moves that the host has", () => {
  expect(adviceFor(states.red, "run", { resume: "A", approve: "B" })).toBe(
    "Run A to go on from where it stopped.",
  );
  expect(adviceFor(states.gate, "comment", { approve: "A", reject: "B" })).toBe(
    "Read it, then comment A to approve it, or B to have it redone.",
  );
  expect(adviceFor(states.gate, "run", { resume: "A" })).toBeUndefined();
});
