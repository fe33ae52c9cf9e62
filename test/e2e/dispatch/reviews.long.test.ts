import { expect, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";

const issues = [{ severity: "High", title: "Off by one", detail: "", file: "README.md", line: "10-12" }];
const readable = JSON.stringify({ verdict: "changes_requested", issues });
const strayComma = readable.replace(/}$/, ",}");

async function review(answers: Record<number, string>) {
  const project = createProject({ config: "[pipeline]\nmax_phase_retries = 1" });
  writeFiles(project.fleet.notes, answers);
  const reader = { workflow: "review", mode: "read", mutation: "forbid" };
  const ended = await project.dispatch(planText([cut("look", 'answer < "$notes/$call"', "true", reader)]));
  return { project, ...ended };
}

test("a review that cannot be read goes back, with its error and its text", async () => {
  const { project } = await review({ 1: strayComma, 2: readable });
  expect(project.fleet.prompt("look", 2)).toContain("not valid JSON");
  expect(project.fleet.prompt("look", 2)).toContain(strayComma);
  expect(project.taskFile("qa_report_1.json")).toMatchObject({
    verdict: "changes_requested",
    issues: [{ severity: "high", line: 10 }],
  });
});

test("a review that stays unreadable fails the run", async () => {
  const { project, code } = await review({ 1: strayComma, 2: strayComma });
  expect(code).toBe(1);
  expect(project.fleet.calls()).toEqual(["look", "look"]);
  expect(project.taskFile("run.json")).toMatchObject({
    status: "failed",
    last_error: expect.stringContaining("The review cannot be read."),
  });
});
