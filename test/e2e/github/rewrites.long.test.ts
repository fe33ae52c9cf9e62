import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { allGreen } from "../../support/hosted.ts";
import { createSteered } from "./steered-task.ts";

const customers = { "customers.csv": "name,card\n" };

/** Every path in any commit that a branch or one of Vibe's refs can reach. */
const everyPath = ({ repo }) =>
  repo.git("log", "--format=", "--name-only", "-m", "--branches", "--glob=refs/vibe");

test("what a force-push takes off the branch stays out, also of work that was not published", async () => {
  const task = await createSteered();
  const { repo, deliver } = task;
  await deliver(task.event);
  const [{ number, head }, clean] = [task.pull(), task.head()];
  await deliver(task.push(customers));
  // A round whose push is refused leaves work on top of the file.
  const lock = join(repo.gitDirectory, "hooks", "pre-receive");
  writeFileSync(lock, "#!/bin/sh\n! grep -q refs/heads/\n", { mode: 0o755 });
  expect((await deliver(repo.comment(number, "/vibe fix More."))).status).toBe("failed");

  rmSync(lock);
  repo.setBranch(head.ref, clean);
  const { calls, log } = await deliver(repo.comment(number, "/vibe run"));

  expect(calls, log).toEqual([]);
  expect(task.file("fixes.txt")).toBe("fix 1");
  expect(everyPath(task)).not.toContain("customers.csv");
  expect(task.checks()).toEqual({ vibe: "success", "vibe / verify": "success" });
});

test("a task follows a base that was rewritten and then renamed, and keeps a person's commit", async () => {
  const task = await createSteered();
  const { repo, deliver } = task;
  const clean = repo.git("rev-parse", "trunk");
  repo.commit({ files: customers });
  await deliver(task.event);
  const { number } = task.pull();
  task.push({ "note.txt": "mine\n" });
  repo.setBranch("trunk", clean);
  repo.renameDefaultBranch("stable");
  repo.commit({ files: { "later.txt": "later\n" } });

  const { log } = await deliver(repo.comment(number, "/vibe update"));

  expect(everyPath(task), log).not.toContain("customers.csv");
  expect(["greeting.txt", "later.txt"].map(task.file)).toEqual(["hello", "later"]);
  expect(repo.git("log", "--format=%an", task.head(), "--", "note.txt")).toBe("colleague");
  expect(task.checks()).toMatchObject({ vibe: "success", "vibe / verify": "success" });
});

test("a deleted branch loses no work, and a conflict with the base is noticed", async () => {
  const task = await createSteered({ files: { ".prettierrc": "{}\n" } });
  const { repo, deliver } = task;
  await deliver(task.event);
  expect(task.pull().body).toContain(".prettierignore");
  repo.setBranch(task.pull().head.ref);
  await deliver(task.github.deliveries.at(-1));
  expect(task.statusComment()).toContain("The work is kept");

  const { calls, log } = await deliver(repo.comment(task.issue, "/vibe run"));

  expect(calls, log).toEqual([]);
  expect(repo.pulls).toMatchObject([{ state: "closed" }, { state: "open", draft: false }]);
  expect([task.file("greeting.txt"), task.checks()]).toEqual(["hello", allGreen]);

  repo.commit({ files: { "greeting.txt": "hi from the base\n" } });
  const schedule = { name: "schedule", payload: {} };
  await deliver(schedule);
  for (const text of [task.statusComment(), task.pull().body]) {
    expect(text).toContain("conflicts with its base in `greeting.txt`");
    expect(text).not.toContain("Ready for review");
  }
  expect((await deliver(schedule)).status).toBe("skipped");
});
