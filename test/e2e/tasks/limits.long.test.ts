import { rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { TaskStore } from "../../../src/task/store.ts";
import { agentsPath } from "../../support/agents.ts";
import { answer, planOf, spec, subtask } from "../../support/fleet.ts";
import { writeFiles } from "../../support/scratch.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { createTaskProject } from "../../support/tasks.ts";

test("a rejected key costs no retry, and token and cost budgets pause until they are raised", async () => {
  const head =
    "run_id: $VIBECRAFTED_RUN_ID\nagent: claude\nskill: $VIBECRAFTED_SKILL\nstatus: completed\nclaim: done";
  const shell =
    `cat > "$VIBECRAFTED_REPORT_PATH" <<END\n---\n${head}\n---\n~~~json\n${JSON.stringify(spec)}\n~~~\nEND`.replaceAll(
      "~",
      "\\`",
    );
  let isKeyGood = false;
  const model = await startScriptedModel(({ turn }) =>
    isKeyGood ? (turn === 0 ? { shell } : { text: "Finished." }) : { status: 401 },
  );
  onTestFinished(model.close);
  const project = createTaskProject({ config: '[phases.spec]\nagent = "claude"' });
  Object.assign(project.env, model.env, { PATH: `${agentsPath}${delimiter}${project.env.PATH}` });

  const rejected = await project.run();
  expect([rejected.code, rejected.last_error]).toEqual([1, expect.stringContaining("ANTHROPIC_API_KEY")]);
  expect(rejected.events.map(({ type }) => type)).not.toContain("retrying");

  isKeyGood = true;
  const tokens = await project.run("--resume", "--max-tokens", "2000");
  expect([tokens.code, tokens.last_error]).toEqual([2, expect.stringContaining("2100 tokens of 2000")]);
  const cost = await project.run("--resume", "--max-cost", "0.001");
  expect([cost.code, cost.last_error]).toEqual([2, expect.stringContaining("max_cost_usd")]);
  expect(project.fleet.calls()).toEqual(["complexity_assessor"]);
  expect((await project.run("--resume", "--max-tokens", "9000")).final_status).toBe("ready");
});

test("a verifier that timed out runs again once its limit is raised, and no fixer is paid", async () => {
  const limitOf = (seconds) =>
    `[pipeline]\nvalidation_commands = ["sleep 1.5"]\nverify_timeout_secs = ${seconds}`;
  const planner = planOf([subtask("Greet", "touch greeting.txt", [])]);
  const project = createTaskProject({ roles: { planner, qa_fixer: "status=blocked" }, config: limitOf(1) });
  expect((await project.run("--complexity", "trivial")).code).toBe(2);
  expect(project.taskFile("verify.json").verifiers).toMatchObject([{ matcher_result: "timeout" }]);
  const calls = project.fleet.calls();

  project.commit(project.fleet.files(limitOf(600)));
  expect((await project.run("--resume")).final_status).toBe("ready");
  expect(project.fleet.calls()).toEqual(calls);
});

test("--from and --until bound a run, and one that cannot work changes nothing", async () => {
  const project = createTaskProject();
  expect((await project.vibe("run", "1", "--from", "build")).stderr).toContain("has no plan");
  expect(project.task.readRun()).toBeUndefined();

  expect((await project.run("--from", "plan", "--until", "build")).run_status).toBe("paused");
  const paused = project.task.readRun();
  expect((await project.vibe("run", "1", "--from", "qa", "--until", "plan")).stderr).toContain(
    "comes earlier",
  );
  expect(project.task.readRun()).toEqual(paused);

  expect((await project.run("--from", "fix")).final_status).toBe("ready");
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer");

  project.git("merge", `${project.task.readTask().branch}`);
  expect((await project.run("--from", "qa")).last_error).toBe("main already holds this work.");
});

test("a later task recalls a lesson from a task's folder, and a corrupt file is named and left", async () => {
  const lesson = "Greet the user with pelicans";
  const project = createTaskProject({
    roles: { qa_reviewer: answer({ verdict: "approved", summary: "Met.", lessons: [lesson] }) },
  });
  await project.run();
  // Another machine has the task's folder, and not this file.
  rmSync(join(project.root, ".vibe/memory.jsonl"));
  new TaskStore(project.root).create({ title: "Greet the user again", description: "" });
  await project.vibe("run", "2", "--until", "spec");
  expect(project.fleet.prompt("spec_gatherer", 2)).toContain(lesson);

  writeFiles(project.task.path, { "spec.json": "{oops" });
  expect((await project.run()).last_error).toContain(join(project.task.path, "spec.json"));
  expect(project.task.readText("spec.json")).toBe("{oops");
});
