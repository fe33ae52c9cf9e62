import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { offerOf } from "../../src/moves/offer.ts";
import { newRecord } from "../../src/run/run-record.ts";
import { states } from "../../src/task/state/state.ts";
import { TaskStore } from "../../src/task/store.ts";
import { stops } from "../e2e/stops.ts";
import { openBoard } from "../support/browser.ts";
import { answer, planOf, subtask } from "../support/fleet.ts";
import { cut, planText } from "../support/plans.ts";
import { killWithDescendants, until } from "../support/process.ts";
import { createProject } from "../support/project.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";
import { createTaskProject } from "../support/tasks.ts";

const security = 'sandbox = "off"';

test("every state of a task or a plan offers a way on, but for a plan that is done", () => {
  const store = new TaskStore(scratchDirectory());
  const deadEnds = [undefined, "plan"].flatMap((kind) => {
    const task = store.create({ title: "Work", description: "", kind });
    task.writeRun(newRecord(task, { current_phase: "build", profile: null }));
    const reachable = Object.keys(states).filter((name) => !kind || name !== "new");
    return reachable.flatMap((name) => {
      const { moves, elsewhere } = offerOf(task, { name });
      return moves.length > 0 || elsewhere ? [] : `${kind} ${name}`;
    });
  });
  expect(deadEnds).toEqual(["plan done"]);
});

test("a task whose plan cannot pass names the way to a new one, and that leads to ready", async () => {
  const planWith = (verifier) => planOf([subtask("Greet", "touch greeting.txt", [verifier])]);
  const project = createTaskProject({
    security,
    config: "[pipeline]\nmax_subtask_attempts = 1",
    roles: {
      planner: `case $call in\n1) ${planWith("false")}\n;;\n*) ${planWith("test -f greeting.txt")}\n;;\nesac`,
    },
  });
  expect((await project.run()).final_status).toBe("failed");
  const [, flags] = /`vibe run 1 (.+?)` to change the plan/.exec(
    offerOf(project.task, { name: "failed" }).elsewhere,
  );
  expect((await project.run(...flags.split(" "))).final_status).toBe("ready");
});

test("each button goes on with the task by itself, and a double click does it once", async (context) => {
  const project = createTaskProject({
    security,
    config: '[pipeline]\napprovals = ["plan"]',
    roles: { ...stops.questions.roles, ...stops.concerns.roles, qa_fixer: "touch polite.txt" },
  });
  const { page, link, origin, region, button, faults } = await openBoard(context, project);
  const posts = [];
  page.on("response", (response) => {
    if (response.request().method() === "POST")
      posts.push(`${response.request().postDataJSON().move} ${response.status()}`);
  });
  const use = async (name, text?) => {
    await button(name).waitFor();
    if (text) await region("Actions").getByRole("textbox").fill(text);
    await button(name).dblclick();
  };
  await page.goto(link);
  await page.locator(".card").click();

  await use("Run");
  await page.getByText("Which greeting?").first().waitFor();
  await button("Answer").click();
  expect(await region("Actions").getByRole("alert").textContent()).toContain("answer first");
  await use("Answer", "A warm one");
  await use("Reject", "Plan it again");
  await until("a second plan", () => project.fleet.prompt("planner", 2));
  expect(project.fleet.prompt("complexity_assessor", 2)).toContain("A warm one");
  expect(project.fleet.prompt("planner", 2)).toContain("Plan it again");
  await use("Approve");
  await page.getByText("To approve is to accept the concerns.").waitFor();
  await use("Approve");
  await region("Actions").getByText("vibe pr 1").waitFor();
  await use("Ask for a change", "Be polite");
  await region("Changes").getByText("polite.txt").waitFor();

  const moves = ["start", "answer", "reject", "approve", "approve", "fix"];
  expect(posts).toEqual(moves.map((move) => `${move} 202`));
  expect(await page.getByRole("alert").count()).toBe(0);

  await page.goto(`${origin}/#/tasks/no such.task?`);
  expect(await page.getByRole("alert").textContent()).toContain('No task matches "no such.task?"');
  await page.getByRole("link", { name: "← Tasks" }).click();
  await page.locator(".card").waitFor();
  expect(faults).toEqual([]);
});

test("a plan is cancelled and resumed: from its corrected file, and else from the task's copy", async (context) => {
  const project = createProject({ security });
  const plan = (verifier) =>
    planText([
      cut("first", "touch first.txt"),
      cut("slow", "[ $call -gt 2 ] || sleep 100; touch slow.txt", verifier, { depends_on: ["first"] }),
    ]);
  const path = "my plans/it's.toml";
  writeFiles(project.root, { [path]: plan("false") });
  const dispatch = project.startVibe(["dispatch", path, "--repo", "."]);
  const { page, link, region, button, faults } = await openBoard(context, project);
  const cancelAtLaunch = async (count) => {
    await until("the slow cut", () => project.fleet.calls().filter((id) => id === "slow").length === count);
    await button("Cancel").dblclick();
    await button("Resume").waitFor();
  };
  await page.goto(link);
  await page.locator(".card").click();

  await cancelAtLaunch(1);
  expect((await dispatch.done).code).toBe(130);
  writeFiles(project.root, { [path]: plan("test -f slow.txt") });
  await button("Resume").dblclick();
  await cancelAtLaunch(2);
  rmSync(join(project.root, path));
  await button("Resume").click();
  await region("Actions").getByText("vibe pr").waitFor();

  expect(project.fleet.calls()).toEqual(["first", "slow", "slow", "slow"]);
  expect(project.taskFile("verify.json").verifiers).toContainEqual(
    expect.objectContaining({ command: "test -f slow.txt", ok: true }),
  );
  expect([await page.getByRole("alert").count(), faults]).toEqual([0, []]);
});

test("the list and the task's page see that another terminal's run was killed", async (context) => {
  const complexity_assessor = `[ $call != 1 ] || sleep 100\n${answer({ complexity: "simple" })}`;
  const project = createTaskProject({ security, roles: { complexity_assessor } });
  const { page, link, origin, tabs, button } = await openBoard(context, project);
  await page.goto(link);
  await page.getByText("not started").waitFor();
  const run = project.startVibe(["run", "1"]);
  await until("the agent", () => project.fleet.calls().length);
  const list = await tabs.newPage();
  await list.goto(origin);
  await page.locator(".card").click();
  await button("Cancel").waitFor();
  await list.getByText("running assess").waitFor();
  // With its clock stopped, a page never reads again merely because time has passed.
  await tabs.clock.setFixedTime(Date.now());

  await killWithDescendants(run.child.pid);
  await list.locator(".card").getByText("interrupted").waitFor();
  await button("Resume").waitFor();
  expect(await page.locator(".figures .time").innerText()).toMatch(/^(≥|unknown)/);
  await button("Resume").click();
  await list.locator(".card").getByText("ready", { exact: true }).waitFor();
});
