import { expect, test } from "vitest";
import { createHosted } from "../../support/hosted.ts";
import { createSteered } from "./steered-task.ts";

test("a task is cancelled and resumed by its label and its issue, and ends with its pull request", async () => {
  const task = await createSteered({ config: '[pipeline]\napprovals = ["plan"]' });
  const { repo, issue, deliver } = task;
  await deliver(task.event);
  const first = task.pull();

  expect(await deliver(repo.unlabel(issue, "vibe"))).toMatchObject({ status: "cancelled" });
  expect(task.checks()).toEqual({ vibe: "cancelled" });
  expect(await deliver(repo.label(issue, "vibe"))).toMatchObject({ status: "paused", calls: [] });
  expect(await deliver(repo.close(issue))).toMatchObject({ status: "cancelled" });
  repo.reopen(issue);

  await deliver(repo.close(first.number));
  expect(task.statusComment()).toMatch(/closed/i);
  expect((await deliver(task.relabel(issue))).calls).toContain("planner");
  expect(repo.pulls).toMatchObject([{ state: "closed" }, { state: "open" }]);
  expect(task.pull().head.ref).not.toBe(first.head.ref);
});

test("with required_check, other pull requests and the merge queue get a skipped check", async () => {
  const { github, repo, ...hosted } = await createHosted({ config: "[github]\nrequired_check = true" });
  const head = repo.commit({ branch: "topic", files: { "a.txt": "a\n" } }).payload.after;
  const number = repo.openPull({ title: "Topic", head: "topic", by: "stranger" });
  const opened = { ...github.deliveries.at(-1), name: "pull_request_target" };
  const queued = repo.enqueue(number);
  const token = repo.workflowToken({ permissions: { contents: "read", checks: "write" } });

  for (const event of [opened, queued]) {
    const { code, log } = await hosted.action({ event, token });
    expect(code, log).toBe(0);
  }

  for (const commit of [head, queued.payload.merge_group.head_sha])
    expect(hosted.conclusions(commit)).toEqual({ vibe: "skipped" });
  expect([...hosted.fleet.calls(), ...hosted.stateRefs()]).toEqual([]);
});
