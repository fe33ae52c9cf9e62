import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answer, planOf, spec, subtask } from "../../support/fleet.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createSteered } from "./steered-task.ts";

const customers = { "customers.csv": "name,card\n" };
/** QA has not seen the code as it is after a rewrite. */
const verifiedOnly = { vibe: "success", "vibe / verify": "success" };

/** Every path in any commit that a branch or one of Vibe's refs can reach. */
const everyPath = ({ repo }) =>
  repo.git("log", "--format=", "--name-only", "-m", "--branches", "--glob=refs/vibe");

test("what a force-push takes off the branch stays out, also of work that was not published", async () => {
  const task = await createSteered();
  const { repo, deliver } = task;
  const cleanBase = repo.git("rev-parse", "trunk");
  repo.commit({ files: { "old-customers.csv": "name\n" } });
  await deliver(task.event);
  const [{ number, head }, clean] = [task.pull(), task.head()];
  await deliver(task.push(customers));
  // A round whose push is refused leaves work on top of the file.
  const lock = join(repo.gitDirectory, "hooks", "pre-receive");
  writeFileSync(lock, "#!/bin/sh\n! grep -q refs/heads/\n", { mode: 0o755 });
  expect((await deliver(repo.comment(number, "/vibe fix More."))).status).toBe("failed");

  rmSync(lock);
  repo.setBranch(head.ref, clean);
  repo.setBranch("trunk", cleanBase);
  // Any command publishes the refused round, so any command has to follow the base.
  const { calls, log } = await deliver(repo.comment(number, "/vibe verify"));

  expect(calls, log).toEqual([]);
  expect(task.file("fixes.txt")).toBe("fix 1");
  expect(everyPath(task)).not.toContain("customers.csv");
  expect(task.checks()).toEqual(verifiedOnly);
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

test("a purge during the first run, a deleted branch and a rewritten mirror lose no work, and a conflict is noticed", async () => {
  const task = await createSteered({
    config: '[github]\ncommits = "tidy"',
    files: { ".prettierrc": "{}\n" },
    roles: { spec_gatherer: `until [ -e "$notes/go" ]; do sleep 0.05; done\n${answer(spec)}` },
  });
  const { repo, fleet, deliver } = task;
  const clean = repo.git("rev-parse", "trunk");
  repo.commit({ files: customers });
  const running = deliver(task.event);
  await until("the spec", () => fleet.calls().includes("spec_gatherer"), 60_000);
  repo.setBranch("trunk", clean);
  writeFiles(fleet.notes, { go: "" });
  await running;
  expect(task.pull().body).toContain(".prettierignore");
  expect(everyPath(task)).not.toContain("customers.csv");
  expect(repo.git("log", "--format=%s", `trunk..${task.head()}`)).toBe("Greet the user");

  repo.setBranch(task.pull().head.ref);
  await deliver(task.github.deliveries.at(-1));
  expect(task.statusComment()).toContain("The work is kept");
  // As `git filter-repo` leaves a mirror: the same files, on other parents.
  const copy = (commit, parent) =>
    repo.git(
      "-c",
      "user.name=a",
      "-c",
      "user.email=a@example.test",
      "commit-tree",
      `${commit}^{tree}`,
      "-p",
      parent,
      "-m",
      "Rewritten",
    );
  const stateRef = `refs/vibe/issues/${task.issue}`;
  repo.git("update-ref", stateRef, copy(stateRef, copy(`${stateRef}^`, clean)));

  const { calls, log } = await deliver(repo.comment(task.issue, "/vibe run"));

  expect(calls, log).toEqual([]);
  expect(repo.pulls).toMatchObject([{ state: "closed" }, { state: "open", draft: false }]);
  expect([task.file("greeting.txt"), task.checks()]).toEqual(["hello", verifiedOnly]);

  repo.commit({ files: { "greeting.txt": "hi from the base\n" } });
  const schedule = { name: "schedule", payload: {} };
  await deliver(schedule);
  for (const text of [task.statusComment(), task.pull().body]) {
    expect(text).toContain("conflicts with its base in `greeting.txt`");
    expect(text).not.toContain("Ready for review");
  }
  expect((await deliver(schedule)).status).toBe("skipped");
});

test("a first run that is stopped after its base was purged publishes nothing until it has moved", async () => {
  const planner = `[ -e "$notes/go" ] || sleep 100\n${planOf([subtask("Add", "touch x", ["test -f x"])])}`;
  const task = await createSteered({ roles: { planner } });
  const { repo, fleet } = task;
  const clean = repo.git("rev-parse", "trunk");
  repo.commit({ files: customers });
  const job = await task.startAction({ event: task.event });
  await until("the planner", () => fleet.calls().includes("planner"));
  repo.setBranch("trunk", clean);

  job.child.kill("SIGINT");
  await job.done;

  expect(repo.pulls).toEqual([]);
  writeFiles(fleet.notes, { go: "" });
  expect((await task.deliver(task.relabel(task.issue))).status).toBe("succeeded");
  expect(everyPath(task)).not.toContain("customers.csv");
});
