import { expect, test } from "vitest";
import { answersOwed, decideRequests } from "../../src/github/commands/decide.ts";
import { commands, helpText } from "../../src/github/commands/table.ts";
import { commandIn } from "../../src/github/intake/text/command.ts";
import { decideClosed } from "../../src/github/issue/closed.ts";
import { nextOnGitHub } from "../../src/github/pages/status-comment.ts";
import { states } from "../../src/task/state/state.ts";
import { view } from "./view.ts";

const request = (line: string, more = {}) => ({
  id: line,
  actor: "a",
  at: "",
  thread: 1,
  ...commandIn(`/vibe ${line}`),
  ...more,
});
const automatic = (kind: string) => request(kind, { isAutomatic: true });
const inState = (name: string, more = {}) => ({ view: view({ state: { name, gate: "plan" }, ...more }) });

function decide(requests, situation = {}, todo = []) {
  const usual = { view: view(), isIssueOpen: true, isPublished: true, head: "h", areDocumentsEdited: false };
  const all = requests.map((one) => (typeof one === "string" ? request(one) : one));
  return decideRequests(all, { ...usual, ...situation }, todo);
}

test.each([
  [["run"], { view: undefined }, { todo: ["run"] }],
  [["run"], { isPublished: false }, { todo: ["run"] }],
  [["run"], inState("done"), { todo: ["run"] }],
  [["run", "run"], inState("cancelled"), { todo: ["run"], cancel: false }],
  [["run", "cancel"], { view: undefined }, { todo: [], cancel: true }],
  [["cancel", "run"], inState("budget"), { todo: ["run"], cancel: false }],
  [["update", "verify", "cancel"], inState("red"), { todo: ["verify"], cancel: true }],
  [["approve"], inState("gate"), { todo: ["run"], approval: { id: "approve" } }],
  [["approve", "reject no"], inState("gate"), { approval: undefined, feedback: { gate: "plan" } }],
  [["fix this"], {}, { todo: ["run"], feedback: { gate: "merge" } }],
  [["fix this"], inState("failed", { steps: [], plan: {} }), { feedback: { gate: "plan" } }],
  [["fix this"], inState("questions", { steps: [] }), { feedback: { gate: "spec" } }],
  [
    [request("fix", { threads: [{ thread: { path: ".vibe/tasks/001-a/spec.md" } }] }), "fix b"],
    {},
    { feedback: { gate: "spec", requests: [{}, {}] } },
  ],
  [["fix this", "replan that"], inState("red", { plan: {} }), { feedback: { gate: "plan" } }],
  [["run --agent a", "run --base b"], {}, { todo: ["run"], choices: { agent: "a", base: "b" } }],
  [[automatic("push")], {}, { todo: [] }],
  [[automatic("resume")], inState("provider"), { todo: ["run"] }],
  [[automatic("resume")], inState("questions"), { todo: [] }],
  [["cancel", automatic("resume")], inState("provider"), { todo: [], cancel: true }],
  [["update", "cancel"], {}, { todo: [], cancel: false }],
  [[automatic("ci")], {}, { todo: ["run"], ci: [{}] }],
])("%j is taken (%#)", (requests, situation, intent) => {
  expect(decide(requests, situation)).toMatchObject({ ...intent, answered: [] });
});

test.each([
  [["run"], {}, "is ready"],
  [["run"], { view: undefined, isIssueOpen: false }, "is closed"],
  ...["approve", "reject a", "fix a", "update", "verify"].map((line) => [
    [line],
    { view: undefined },
    "no task",
  ]),
  [["approve"], {}, "Nothing is waiting"],
  [["approve"], inState("budget"), "the budget is spent. Raise the budget, then comment `/vibe run`"],
  [["reject no", "approve"], inState("gate"), "Nothing is waiting"],
  [["approve"], { ...inState("gate"), areDocumentsEdited: true }, "has changed"],
  [[request("approve", { head: "older" })], inState("gate"), "has changed"],
  [["reject"], inState("gate"), "`/vibe reject <text>`"],
  [["verify"], inState("gate", { steps: [] }), "Nothing has been built"],
  [["update"], inState("new", { task: {} }), "Nothing has been built"],
  [["cancel"], {}, "Nothing is running"],
  [[automatic("ci")], inState("red"), "not ready"],
  [["help"], {}, helpText],
  // Nobody can type a request that needs no permission.
  ...["dance", "ci", "push", "resume"].map((line) => [[line], {}, "not one of Vibe's commands"]),
])("%j is answered at once (%#)", (requests, situation, words) => {
  expect(decide(requests, situation).answered).toMatchObject([{ answer: expect.stringContaining(words) }]);
});

test("what a lost run left stays due, until it is cancelled", () => {
  expect(decide(["verify"], inState("interrupted"), ["run"]).todo).toEqual(["run", "verify"]);
  expect(decide(["cancel"], inState("interrupted"), ["run"]).todo).toEqual([]);
});

const names = Object.keys(states);

test.each(names)("in the state %s, each command that is advised is taken", (name) => {
  const advised = [...nextOnGitHub(name).matchAll(/`\/vibe (.+?)`/g)].map(([, line]) => line);
  expect(advised).not.toEqual([]);
  for (const line of advised) expect(decide([line], inState(name)).answered, line).toEqual([]);
});

test.each(names)("in the state %s, every command gets an answer, now or after its work", (name) => {
  for (const { name: command } of commands) {
    const decision = decide([`${command} text`], inState(name));
    expect(decision.answered.length + answersOwed(decision, null).length, command).toBe(1);
  }
});

test.each([
  ["merged", [["fix", 2, "3"]], { next: "end", refused: [{ kind: "fix" }] }],
  ["merged", [["run", 1, "3"]], { next: "end", refused: [] }],
  ["closed", [], { next: "wait", refused: [] }],
  [
    "closed",
    [
      ["run", 2, "3"],
      ["fix", 1, "3"],
      ["run", 1, "1"],
    ],
    { next: "wait", refused: [{}, {}, {}] },
  ],
  [
    "closed",
    [
      ["run", undefined, "3"],
      ["fix", 2, "3"],
    ],
    { next: "end", refused: [{ kind: "fix" }] },
  ],
  ["deleted", [["run", 1, "3"]], { next: "continue", refused: [] }],
  ["deleted", [["cancel", 1, "3"]], { next: "end", refused: [{ kind: "cancel" }] }],
  ["deleted", [["run", 2, "3"]], { next: "wait", refused: [{ kind: "run" }] }],
])("after a pull request is %s, %j comes to %j", (how, asked, wanted) => {
  const requests = asked.map(([kind, thread, at]) => ({ kind, thread, at }));
  expect(decideClosed(how, { issue: { number: 1, isOpen: true }, requests, closedAt: "2" })).toMatchObject(
    wanted,
  );
});
