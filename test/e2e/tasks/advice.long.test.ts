import { delimiter } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentsPath } from "../../support/agents.ts";
import { answer } from "../../support/fleet.ts";
import { until } from "../../support/process.ts";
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
  provider: {
    async reach(project) {
      const model = await startScriptedModel(() => ({ status: 401 }));
      onTestFinished(model.close);
      const env = { ...model.env, PATH: [agentsPath, project.env.PATH].join(delimiter) };
      await project.startVibe(["run", "1", "--agent", "claude"], { env }).done;
    },
  },
};

// The path that the advice takes, from each state to a task that is ready.
test.each(
  [
    ["new"],
    ["stopped_as_asked"],
    ["running", "cancelled"],
    ["interrupted"],
    ["provider"],
    ["gate", "answered"],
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
