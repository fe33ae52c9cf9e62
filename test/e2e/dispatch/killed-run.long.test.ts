import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planOf, subtask } from "../../support/fleet.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createTaskProject } from "../../support/tasks.ts";

/** The first worker waits for up to a minute, holding a lock by which a test sees that it lives. */
const waitsOnce = 'touch made; [ $call = 2 ] || flock "$notes/alive" sh -c "touch $notes/waits; sleep 60"';

async function kill(project, args: string[]) {
  const running = project.startVibe(args);
  await until("the worker", () => project.fleet.has("waits"));
  running.child.kill("SIGKILL");
  await running.done;
  const isAlive = () => spawnSync("flock", ["-n", join(project.fleet.notes, "alive"), "true"]).status !== 0;
  expect(isAlive()).toBe(true);
  return isAlive;
}

test("cancel stops the worker of a killed plan, which then resumes, and a new run says what it repeats", async () => {
  const project = createProject();
  const plan = planText([cut("a", "touch a"), cut("b", waitsOnce, "test -f made")]);
  writeFiles(project.root, { "plan.toml": plan });
  const isAlive = await kill(project, ["dispatch", "plan.toml"]);

  expect([(await project.vibe("cancel", "1")).stdout, isAlive()]).toEqual([
    expect.stringContaining("has stopped"),
    false,
  ]);
  expect((await project.vibe("cancel", "1")).stderr).toContain("nothing to cancel");
  expect([(await project.dispatch(plan, "--resume")).code, project.fleet.calls().join("")]).toEqual([
    0,
    "abb",
  ]);

  const failing = planText([cut("a", "touch a"), cut("c", "true", "false")]);
  expect((await project.dispatch(failing)).stderr).not.toContain("new run");
  expect((await project.dispatch(failing)).stderr).toContain("With --resume it would keep a");
});

test.each([[["cancel", "1"]], [["task", "discard", "1", "--yes"]]])(
  "%j stops the worker of a killed task",
  async (command) => {
    const project = createTaskProject({ roles: { planner: planOf([subtask("Make", waitsOnce, ["true"])]) } });
    const isAlive = await kill(project, ["run", "1", "--complexity", "trivial"]);
    expect([(await project.vibe(...command)).code, isAlive()]).toEqual([0, false]);
  },
);
