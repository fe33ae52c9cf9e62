import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { approval } from "../../support/fleet.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";
import { changesRequested, createTaskProject } from "../../support/tasks.ts";

/** A folder in a file's place makes its write fail, as a full disk would. Returns what removes it. */
function blockWrite(path: string) {
  mkdirSync(path, { recursive: true });
  return () => rmSync(path, { recursive: true });
}

test("a task pays once for a reader, a coder and a fixer whose reports could not be stored", async () => {
  const qa_reviewer = `if [ $call = 1 ]; then\n${changesRequested()}\nelse\n${approval}\nfi`;
  const project = createTaskProject({ roles: { qa_reviewer, qa_fixer: "echo please >> greeting.txt" } });
  const files = ["plan.md", "reports/s1-a1.md", "reports/fix-qa-1-a1.md"];
  const unblock = files.map((file) => blockWrite(join(project.task.path, file)));
  for (const [index, file] of files.entries()) {
    const stopped = await project.vibe("run", "1", ...(index > 0 ? ["--resume"] : []));
    expect(stopped.stdout + stopped.stderr).toContain(`${file}: it is a folder`);
    unblock[index]();
  }

  expect((await project.run("--resume")).code).toBe(0);
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer qa_fixer qa_reviewer");
  expect(project.git("show", `${project.task.readTask().branch}:greeting.txt`)).toBe("hello\nplease");
  const checkouts = readdirSync(join(project.env.HOME, ".vibecrafted/worktrees"), { recursive: true });
  expect(checkouts.filter((path) => /-a\d/.test(String(path)))).toEqual([]);
});

test("work on a subtask that was edited meanwhile is not adopted", async () => {
  const project = createTaskProject();
  const unblock = blockWrite(join(project.task.path, "reports/s1-a1.md"));
  await project.vibe("run", "1");
  unblock();
  const plan = project.task.readPlan();
  plan.phases[0].subtasks[0].description = "@run echo hello there > greeting.txt";
  project.task.writePlan(plan);

  expect((await project.run("--resume")).code).toBe(0);
  expect(project.git("show", `${project.task.readTask().branch}:greeting.txt`)).toBe("hello there");
});

test("a plan pays once for a cut whose report could not be stored", async () => {
  const project = createProject();
  const plan = planText([cut("a", "until [ -f $notes/go ]; do sleep 0.05; done; touch a", "test -f a")]);
  const stopped = project.dispatch(plan);
  await until("the worker", () => project.fleet.has("a.1.prompt"));
  const unblock = blockWrite(join(project.taskPath(), "reports/a.md"));
  writeFiles(project.fleet.notes, { go: "" });
  expect((await stopped).code).toBe(1);
  unblock();
  const { code } = await project.dispatch(plan, "--resume", project.taskFile("run.json").run_id);

  expect([code, project.fleet.calls()]).toEqual([0, ["a"]]);
});
