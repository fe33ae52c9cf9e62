import { expect, test } from "vitest";
import { describeExchange, waitsForAnswers } from "../../src/pipeline/questions.ts";
import { openQuestionsIn, withRemark } from "../../src/task/records/questions-file.ts";

const asked = (text: string) => ({ kind: "question", by: "planner", text });
const said = (text: string) => ({ kind: "answer", by: "ada", text });

test("a prompt has the questions and the answers in order, and none that nobody was asked", () => {
  const remarks = [asked("A or B?"), said("B"), { ...asked("Unseen?"), kind: "raised" }, asked("Why?")];

  expect(describeExchange(remarks)).toMatch(
    /^The planner asked:\n\nA or B\?\n\nada answered:\n\nB\n\nThe planner asked:\n\nWhy\?\n\n.*without a reply/,
  );
  expect(describeExchange([])).toBe("");
  expect(openQuestionsIn(remarks)).toEqual([asked("Why?")]);
});

test("a question is recorded twice only if it was answered in between", () => {
  expect(withRemark([asked("A?"), asked("B?")], asked("A?"))).toHaveLength(2);
  expect(withRemark([asked("A?"), said("No")], asked("A?"))).toHaveLength(3);
});

test.for([
  ["build", { success: false, next: "qa" }, true],
  ["build", { success: false, next: "build" }, true],
  ["build", { success: false, next: "plan" }, false],
  ["fix", { success: false, next: "fix" }, true],
  ["fix", { success: true, next: "merge" }, false],
])("a question in %s with %j waits: %s", ([phase, result, waits]) => {
  expect(waitsForAnswers(phase, result)).toBe(waits);
});
