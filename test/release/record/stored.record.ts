import { expect, test } from "vitest";
import { createHosted } from "../../support/hosted.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { captureGitHub } from "../support/github-snapshot.ts";
import { captureProject } from "../support/local-snapshot.ts";
import {
  addScriptedClaude,
  createPortableHosted,
  createPortableProject,
  planGate,
  rolesWithFindings,
  twoCuts,
} from "../support/projects.ts";
import { saveFixture } from "./save.ts";

async function runTask(project, ...flags: string[]) {
  await project.vibe("task", "add", "Greet the user", "-d", "The program should say hello.");
  return project.vibe("run", "1", ...flags);
}

test("task-finished", async ({ task }) => {
  const project = createPortableProject({ roles: rolesWithFindings });
  addScriptedClaude(project, (await createHosted()).github.url);
  expect(await runTask(project, "--agent", "claude")).toMatchObject({ code: 0 });
  saveFixture(task.name, captureProject(project));
});

test("task-at-gate", async ({ task }) => {
  const project = createPortableProject({ config: planGate });
  expect(await runTask(project)).toMatchObject({ code: 2 });
  saveFixture(task.name, captureProject(project));
});

test("task-with-questions", async ({ task }) => {
  const spec_gatherer = "status=blocked body='In which language?'";
  const project = createPortableProject({ roles: { spec_gatherer } });
  expect(await runTask(project)).toMatchObject({ code: 2 });
  saveFixture(task.name, captureProject(project));
});

test("plan-failed", async ({ task }) => {
  const project = createPortableProject({ files: { "plan.toml": twoCuts } });
  writeFiles(project.fleet.notes, { fail: "" });
  expect(await project.vibe("dispatch", "plan.toml")).toMatchObject({ code: 1 });
  saveFixture(task.name, captureProject(project));
});

test("plan-interrupted", async ({ task }) => {
  const project = createPortableProject({ files: { "plan.toml": twoCuts } });
  writeFiles(project.fleet.notes, { hang: "" });
  const supervisor = project.startVibe(["dispatch", "plan.toml"]);
  await until("the second worker", () => project.fleet.has("hung"));
  supervisor.child.kill("SIGINT");
  expect(await supervisor.done).toMatchObject({ code: 130 });
  saveFixture(task.name, captureProject(project));
});

test.for([
  ["github-issue-at-gate", planGate, "paused"],
  ["github-issue-ready", "", "succeeded"],
])("%s", async ([name, config, status]) => {
  const hosted = await createPortableHosted({ config });
  const { outputs, log, run } = await hosted.action({ event: hosted.labelIssue().event });
  expect(outputs.status, log).toBe(status);
  saveFixture(name, await captureGitHub(hosted, run));
});

test("github-plan-unfinished", async ({ task }) => {
  const hosted = await createPortableHosted({ files: { "plan.toml": twoCuts } });
  writeFiles(hosted.fleet.notes, { hang: "" });
  const job = await hosted.startAction({ inputs: { plan: "plan.toml" } });
  await until("the second worker", () => hosted.fleet.has("hung"));
  job.child.kill("SIGINT");
  const { outputs, log, run } = await job.done;
  expect(outputs.status, log).toBe("cancelled");
  saveFixture(task.name, await captureGitHub(hosted, run));
});
