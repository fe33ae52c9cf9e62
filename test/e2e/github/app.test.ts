import { expect, test } from "vitest";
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
