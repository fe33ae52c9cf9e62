import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answer, planOf, subtask } from "../../support/fleet.ts";
import { allGreen, createHosted, stackTrace } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createSteered } from "./steered-task.ts";

test("a refused publish is finished by /vibe run, with no agent", async () => {
  const task = await createSteered();
  const { github, repo, issue, deliver } = task;
  repo.commit({ branch: "vibe", files: { "a.txt": "a\n" } });
  expect(await deliver(task.event)).toMatchObject({ status: "failed" });
  expect(task.statusComment()).toMatch(/Publishing failed[\s\S]*\/vibe run/);

  repo.git("update-ref", "-d", "refs/heads/vibe");
  const allowChecks = github.intercept(
    ({ method, path }) => method === "POST" && path.endsWith("/check-runs") && { status: 403 },
  );
  expect(await deliver(repo.comment(issue, "/vibe run"))).toMatchObject({ status: "failed", calls: [] });
  allowChecks();

  expect(await deliver(repo.comment(issue, "/vibe run"))).toMatchObject({ status: "succeeded", calls: [] });
  expect(task.pull().draft).toBe(false);
  expect(task.checks()).toEqual(allGreen);
  expect((await deliver(repo.comment(issue, "/vibe run"))).said).toContain("The change is ready");
});

test("a reopened pull request goes on, a ready one that is sent back is a draft, and every command is answered", async () => {
  const task = await createSteered();
  const { repo, deliver } = task;
  await deliver(task.event);
  const { number } = task.pull();
  await deliver(repo.close(number));
  expect((await deliver(repo.comment(number, "/vibe fix more"))).said).toContain("Reopen it");

  repo.reopen(number);
  const fixed = await deliver(repo.comment(number, "/vibe fix more"));
  expect(fixed).toMatchObject({
    status: "succeeded",
    calls: ["qa_fixer", "qa_reviewer"],
    said: expect.stringContaining("Addressed in"),
  });
  expect(task.github.deliveries.map(({ payload }) => payload.action)).toContain("converted_to_draft");
  expect(task.pull().draft).toBe(false);

  await deliver(repo.merge(number));
  expect(repo.git("rev-list", "--count", `refs/vibe/issues/${task.issue}`)).toBe("1");
  expect((await deliver(repo.comment(number, "/vibe verify"))).said).toContain("task has ended");
  repo.commit({ branch: "topic", files: { "a.txt": "a\n" } });
  const other = repo.openPull({ title: "Topic", head: "topic", by: "colleague" });
  expect((await deliver(repo.comment(other, "/vibe fix it", "stranger"))).said).toBe("");
  expect((await deliver(repo.comment(other, "/vibe update"))).said).toContain("not a command for");
});

test("a task that turns out to need no change says so in its pull request, and closes it", async () => {
  const task = await createSteered({
    roles: { planner: planOf([subtask("Look", "true", ["test -f README.md"])]) },
  });

  expect(await task.deliver(task.event)).toMatchObject({ status: "succeeded" });

  expect(task.pull()).toMatchObject({
    state: "closed",
    body: expect.stringContaining("No change is needed"),
  });
  expect(task.pull().body).not.toContain("Working");
});

test("a runner that is lost during /vibe update leaves the task ready", async () => {
  const merge_resolver = `git merge -q -X ours "$(sed -n 's/.*git merge \\([0-9a-f]*\\)$/\\1/p' <<<"$prompt")"`;
  const task = await createSteered({ roles: { merge_resolver } });
  const { github, repo, fleet, issue, deliver } = task;
  await deliver(task.event);
  repo.commit({ files: { "greeting.txt": "hi\n" } });
  const stateOfRef = () => repo.git("rev-parse", `refs/vibe/issues/${issue}`);
  const runner = await task.startAction({ event: repo.comment(issue, "/vibe update") });
  await until("the resolver", () => fleet.calls().includes("merge_resolver"));
  const before = stateOfRef();
  // The runner dies at its first request after it has saved the resolved merge.
  const stop = github.intercept(() => {
    if (stateOfRef() === before) return undefined;
    runner.child.kill("SIGKILL");
    return { status: 500 };
  });
  expect((await runner.done).code).toBeNull();
  stop();

  const { outputs, log } = await task.action({ inputs: { issue } });

  expect(outputs.status, log).toBe("succeeded");
  expect(task.checks()).toMatchObject({ vibe: "success" });
});

test("an unfinished plan fails its step, a re-run finishes it, and refs that nothing can resume go", async () => {
  // On a slow machine the budget is spent before the first launch, so launches cannot be counted.
  const plan = planText([cut("one", '[ -e "$notes/go" ] || sleep 60; touch one', "test -f one")]);
  const hosted = await createHosted({
    files: { "plan.toml": plan },
    config: "[pipeline]\nmax_duration_secs = 3",
  });
  const { repo, fleet } = hosted;
  const inputs = { plan: "plan.toml" };
  const first = await hosted.action({ inputs });
  expect(first, first.log).toMatchObject({ code: 1, outputs: { status: "paused" } });
  const [ref] = hosted.stateRefs();
  const copy = (name: string, days: number) => {
    const env = {
      ...process.env,
      GIT_COMMITTER_DATE: new Date(Date.now() - days * 86_400_000).toISOString(),
    };
    const args = [
      "-c",
      "user.name=a",
      "-c",
      "user.email=a@example.com",
      "commit-tree",
      "-m",
      "state",
      `${ref}^{tree}`,
    ];
    repo.git(
      "update-ref",
      `refs/vibe/runs/${name}/state`,
      execFileSync("git", args, { cwd: repo.gitDirectory, env }).toString().trim(),
    );
  };
  copy("1-old", 40);
  copy("2-recent", 20);

  repo.commit({ files: fleet.files("", "sandbox = 'off'") });
  writeFiles(fleet.notes, { go: "" });
  repo.rerun(first.run.id);
  const second = await hosted.action({ inputs, run: { id: first.run.id, attempt: 2 } });

  expect(second, second.log).toMatchObject({ code: 0, outputs: { "run-id": first.outputs["run-id"] } });
  // Its own stays, for its pull request.
  expect(hosted.stateRefs().sort()).toEqual([ref, "refs/vibe/runs/2-recent/state"].sort());
});

test("a host whose clock is ahead leaves a live lease alone", async () => {
  const hosted = await createHosted({
    roles: { complexity_assessor: 'until [ -e "$notes/go" ]; do sleep 0.1; done; status=blocked' },
  });
  const { event } = hosted.labelIssue();
  const first = await hosted.startAction({ event });
  await until("the first worker", () => hosted.fleet.calls().length > 0);
  writeFiles(hosted.directory, { "ahead.cjs": "const { now } = Date; Date.now = () => now() + 6 * 60_000;" });

  const second = await hosted.action({
    event,
    env: { NODE_OPTIONS: `--require ${join(hosted.directory, "ahead.cjs")}` },
  });

  expect(second.log).toContain("Another run is working on it");
  writeFiles(hosted.fleet.notes, { go: "" });
  expect((await first.done).outputs.status).toBe("paused");
});

test.each([{ data: { node: { other: 1 } } }, { errors: [{ message: "Something went wrong" }] }])(
  "the GraphQL answer %j is an error in words, and the request stays open",
  async (body) => {
    const hosted = await createHosted({ roles: { complexity_assessor: "status=blocked" } });
    const { event } = hosted.labelIssue();
    const stop = hosted.github.intercept(({ kind }) => kind === "graphql" && { status: 200, body });

    const { code, log } = await hosted.action({ event });
    expect({ code, log }).toEqual({
      code: 1,
      log: expect.stringContaining("GraphQL API gave an unexpected answer"),
    });
    expect(log).not.toMatch(stackTrace);

    stop();
    expect((await hosted.action({ event })).outputs.status).toBe("paused");
  },
);

test("a task whose base branch was renamed says so, and goes on once base_branch is corrected", async () => {
  const complexity_assessor = `[ $call != 1 ] || status=blocked\n${answer({ complexity: "simple" })}`;
  const task = await createSteered({ config: 'base_branch = "dev"', roles: { complexity_assessor } });
  const { repo, issue, deliver } = task;
  repo.commit({ branch: "dev", files: { "a.txt": "a\n" } });
  expect(await deliver(task.event)).toMatchObject({ status: "paused" });
  repo.git("branch", "--move", "dev", "next");

  expect(await deliver(repo.comment(issue, "/vibe run"))).toMatchObject({ status: "failed", calls: [] });
  expect(task.statusComment()).toContain("The base branch dev is not on GitHub");

  const config = repo.git("show", "trunk:.vibe/config.toml");
  repo.commit({ files: { ".vibe/config.toml": config.replace('"dev"', '"next"') } });
  expect(await deliver(repo.comment(issue, "/vibe run"))).toMatchObject({ status: "succeeded" });
  expect(task.pull().base.ref).toBe("next");
});
