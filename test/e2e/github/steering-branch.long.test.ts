import { expect, test } from "vitest";
import { approval } from "../../support/fleet.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createSteered } from "./steered-task.ts";

test("pushes, red CI and a moving base each lead to a fresh verdict", async () => {
  const task = await createSteered({
    config: '[github]\nci_checks = ["lint", "flaky"]\nmax_ci_fixes = 1',
    roles: {
      merge_resolver: `$(grep -om1 'git merge [0-9a-f]\\{40\\}' <<<"$prompt"); echo 'hello from both' > greeting.txt`,
    },
  });
  const { repo, fleet, deliver } = task;
  const base = repo.git("rev-parse", "trunk");
  const red = (name: string) =>
    repo.reportCheck({ sha: task.head(), name, conclusion: "failure", log: `${name} dislikes line 7` })
      .workflowRun;
  repo.reportCheck({ sha: base, name: "lint", conclusion: "success" });
  repo.reportCheck({ sha: base, name: "flaky", conclusion: "failure" });
  await deliver(task.event);
  const { number } = task.pull();
  expect(task.writes().length).toBeLessThanOrEqual(20);

  const broken = task.push({ "greeting.txt": "goodbye\n" });
  expect(await deliver(broken)).toMatchObject({ calls: [] });
  expect(task.head()).toBe(broken.payload.after);
  expect(task.checks()).toEqual({ vibe: "failure", "vibe / verify": "failure" });

  const mended = task.push({ "greeting.txt": "hello, you\n" });
  red("flaky");
  red("unnamed");
  expect(await deliver(mended)).toMatchObject({ status: "succeeded", calls: [] });
  expect(task.head()).toBe(mended.payload.after);
  expect(task.checks()).toMatchObject({ vibe: "success", "vibe / verify": "success" });
  expect(task.checks()["vibe / qa"]).toBeUndefined();

  expect((await deliver(red("lint"))).calls).toContain("qa_fixer");
  expect(fleet.prompt("qa_fixer")).toContain("lint dislikes line 7");
  expect([task.file("greeting.txt"), task.file("fixes.txt")]).toEqual(["hello, you", "fix 1"]);
  expect((await deliver(red("lint"))).calls).toEqual([]);

  repo.commit({ files: { "greeting.txt": "hi from the base\n" } });
  const updated = await deliver(repo.comment(number, "/vibe update"));
  expect(updated.calls, updated.log).toContain("merge_resolver");
  expect(repo.git("merge-base", "trunk", task.head())).toBe(repo.git("rev-parse", "trunk"));
  expect(task.file("greeting.txt")).toBe("hello from both");
  expect(task.checks()).toMatchObject({ vibe: "success", "vibe / verify": "success" });
});

test("a push in the middle of a run is kept, and nothing is pushed unasked once it is approved or unlabelled", async () => {
  const task = await createSteered({
    config: '[github]\nci_checks = ["lint"]',
    roles: { qa_reviewer: `until [ -e "$notes/go" ]; do sleep 0.05; done\n${approval}` },
  });
  const { repo, fleet, deliver } = task;
  repo.reportCheck({ sha: repo.git("rev-parse", "trunk"), name: "lint", conclusion: "success" });
  const running = deliver(task.event);
  await until("QA", () => fleet.calls().includes("qa_reviewer"));
  task.push({ "note.txt": "mine\n" });
  // A second push comes after the last verification, as the run reads its requests before it publishes.
  const stop = task.github.intercept(({ path }) => {
    if (!path.endsWith("/reviews")) return;
    stop();
    task.push({ "late.txt": "mine too\n" });
  });
  writeFiles(fleet.notes, { go: "" });
  await running;
  expect([task.file("note.txt"), task.file("late.txt")]).toEqual(["mine", "mine too"]);
  expect(task.checks()).toMatchObject({ vibe: "success", "vibe / verify": "success" });

  const head = task.head();
  repo.review(task.pull().number, { state: "approved" });
  repo.reportCheck({ sha: head, name: "lint", conclusion: "failure" });
  const verify = repo.comment(task.issue, "/vibe verify");
  const verified = await deliver(verify);
  expect(verified).toMatchObject({ status: "succeeded", calls: [] });
  expect(task.reactionsTo(verify)).toBe(1);
  expect(task.head()).toBe(head);

  // With the approval gone, only the missing label stands between the red check and a fix round.
  repo.review(task.pull().number, { state: "dismissed" });
  expect((await deliver(repo.unlabel(task.issue, "vibe"))).calls).toEqual([]);
  expect(task.head()).toBe(head);
});
