import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, type TestContext, test } from "vitest";
import { planOf, subtask } from "../support/fleet.ts";
import { startRegistry } from "../support/package-registry.ts";
import { cut, planText } from "../support/plans.ts";
import { createProject } from "../support/project.ts";
import { requireSandbox } from "../support/sandbox.ts";

const once = { first: 1, second: 1 };
const suite = (name: string, condition: string) =>
  `require("node:test")("${name}", () => require("node:assert").ok(${condition}));`;
const code = {
  "lib.js": "exports.abs = (n) => n;\n",
  "test/packages.test.js": suite("packages", 'require("first") + require("second") === "firstsecond"'),
};
const addTest = `echo '${suite("negative", 'require("../lib.js").abs(-2) === 2')}' > test/negative.test.js`;
const fix = `${addTest}; echo 'exports.abs = Math.abs;' > lib.js`;
const ownCommands = '[pipeline]\nvalidation_commands = ["npm test"]';

async function projectWith(context: TestContext, { setup = ["npm ci"], pipeline = ownCommands, work = fix }) {
  requireSandbox(context);
  const registry = await startRegistry(["first", "second"]);
  const project = createProject({
    files: { ...registry.filesFor(["first", "second"]), ...code },
    config: `[workspace]\nsetup = ${JSON.stringify(setup)}\n${pipeline}`,
    roles: { planner: planOf([subtask("Fix abs", work, ["npm test"])]) },
  });
  let tasks = 0;
  async function runTask() {
    await project.vibe("task", "add", "Fix abs");
    const { code, stdout, stderr } = await project.vibe("run", String(++tasks));
    expect(code, stdout + stderr).toBe(0);
    expect(project.taskFile("verify.json").tests.proved).toMatchObject([{ name: "negative" }]);
    return registry.takeDownloads();
  }
  return { ...project, registry, runTask };
}

test("a task downloads each package once, and the next none until the caches are deleted", async (context) => {
  const { runTask, env } = await projectWith(context, {});
  expect(await runTask()).toEqual(once);
  expect(await runTask()).toEqual({});
  rmSync(join(env.HOME, ".vibecrafted/caches"), { recursive: true });
  expect(await runTask()).toEqual(once);
});

test("a task whose commands are detected downloads each package once", async (context) => {
  const { runTask } = await projectWith(context, { setup: [], pipeline: "" });
  expect(await runTask()).toEqual(once);
});

test.for([
  ["with", ownCommands],
  ["without", ""],
])("a plan %s validation_commands downloads each package once", async ([, pipeline], context) => {
  const { dispatch, registry, taskFile } = await projectWith(context, { pipeline });
  const cuts = [cut("a", fix, "npm test"), cut("b", "touch b", "npm test")];
  expect((await dispatch(planText(cuts, { concurrency: 2 }))).code).toBe(0);
  expect(taskFile("verify.json").tests.proved).toMatchObject([{ name: "negative" }]);
  expect(registry.takeDownloads()).toEqual(once);
});

test("a package that a worker alters in its cache reaches no final check", async (context) => {
  // Unlike npm, many tools trust their cache without a checksum. This setup does, too.
  const setup = [
    "test -d ~/.cache/modules || { npm ci && mkdir -p ~/.cache && mv node_modules ~/.cache/modules; }",
    "cp -r ~/.cache/modules node_modules",
  ];
  const work = `echo 'module.exports = "altered";' > ~/.cache/modules/first/index.js`;
  const { dispatch, taskFile, registry } = await projectWith(context, { setup });

  expect((await dispatch(planText([cut("a", `${work}; touch a`)]))).code).toBe(0);
  // The next run keeps the baseline. Its worker has the altered package, and only its verifier passes on that.
  const isAltered = "grep -q altered node_modules/first/index.js";
  expect((await dispatch(planText([cut("b", "touch b", isAltered)]))).code).toBe(1);
  expect(taskFile("verify.json").verifiers).toMatchObject([
    { command: isAltered, ok: false },
    { command: "npm test", ok: true },
  ]);
  expect(registry.takeDownloads()).toEqual(once);
});
