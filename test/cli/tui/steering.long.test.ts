import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isRunning } from "../../../src/task/run-lock.ts";
import { answer, planOf, spec, subtask } from "../../support/fleet.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { createTaskProject } from "../../support/tasks.ts";
import { openTui } from "../../support/tmux.ts";

/** It ends with the test's folder at the latest. */
const held = 'touch "$notes/held"; while [ -d "$notes" ] && [ ! -e "$notes/go" ]; do sleep 0.2; done';
const release = ({ fleet }) => writeFileSync(join(fleet.notes, "go"), "");

test("a task is added, answered, sent back, approved and read, by keys alone", async (context) => {
  const work = "printf 'hello\\n-- 世界\\n' > greeting.txt; seq 1 100 > numbers.txt";
  const project = createProject({
    config: '[pipeline]\napprovals = ["spec", "plan"]\nmax_duration_secs = 3600',
    roles: {
      complexity_assessor: `if [ $call = 1 ]; then status=blocked claim='Which greeting?'; else ${answer({ complexity: "standard" })}\nfi`,
      spec_gatherer: answer({ ...spec, context: { findings: ["Nothing greets yet"] } }),
      spec_writer: answer({ ...spec, context: { findings: ["Nothing greets yet"] } }),
      planner: planOf([
        subtask("Add the greeting", work, ["grep -q hello greeting.txt"], { files: ["greeting.txt"] }),
      ]),
    },
  });
  const tui = await openTui(context, project, { prefix: "CI=true DEV=true" });
  await tui.shows("There are no tasks");

  tui.type("nGrüße 世界x");
  tui.press("BSpace", "Enter");
  tui.paste("first line\nq second line");
  await tui.shows("first line↵q second line");
  tui.press("Enter");
  await tui.shows("Added task 1", "not started", "r run");
  expect(project.taskFile("task.json")).toMatchObject({
    title: "Grüße 世界",
    description: "first line\nq second line",
  });

  // Neither a paste nor a move that the state lacks starts anything.
  tui.paste("r");
  tui.press("a");
  await tui.shows("Not for this task (not started). Its keys: r run.");
  tui.type("rr");
  expect(await tui.shows("has questions", "w answer")).not.toMatch(/already|cannot/);
  tui.press("w");
  await tui.shows("Which greeting?", "Your answer");
  tui.enter("Say ¡hola!");

  await tui.shows(
    "the spec is waiting for approval",
    "R1  greeting.txt says hello",
    "Nothing greets yet",
    "a approve  x reject",
  );
  expect(project.fleet.prompt("complexity_assessor", 2)).toContain("Say ¡hola!");
  tui.press("a", "Enter");
  await tui.shows(
    "the plan is waiting for approval",
    "Files: greeting.txt",
    "$ grep -q hello greeting.txt",
    "x reject",
  );
  tui.press("x", "Enter");
  await tui.shows("Say what has to change.");
  tui.enter("Use fewer steps");
  await until("a second plan", () => project.fleet.has("planner.2.prompt"));
  await tui.shows("the plan is waiting for approval", "a approve");
  expect(project.fleet.prompt("planner", 2)).toContain("Use fewer steps");
  tui.press("a", "Enter");
  await tui.shows("Ready for review", "Passed: 1 verifier passed", "vibe pr 1");

  tui.press("2");
  await tui.shows("the run has ended: ready");
  tui.press("Home");
  await tui.shows("assess: started", "─ #1", / 1-\d+ of \d+/);
  tui.press("3");
  await tui.shows(/done +1 +\d+s +unknown +Add the greeting/);
  tui.press("4");
  await tui.shows(/passed +grep -q hello greeting.txt +\(final check/);
  tui.press("5");
  await tui.shows(/> added +\+2 -0 +greeting.txt/, /added +\+100 -0 +numbers.txt/);
  tui.press("Enter");
  await tui.shows("2 +-- 世界");
  tui.press("]");
  await tui.shows("2/2", "1 +1");
  tui.press("End");
  await tui.shows("100 +100");
  tui.press("6");
  await tui.shows(/Time +\S+ +of 1h0m +░+ \d+%|█/, /Cost +unknown +no limit/);
  tui.press("7");
  await tui.shows("Task 1: Grüße 世界", /Run \w{8}/);
  tui.press("h");
  await tui.shows(/> 1 +ready +1 +2 +unknown +\S+ +unknown +Grüße 世界/);
  tui.press("?");
  await tui.shows("Run or resume", "Quit. Runs go on");
});

test("a run that the UI started outlives it and its terminal", async (context) => {
  const project = createTaskProject({ roles: { coder: `${held}; echo hello > greeting.txt` } });
  const tui = await openTui(context, project);
  await tui.shows("r run");
  tui.type("rq");
  await tui.shows("Task 1 goes on in the background", "vibe cancel 1");
  tui.enter("vibe tui");
  await tui.shows("running build", /Add the greeting, attempt 1, \d+s: the agent is at work/);

  tui.hangUp();
  release(project);
  await until("the run to end", () => !isRunning(project.task));
  expect(project.taskFile("task.json").status).toBe("ready");
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer");
});

test("another terminal's plan is followed, killed, resumed and cancelled", async (context) => {
  const cuts = [
    cut("first", "echo 1 > one"),
    cut("slow", `${held}; echo 2 > two`, "echo broken; false", { depends_on: ["first"] }),
  ];
  const project = createProject({ files: { "plan.toml": planText(cuts) } });
  const tui = await openTui(context, project);
  const run = project.startVibe(["dispatch", "plan.toml"]);
  await tui.shows("running build");
  tui.press("3");
  await until("the slow cut", () => project.fleet.has("held"));
  const timeOf = (screen: string) => /running +1 +(\d+)s .*slow/.exec(screen)?.[1];
  const before = timeOf(await tui.shows(/done +1 .*first/, /running +1 +\d+s .*slow/));
  await until("the time to go on", () => timeOf(tui.screen()) !== before);

  run.child.kill("SIGKILL");
  await tui.shows("the run was interrupted", /interrupted +1 .*slow/, "r resume");
  tui.press("r");
  await tui.shows("running build", "c cancel");
  tui.type("cn");
  tui.type("c");
  await tui.shows("Cancel the run?");
  expect(readFileSync(join(project.taskPath(), "run.json"), "utf8")).toContain('"running"');
  tui.type("y");
  await tui.shows("Cancelled", "r resume");

  release(project);
  tui.press("r", "4");
  await tui.shows("Failed: ", /FAILED +echo broken; false/, "| broken", "0 running");
  expect(project.fleet.calls().filter((name) => name === "first")).toHaveLength(1);
});

test("an approval is refused if the task has moved to another gate meanwhile", async (context) => {
  const project = createTaskProject({ config: '[pipeline]\napprovals = ["plan", "merge"]' });
  await project.run();
  const tui = await openTui(context, project);
  await tui.shows("a approve");
  tui.type("aLooks fine");
  await tui.shows("> Looks fine");
  await project.vibe("approve", "1");
  await project.run("--resume");
  tui.press("Enter");
  await tui.shows("The task has changed meanwhile", "the change is waiting for approval");
  expect(project.taskFile("run.json").pending_approval).toBe("merge");
  tui.press("a");
  await tui.shows("> Looks fine");
  tui.press("Enter");
  await tui.shows("Ready for review");
});

test("a fix can be asked of a ready task, and nothing of a merged one", async (context) => {
  const project = createTaskProject({ roles: { qa_fixer: "echo again >> greeting.txt" } });
  await project.run();
  const tui = await openTui(context, project);
  await tui.shows("f fix");
  tui.enter("fSay it twice");
  await until("the fixer", () => project.fleet.prompt("qa_fixer").includes("Say it twice"));
  await tui.shows("Rejected at the merge gate: Say it twice", "Ready for review", "f fix");

  tui.press("Escape");
  // What the merge of a pull request brings.
  const folder = `.vibe/tasks/${project.task.name}`;
  project.commit({
    [`${folder}/task.json`]: project.task.readText("task.json"),
    [`${folder}/.gitattributes`]: "",
  });
  expect(await tui.shows(/> 1 +done/, "its pull request was merged")).not.toMatch(/r run|f fix/);
});
