import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../../../src/github/client.ts";
import { acknowledge, peek, waitingIssues } from "../../../src/github/waiting.ts";
import { defaultConfig } from "../../../src/store/config.ts";
import { planOf, subtask } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";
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
  await task.hear(task.event);
  vi.useRealTimers();
  const sweep = () => waitingIssues(replicaFor(task), { ...defaultConfig.github, ci_checks: ["lint"] });

  expect(await sweep()).toEqual([]);
  repo.reportCheck({ sha: task.head(), name: "lint", conclusion: "failure" });
  expect(await sweep()).toEqual([task.issue]);
});

test("a job pauses before its time limit, and a schedule takes up the task and a dropped label's comment", async () => {
  const planner = planOf([subtask("Slow", "[ -f $notes/go ] || sleep 600; touch x", ["test -f x"])]);
  const hosted = await createHosted({
    roles: { planner },
    files: { ".github/workflows/vibe.yml": "jobs: { vibe: { timeout-minutes: 0.2 } }" },
  });
  const { repo, fleet } = hosted;
  const { issue } = hosted.labelIssue({ title: "Fix a typo" });
  const replica = () => replicaFor(hosted);
  const look = () => peek(replica(), issue, defaultConfig.github);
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
