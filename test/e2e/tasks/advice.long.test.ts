import { execFileSync } from "node:child_process";
import { delimiter } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentsPath } from "../../support/agents.ts";
import { answer, planOf, subtask } from "../../support/fleet.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { createTaskProject } from "../../support/tasks.ts";
import { stops } from "../stops.ts";

const hangsOnce = {
  roles: { complexity_assessor: `[ $call != 1 ] || sleep 60\n${answer({ complexity: "simple" })}` },
};

async function startHung(project) {
  const run = project.startVibe(["run", "1"]);
  await until("a worker", () => project.fleet.calls().length > 0);
  return run;
}

const refusedWith = (status: number) => ({
  async reach(project) {
    const model = await startScriptedModel(() => ({ status }));
    onTestFinished(model.close);
    const env = { ...model.env, PATH: [agentsPath, project.env.PATH].join(delimiter) };
    await project.startVibe(["run", "1", "--agent", "claude"], { env }).done;
  },
});

const { ready: _, done: __, ...stopped } = stops;
const scenes = {
  ...stopped,
  new: { reach: () => {} },
  stopped_as_asked: { reach: (project) => project.run("--until", "plan") },
  running: { ...hangsOnce, reach: startHung },
  interrupted: {
    ...hangsOnce,
    async reach(project) {
      const run = await startHung(project);
      run.child.kill("SIGKILL");
      await run.done;
    },
  },
  provider: refusedWith(402),
  rejected_key: refusedWith(401),
};

// The path that the advice takes, from each state to a task that is ready.
test.each(
  [
    ["new"],
    ["stopped_as_asked"],
    ["running", "cancelled"],
    ["interrupted"],
    ["provider"],
    ["rejected_key"],
    ["gate", "answered"],
    ["concerns", "answered"],
    ...["questions", "budget", "environment", "red", "blocked", "failed"].map((state) => [state]),
  ].map((path) => [path]),
)("in a terminal, following the advice leads from %j to ready", async (path) => {
  const { reach = (project) => project.run(), repaired, ...scene } = scenes[path[0]];
  const project = createTaskProject({ ...scene, security: 'sandbox = "off"' });
  const state = async () => JSON.parse((await project.vibe("task", "show", "1", "--json")).stdout).state.name;
  await reach(project);
  if (repaired !== undefined) project.commit(project.fleet.files(repaired, 'sandbox = "off"'));

  for (const name of path) {
    await until(`the state ${name}`, async () => (await state()) === name, 20_000);
    const [, command] = /^Next:.*?`vibe (.+?)`/m.exec((await project.vibe("task", "show", "1")).stdout);
    const { code, stderr } = await project.vibe(...command.split(" "));
    expect(code, stderr).toBe(0);
  }

  expect(await state()).toBe("ready");
});

test("a run is cancelled though the config has a mistake", async () => {
  const project = createTaskProject(hangsOnce);
  const run = await startHung(project);
  writeFiles(project.root, { ".vibe/config.toml": "[pipeline\n" });

  expect(await project.vibe("cancel", "1", "--wait")).toMatchObject({ code: 0, stderr: "" });
  expect((await run.done).code).toBe(130);
});

test("a task with questions says where to answer them, also to someone who approves", async () => {
  const project = createTaskProject(stops.questions);
  const advice = "Run `vibe answer 1 TEXT` to answer them and go on";

  expect((await project.vibe("run", "1")).stdout).toContain(`Next:  ${advice}`);
  expect((await project.vibe("approve", "1")).stderr).toContain(`Paused: Vibe has questions. ${advice}`);
});

test("a verifier that runs out of time names the limit, in a subtask and in a cut", async () => {
  const project = createTaskProject({
    config: "[pipeline]\nverify_timeout_secs = 1\nmax_subtask_attempts = 1",
    roles: { planner: planOf([subtask("Greet", "touch greeting.txt", ["sleep 60"])]) },
  });
  const limit = "raise pipeline.verify_timeout_secs";

  const { stdout } = await project.vibe("run", "1", "--complexity", "trivial");
  expect(stdout).toContain("Task 001-greet-the-user has failed.");
  expect(stdout).toContain(limit);
  expect((await project.dispatch(planText([cut("one", "touch one", "sleep 60")]))).stderr).toContain(limit);
});

test.each(["dispatch", "task show"])("the advice of vibe %s finishes a stopped plan", async (source) => {
  const project = createProject({
    config: "[pipeline]\nmax_duration_secs = 1",
    files: {
      "my plan.toml": planText([cut("one", '[ -e "$notes/go" ] || sleep 60; touch one', "test -f one")]),
    },
    security: 'sandbox = "off"',
  });
  const stopped = await project.vibe("dispatch", "my plan.toml");
  expect(stopped.stderr).toContain("Raise pipeline.max_duration_secs in .vibe/config.toml, then resume.");
  writeFiles(project.fleet.notes, { go: "" });
  writeFiles(project.root, project.fleet.files("", 'sandbox = "off"'));
  project.git("commit", "--quiet", "--all", "--message", "Lift the limit");

  const { stdout } = source === "dispatch" ? stopped : await project.vibe("task", "show", "1");
  const [, advised] = /^Next: +Raise the budget, then run `vibe (.+?)`/m.exec(stdout);
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${advised}`], { encoding: "utf8" });
  const resumed = await project.vibe(...words.trim().split("\n"));

  expect(resumed.code, resumed.stderr).toBe(0);
  expect(resumed.stdout).not.toContain("Next:");
});
