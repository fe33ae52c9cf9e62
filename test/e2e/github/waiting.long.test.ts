import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { defaultConfig } from "../../../src/config/config.ts";
import { connect } from "../../../src/github/api/client.ts";
import { waitingIssues } from "../../../src/github/issue/sweep.ts";
import { acknowledge, reportAbandoned, snapshotOf } from "../../../src/github/issue/waiting.ts";
import { answer, planOf, subtask } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createSteered } from "./steered-task.ts";

const replicaFor = ({ github, repo }) =>
  connect({
    owner: repo.owner,
    repo: repo.name,
    serverUrl: github.url,
    apiUrl: github.apiUrl,
    login: "vibe-dispatch[bot]",
    token: async () => repo.installationToken(),
  });

test("a later sweep finds a check that turned red after an earlier one found nothing", async () => {
  // The stand-in shares this clock, so the pull request was last changed ten minutes ago.
  vi.setSystemTime(Date.now() - 10 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  const task = await createSteered({ config: '[github]\nci_checks = ["lint"]' });
  const { repo } = task;
  repo.reportCheck({ sha: repo.git("rev-parse", "trunk"), name: "lint", conclusion: "success" });
  await task.deliver(task.event);
  vi.useRealTimers();
  const sweep = () => waitingIssues(replicaFor(task), { ...defaultConfig.github, ci_checks: ["lint"] });

  expect(await sweep()).toEqual([]);
  repo.reportCheck({ sha: task.head(), name: "lint", conclusion: "failure" });
  expect(await sweep()).toEqual([task.issue]);
});

test("a job pauses before its time limit, and a schedule takes up the task and a dropped label's comment", async () => {
  const planner = planOf([subtask("Slow", "[ -f $notes/go ] || sleep 600; touch x", ["test -f x"])]);
  const hosted = await createHosted({
    roles: { complexity_assessor: answer({ complexity: "trivial" }), planner },
    files: { ".github/workflows/vibe.yml": "jobs: { dispatch: { timeout-minutes: 0.2 } }" },
  });
  const { repo, fleet } = hosted;
  const { issue } = hosted.labelIssue({ title: "Fix a typo" });
  const replica = () => replicaFor(hosted);
  const look = () => snapshotOf(replica(), issue, defaultConfig.github);
  const queued = await look();
  await Promise.all([acknowledge(replica(), queued), acknowledge(replica(), queued)]);
  expect(repo.comments(issue)).toMatchObject([{ body: expect.stringContaining("Queued") }]);

  const schedule = { name: "schedule", payload: {} };
  const env = { GITHUB_WORKFLOW_REF: `${repo.fullName}/.github/workflows/vibe.yml@refs/heads/trunk` };
  const first = await hosted.action({ event: schedule, env });
  expect([first.code, first.outputs.status, first.summary]).toEqual([
    0,
    "paused",
    expect.stringContaining("time limit"),
  ]);
  expect(await look()).toMatchObject({ isWaiting: true, isHeld: false });

  writeFiles(fleet.notes, { go: "" });
  expect((await hosted.action({ event: schedule })).outputs.status).toBe("succeeded");
  expect(repo.comments(issue)).toMatchObject([{ body: expect.stringContaining("Ready for review") }]);

  repo.merge(repo.pulls[0].number, { method: "squash" });
  await hosted.action({ event: schedule });
  expect(await look()).toMatchObject({ isWaiting: false, state: { task: null } });
  expect(repo.git("log", "--format=%P", `refs/vibe/issues/${issue}`)).toBe("");
});

/** A task whose coder works until it is let go. */
async function heldTask() {
  const work = 'touch $notes/working; timeout 30 sh -c "until [ -f $notes/go ]; do sleep 0.1; done"; touch x';
  const hosted = await createHosted({ roles: { planner: planOf([subtask("Slow", work, ["test -f x"])]) } });
  const { repo, fleet } = hosted;
  const { issue, event } = hosted.labelIssue({ title: "Fix a typo" });
  const startJob = async () => {
    rmSync(join(fleet.notes, "working"), { force: true });
    const job = await hosted.startAction({ event });
    await until("the coder", () => fleet.has("working"));
    return job;
  };
  const letGo = () => writeFiles(fleet.notes, { go: "" });
  onTestFinished(letGo);
  return {
    ...hosted,
    event,
    startJob,
    letGo,
    look: () => snapshotOf(replicaFor(hosted), issue, defaultConfig.github),
    status: () => repo.comments(issue)[0].body,
    async loseJob() {
      const job = await startJob();
      job.child.kill("SIGKILL");
      await job.done;
    },
  };
}

test("a job that ends well in the middle of a look is not taken for dead", async () => {
  const task = await heldTask();
  const job = await task.startJob();
  task.github.intercept(async ({ path, actor }) => {
    if (actor !== "vibe-dispatch[bot]" || !path.includes("/actions/runs/")) return;
    task.letGo();
    await job.done;
  });

  expect(await task.look()).toMatchObject({ isAbandoned: false, isWaiting: false, isHeld: false });
});

test("a slow replica does not write over the verdict of the job that took over", async () => {
  const task = await heldTask();
  await task.loseJob();
  const stale = await task.look();
  expect(stale).toMatchObject({ isAbandoned: true, isWaiting: true });
  task.letGo();
  await task.action({ event: task.event });

  await reportAbandoned(replicaFor(task), stale);

  expect(task.status()).toContain("Ready for review");
});

test("a task is given up, on the issue and in its check, when its third job dies", async () => {
  const task = await heldTask();
  for (const isWaiting of [true, true, false]) {
    await task.loseJob();
    expect(await task.look()).toMatchObject({ isAbandoned: true, isWaiting });
  }

  expect(await waitingIssues(replicaFor(task), defaultConfig.github)).toEqual([]);

  expect(task.status()).toContain("cut off three times");
  expect(task.conclusions(task.headOf(task.repo.pulls[0].number))).toMatchObject({ vibe: "failure" });
});
