import { expect, test } from "vitest";
import { planOf, subtask } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { expectReviewedPullRequest, rolesWithFixRound } from "./reviewed-task.ts";

test("a signed webhook is answered before the work, and gives one pull request however often it comes", async () => {
  const coder = 'until [ -e "$notes/go" ]; do sleep 0.05; done; echo hello > greeting.txt';
  const hosted = await createHosted({ roles: { ...rolesWithFixRound, coder } });
  const { github, repo, fleet } = hosted;
  const app = await hosted.startApp();
  const { issue, event } = hosted.labelIssue({ by: "colleague" });

  expect(await github.deliver(event, app.webhookUrl)).toBe(200);
  await until("the coder", () => fleet.calls().includes("coder"));
  expect(repo.pulls).toMatchObject([{ draft: true }]);
  expect(await github.deliver(event, app.webhookUrl)).toBe(200);
  writeFiles(fleet.notes, { go: "" });

  expect(await app.outcomes(2)).toMatchObject([{ status: "succeeded" }, { status: "skipped" }]);
  expectReviewedPullRequest(hosted, issue, "vibe-dispatch[bot]");

  // A new label on the finished task has nothing to add.
  const traces = () => [hosted.writes(), hosted.headOf(repo.pulls[0].number), fleet.calls()];
  const before = traces();
  await github.deliver(hosted.relabel(issue), app.webhookUrl);
  expect((await app.outcomes(3))[2]).toMatchObject({ status: "skipped" });
  expect(traces()).toEqual(before);
});

test("a bad signature starts nothing, and nor does a label from someone who cannot write", async () => {
  const hosted = await createHosted();
  const app = await hosted.startApp();

  const { event } = hosted.labelIssue();
  const forged = await fetch(app.webhookUrl, {
    method: "POST",
    body: JSON.stringify(event.payload),
    headers: {
      "content-type": "application/json",
      "x-github-delivery": event.id,
      "x-github-event": event.name,
      "x-hub-signature-256": `sha256=${"0".repeat(64)}`,
    },
  });
  expect(forged.status).toBe(400);
  expect(hosted.github.requests).toEqual([]);

  for (const by of ["triager", "stranger", "other-app[bot]"]) {
    await hosted.github.deliver(hosted.labelIssue({ by }).event, app.webhookUrl);
  }
  expect((await app.outcomes(3)).map(({ status }) => status)).toEqual(["skipped", "skipped", "skipped"]);
  expect([...hosted.fleet.calls(), ...hosted.writes(), ...hosted.stateRefs()]).toEqual([]);
});

test("ten tasks' pull requests merge in any order", async () => {
  const planner = planOf([subtask("Add a note", "touch note-$VIBECRAFTED_RUN_ID", ["ls note-*"])]);
  const hosted = await createHosted({ roles: { planner } });
  const { github, repo } = hosted;
  const app = await hosted.startApp({ VIBE_CONCURRENCY: "3" });

  for (let count = 0; count < 10; count++) await github.deliver(hosted.labelIssue().event, app.webhookUrl);
  const outcomes = await app.outcomes(10, 110_000);

  expect(outcomes.map(({ status }) => status)).toEqual(Array(10).fill("succeeded"));
  // No path is in two of them, so what holds for this order holds for each.
  const paths = repo.pulls.flatMap(({ number }) => hosted.pathsOf(number));
  expect(new Set(paths).size).toBe(paths.length);
  for (const index of [7, 2, 9, 0, 4, 8, 1, 6, 3, 5]) {
    repo.merge(repo.pulls[index].number, { method: index % 2 ? "squash" : "merge" });
  }
  expect(repo.git("ls-tree", "--name-only", "trunk:.vibe/tasks").split("\n")).toHaveLength(10);
  expect(repo.issues.map(({ state }) => state)).toEqual(Array(10).fill("closed"));
});
