import { expect, test } from "vitest";
import { allGreen } from "../../support/hosted.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createSteered } from "./steered-task.ts";

test("the App obeys buttons, Re-run and a cancel in mid-run, and none of its own events", async () => {
  const task = await createSteered({
    config: '[pipeline]\napprovals = ["plan"]',
    roles: { coder: 'until [ -e "$notes/go" ]; do sleep 0.05; done; echo hello > greeting.txt' },
  });
  const { github, repo, fleet, issue } = task;
  const app = await task.startApp({ VIBE_CONCURRENCY: "1" });
  const send = (delivery) => github.deliver(delivery, app.webhookUrl);
  const check = () => repo.checkRuns(task.head()).find(({ name }) => name === "vibe");
  const shows = (conclusion: string) =>
    until(`a check that says ${conclusion}`, () => task.pull() && check()?.conclusion === conclusion, 30_000);
  /** Jobs run in turn, so once one for a missing issue has ended, so have those before it. */
  async function idle() {
    const ended = () => app.logs().filter(({ name, status }) => status && name.endsWith("#999")).length;
    for (const count of [ended() + 1, ended() + 2]) {
      const { payload } = task.event;
      await send({ ...task.event, payload: { ...payload, issue: { ...payload.issue, number: 999 } } });
      await until("the App to be idle", () => ended() === count);
    }
  }

  const labels = ["bug", "docs", "easy", "urgent"].map((name) => repo.label(issue, name));
  await Promise.all([task.event, ...labels].map(send));
  await shows("action_required");
  expect(fleet.calls().filter((name) => name === "planner")).toHaveLength(1);
  expect(check().actions.map(({ label }) => label)).toEqual(["Approve", "Cancel"]);

  await send(repo.clickButton(check(), "approve", "triager"));
  await idle();
  expect(fleet.calls()).not.toContain("coder");
  await send(repo.clickButton(check(), "cancel", "colleague"));
  await shows("cancelled");
  await send(repo.clickButton(check(), "resume", "colleague"));
  await shows("action_required");
  await send(repo.clickButton(check(), "approve", "colleague"));
  await until("the coder", () => fleet.calls().includes("coder"), 30_000);
  await send(repo.comment(issue, "/vibe cancel"));
  await shows("cancelled");

  writeFiles(fleet.notes, { go: "" });
  await send(repo.comment(issue, "/vibe run"));
  await shows("success");
  await idle();
  expect(task.checks()).toEqual(allGreen);

  const [head, calls] = [task.head(), fleet.calls()];
  const stateRef = () => repo.git("rev-parse", `refs/vibe/issues/${issue}`);
  const verifications = () => app.logs().filter(({ msg }) => /final check/i.test(msg)).length;
  const verified = verifications();
  await send(repo.rerequest(check(), "colleague"));
  await idle();
  expect(verifications()).toBeGreaterThan(verified);
  expect([task.head(), fleet.calls(), task.checks()]).toEqual([head, calls, allGreen]);

  const before = [task.writes(), stateRef(), calls];
  await Promise.all(github.deliveries.filter(({ payload }) => payload.sender.type === "Bot").map(send));
  await idle();
  expect([task.writes(), stateRef(), fleet.calls()]).toEqual(before);

  await send(repo.merge(task.pull().number));
  await until("the farewell", () => /merged/i.test(task.statusComment()), 30_000);
  repo.reopen(issue);
  await send(task.relabel(issue));
  await shows("action_required");
  expect(repo.pulls).toMatchObject([{ merged: true }, { state: "open" }]);
});
