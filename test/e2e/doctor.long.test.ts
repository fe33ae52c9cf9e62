import { expect, test } from "vitest";
import { createProject } from "../support/project.ts";
import { requireSandbox } from "../support/sandbox.ts";
import { writeFiles } from "../support/scratch.ts";

const suite = (...lines: string[]) => `const test = require("node:test");\n${lines.join("\n")}\n`;
const files = {
  "good.js": suite('test("a", () => {});', 'test("b", () => {});', 'test.skip("c", () => {});'),
  "bad.js": suite('test("d", () => { throw new Error("no"); });'),
};

function projectWith(commands: string[]) {
  const config = `[pipeline]\nvalidation_commands = ${JSON.stringify(commands)}`;
  const project = createProject({ files, config });
  async function tryCommands(env = {}) {
    const { stdout } = await project.startVibe(["doctor", "--run", "--json"], { env }).done;
    return JSON.parse(stdout).checks.filter(({ check }) => check === "run");
  }
  return { ...project, tryCommands };
}

test("doctor counts tests, and sees a hidden failure and a rewritten file", async () => {
  const commands = ["node --test good.js", "node --test bad.js || true", "echo more >> README.md"];
  expect(await projectWith(commands).tryCommands()).toMatchObject([
    { status: "ok", detail: "node --test good.js (2 tests ran, 1 skipped)" },
    { status: "failed", detail: expect.stringContaining("(1 test ran, 1 failed): It exited 0") },
    { status: "ok" },
    { status: "warning", detail: expect.stringMatching(/changed tracked files: .*README\.md/) },
  ]);
});

test("doctor warns if no test ran", async () => {
  expect(await projectWith(["true"]).tryCommands()).toMatchObject([
    { status: "ok" },
    { status: "warning", detail: expect.stringContaining("saw no test run") },
  ]);
});

test("doctor names what a command was not shown", async (context) => {
  requireSandbox(context);
  const project = projectWith(["cat ~/settings.ini", 'test -n "$DB_PASSWORD"', "no-such-program"]);
  writeFiles(project.env.HOME, { "settings.ini": "" });
  const results = await project.tryCommands({ DB_PASSWORD: "dummy-password" });
  expect(results.map(({ fix }) => fix)).toEqual([
    expect.stringMatching(/^The sandbox hides \S+settings\.ini\./),
    expect.stringMatching(/^DB_PASSWORD is set here.*security\.pass_env/),
    expect.stringMatching(/^no-such-program is not on PATH/),
  ]);
});
