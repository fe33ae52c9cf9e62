import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { actionsRunner, dispatchedWorkflow } from "../../support/dispatched-workflow.ts";
import { createHosted } from "../../support/hosted.ts";
import { until } from "../../support/process.ts";

const swept = (app) => until("a sweep", () => app.output().includes("Looked for waiting work"));

test("a new App tidies up and finds a request whose event was lost, past a repository that fails", async () => {
  const hosted = await createHosted();
  const { github } = hosted;
  const stale = join(hosted.directory, "app/data/work/job-killed");
  mkdirSync(stale, { recursive: true });
  const foreign = await github.createRepository({ owner: "stranger" });
  // Its config is broken, so that the job ends at once.
  const later = await github.createRepository({ name: "later", files: { ".vibe/config.toml": "=" } });
  for (const repo of [foreign, later]) repo.label(repo.openIssue({ title: "Greet", body: "Hello." }), "vibe");
  github.intercept(({ path }) => path.startsWith("/repos/acme/widgets/") && { status: 451 });

  const app = await hosted.startApp();
  await swept(app);

  expect(await app.outcomes(1)).toMatchObject([{ name: "acme/later#1" }]);
  expect(app.output()).toContain("Could not look for waiting work in acme/widgets");
  expect(github.requests.filter(({ path }) => path.includes("stranger"))).toEqual([]);
  expect(existsSync(stale)).toBe(false);
});

test("a job that keeps dying before it takes the lease is restarted twice, and the issue is told once", async () => {
  const hosted = await createHosted({ files: dispatchedWorkflow });
  const { github, repo } = hosted;
  const jobs = [];
  github.onDispatch((job) => jobs.push(job));
  const { issue } = hosted.labelIssue();
  const told = () => repo.comments(issue).filter(({ body }) => body.includes("keeps failing"));
  const app = await hosted.startApp(actionsRunner);

  for (const index of [0, 1, 2]) {
    const { run } = await until(`job ${index + 1}`, () => jobs[index]);
    await github.deliver(repo.endWorkflowRun(run.id, "failure"), app.webhookUrl);
  }
  await until("the comment", () => told().length > 0);
  await swept(await hosted.startApp(actionsRunner, "second-app"));

  expect(jobs).toHaveLength(3);
  expect(told()).toHaveLength(1);
});
