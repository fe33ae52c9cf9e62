import { expect, test } from "vitest";
import { allGreen } from "../../support/hosted.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createSteered, folder } from "./steered-task.ts";

test("a gate waits, and comments and reviews take the task from there to a pull request", async () => {
  const task = await createSteered({ config: '[pipeline]\napprovals = ["plan"]' });
  const { repo, fleet, issue, deliver } = task;

  expect(await deliver(task.event)).toMatchObject({ status: "paused" });
  const { number } = task.pull();
  expect(task.pull().draft).toBe(true);
  expect(task.pathsOf(number)).toEqual(expect.arrayContaining([`${folder}/spec.md`, `${folder}/plan.md`]));
  expect(task.checks()).toEqual({ vibe: "action_required" });
  expect(task.statusComment()).toContain("/vibe approve");

  const ignored = [
    repo.comment(issue, "> /vibe approve\n\n```\n/vibe approve\n```\nor `/vibe approve`"),
    repo.comment(issue, "/vibe approve", "triager"),
  ];
  const unknown = repo.comment(number, "/vibe dance");
  const helped = await deliver(unknown);
  expect(helped.calls).toEqual([]);
  expect(helped.said).toContain("/vibe update");
  expect([ignored[0], unknown].map(task.reactionsTo)).toEqual([0, 1]);

  // The approval is of the plan that the rejection before it replaces.
  repo.comment(number, "/vibe reject Plan it in French");
  const replanned = await deliver(repo.comment(issue, "/vibe approve"));
  expect(replanned, replanned.log).toMatchObject({ status: "paused", calls: ["planner"] });
  expect(fleet.prompt("planner", 2)).toContain("Plan it in French");

  const onSpec = { path: `${folder}/spec.md`, line: 1, body: "Greet the world too" };
  const respecified = await deliver(repo.review(number, { state: "changes_requested", comments: [onSpec] }));
  expect(respecified.status, respecified.log).toBe("paused");
  const [author] = respecified.calls;
  expect(author).toMatch(/^spec_/);
  expect(fleet.prompt(author, 2)).toContain(onSpec.body);

  const approval = repo.comment(number, "Fine by me.\n/VIBE Approve", "colleague");
  expect(await deliver(approval)).toMatchObject({ status: "succeeded", calls: ["coder", "qa_reviewer"] });
  expect(task.reactionsTo(approval)).toBe(1);
  expect(task.checks()).toEqual(allGreen);
  expect(repo.git("grep", "-l", "colleague", task.head(), "--", folder)).not.toBe("");

  const onCode = { path: "greeting.txt", line: 1, body: "Say it louder" };
  const fixed = await deliver(
    repo.review(number, { state: "changes_requested", body: "Close", comments: [onCode] }),
  );
  expect(fixed.status, fixed.log).toBe("succeeded");
  expect(fleet.prompt("qa_fixer")).toMatch(/greeting\.txt[\s\S]*Say it louder/);
  expect(task.file("fixes.txt")).toBe("fix 1");
  expect(task.checks()).toEqual(allGreen);

  writeFiles(fleet.notes, { decline: "" });
  const declined = await deliver(repo.comment(issue, "/vibe fix Use a semicolon"));
  expect(fleet.prompt("qa_fixer", 2)).toContain("Use a semicolon");
  expect(declined.said).toContain("It is right as it is.");

  const onPlan = { path: `${folder}/plan.md`, line: 1, body: "Take smaller steps" };
  const reopened = await deliver(repo.review(number, { state: "changes_requested", comments: [onPlan] }));
  expect(reopened, reopened.log).toMatchObject({ status: "paused", calls: ["planner"] });
  expect(task.checks().vibe).toBe("action_required");
});
