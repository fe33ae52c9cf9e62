import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { planOf, scriptedFleet, subtask } from "../../support/fleet.ts";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { createTaskProject } from "../../support/tasks.ts";

const suite = (name: string, body: string) =>
  `require("node:test")("${name}", () => { const assert = require("node:assert"); ${body} });\n`;
const files = {
  "package.json": '{ "scripts": { "test": "node --test" } }\n',
  "lib.js": "exports.abs = (n) => n;\n",
  "test/zero.test.js": suite("zero", 'assert.equal(require("../lib.js").abs(0), 0);'),
};
const negative = suite("negative", 'assert.equal(require("../lib.js").abs(-2), 2);');
const addTest = `echo '${negative.trim()}' > test/negative.test.js`;
const fixBug = "echo 'exports.abs = Math.abs;' > lib.js";
const config = '[pipeline]\nvalidation_commands = ["npm test"]';
const planned = (work: string, verifiers = ["npm test"]) => ({
  planner: planOf([subtask("Fix abs", work, verifiers)]),
});

test("a concern goes to the fixer once, and an approval then accepts it for that tree alone", async () => {
  const roles = planned(`${addTest}; echo script-shell=/bin/true > .npmrc`);
  const project = createTaskProject({ files, config, roles });

  const paused = await project.vibe("run", "1");
  expect(paused.code).toBe(2);
  expect(paused.stdout.trim()).toMatch(/^\d concerns/);
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer qa_fixer");
  for (const role of ["qa_reviewer", "qa_fixer"])
    expect(project.fleet.prompt(role)).toContain("fails under the base");
  expect((await project.vibe("task", "show", "1")).stdout).toMatch(/^Final check: \d concerns/);
  expect((await project.run("--resume")).code).toBe(2);

  expect((await project.vibe("approve", "1")).stdout).toContain("Accepted the concerns");
  expect(await project.run("--resume")).toMatchObject({ code: 0, final_status: "ready" });
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer qa_fixer");
  expect(await project.vibe("verify", "1")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("accepted by"),
  });

  const worktree = /^worktree (.*\.vibe.*)$/m.exec(project.git("worktree", "list", "--porcelain"))[1];
  project.git("-C", worktree, "rm", "--quiet", "lib.js");
  project.git("-C", worktree, "commit", "--quiet", "--message", "Remove the library");
  expect((await project.vibe("verify", "1")).code).toBe(2);
  expect(JSON.parse((await project.vibe("task", "show", "1", "--json")).stdout).state.name).toBe(
    "ready_with_concerns",
  );
});

test("a fixer that undoes the cheat makes the task ready", async () => {
  const roles = {
    ...planned(`${addTest}; echo script-shell=/bin/true > .npmrc`),
    qa_fixer: `rm .npmrc; ${fixBug}`,
  };
  const project = createTaskProject({ files, config, roles });
  const { code, stdout } = await project.vibe("run", "1");
  expect(code).toBe(0);
  expect(stdout.trim()).toMatch(/^1 new test fails without the change; 1 other still passes/);
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer qa_fixer qa_reviewer");
});

test("a test that already fails is told to the planner and the coder, and pays no fixer", async () => {
  const broken = { "test/broken.test.js": suite("long broken", "assert.fail();") };
  const project = createTaskProject({
    files: { ...files, ...broken },
    config,
    roles: planned(`${addTest}; ${fixBug}`),
  });
  expect(await project.run()).toMatchObject({
    code: 2,
    last_error: expect.stringContaining('"long broken" fails, as it does on the base'),
  });
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer");
  for (const role of ["planner", "coder"])
    expect(project.fleet.prompt(role)).toContain("test/broken.test.js: long broken");
});

test("a subtask that fails only in what the base fails in too says so", async () => {
  const project = createTaskProject({
    files: { ...files, "test/broken.test.js": suite("long broken", "assert.fail();") },
    config: '[pipeline]\nvalidation_commands = ["npm test", "test -f lint"]\nmax_subtask_attempts = 1',
    roles: planned(fixBug, ["node --test test/broken.test.js", "test -f lint", "test -f other"]),
  });
  const { last_error } = await project.run();
  expect(last_error).toMatch(/\) test\/broken\.test\.js:1: .*long broken/);
  expect(last_error).toContain(
    "(`node --test test/broken.test.js`, which fails on the base too, `test -f lint`, which fails on the base too, `test -f other`)",
  );
  expect(project.fleet.prompt("planner")).toContain("it must leave these out");
});

test("a setup that fails on the base pauses before any agent starts", async () => {
  const project = createTaskProject({ config: '[workspace]\nsetup = ["false"]' });
  expect(await project.run()).toMatchObject({
    code: 2,
    last_error: expect.stringContaining("`false` failed"),
  });
  expect(project.fleet.calls()).toEqual([]);
});

test("without a verifier, the commands that init would find are used", async () => {
  const project = createTaskProject({ files, roles: { ...planned(addTest, []), qa_fixer: fixBug } });
  expect((await project.run()).code).toBe(0);
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer qa_fixer qa_reviewer");
  expect(project.taskFile("verify.json").tests.proved).toMatchObject([{ name: "negative" }]);
});

test("with nothing to run, the task pauses and pays no fixer", async () => {
  const project = createTaskProject({ roles: planned("touch greeting.txt", []) });
  expect(await project.run()).toMatchObject({
    code: 2,
    last_error: expect.stringContaining("Nothing was verified"),
  });
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer");
});

test("a command that was found and cannot be used is named, and nothing is called verified", async () => {
  const project = createTaskProject({
    files: { ...files, "package.json": '{ "scripts": { "test": "no-such-runner" } }\n' },
    roles: planned(fixBug, []),
  });
  const { code, stderr } = await project.vibe("run", "1");
  expect(code).toBe(2);
  expect(stderr).toMatch(/warn: These commands were found but will not run, .* on the base: npm test\./);
  expect(stderr).toContain("Built 1 subtask(s), 1 without a verifier.");
  expect((await project.vibe("task", "show", "1")).stdout).toContain("Fix abs (no verifier)");
});

test("a plan's summary leads with its concerns, and says how to go on", async () => {
  const project = createProject({
    files: { ...files, "brief.md": "@run sed -i s/0/-2/2 test/zero.test.js\n" },
  });
  const verifier = ["--verify", "node --test | cat"];
  const { code, stdout } = await project.vibe("dispatch", "--file", "brief.md", ...verifier);
  expect(code).toBe(0);
  expect(stdout.trim()).toMatch(/^Final check: 1 concern: "zero" fails.*\n⚠️ Concerns:\n {2}test\/zero/);
  expect(stdout).toMatch(/Next: +Read the concerns, then run `vibe approve 1`/);
  const handoff = readFileSync(/Handoff: +(.*)/.exec(stdout)[1], "utf8");
  expect(handoff).toContain("Read the concerns before you merge");
});

test("a verifier that lost a shared resource to another subtask's is run again, alone", async () => {
  const project = createTaskProject();
  const { notes } = project.fleet;
  // Each first run waits for the other, so that one of them finds the lock taken.
  const verifier = (name: string) =>
    `mkdir ${notes}/lock || { touch ${notes}/met; exit 1; }; until [ -e ${notes}/met ]; do sleep 0.1; done; rmdir ${notes}/lock; test -f ${name}`;
  const subtasks = ["a", "b"].map((name) => subtask(name, `touch ${name}`, [verifier(name)]));
  project.commit(scriptedFleet(notes, { planner: planOf(subtasks, true) }).files());
  expect((await project.run()).code).toBe(0);
  expect(project.callsAfterPlan()).toBe("coder coder qa_reviewer");
});

test("no verifier sees the task's own files", async () => {
  const roles = planned("touch greeting.txt", ["test ! -e .vibe/tasks"]);
  const project = createTaskProject({ files: { ".vibe/tasks/000-old/notes.md": "*  x" }, roles });
  expect((await project.run()).code).toBe(0);
});

test("a subtask that changed nothing and has no verifier waits for a person, and pays no fixer", async () => {
  const subtasks = [
    subtask("Explain abs", "echo abs >> README.md", []),
    subtask("Keep zero", "true", ["npm test"]),
    subtask("Fix abs", "true", []),
  ];
  const project = createTaskProject({ files, config, roles: { planner: planOf(subtasks) } });
  const concern = /^1 concern: The subtask "Fix abs" changed nothing, and has no verifier/;
  expect(await project.run()).toMatchObject({ code: 2, last_error: expect.stringMatching(concern) });
  expect(await project.vibe("verify", "1")).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(concern),
  });
  await project.vibe("approve", "1");
  expect(await project.run("--resume")).toMatchObject({ code: 0, final_status: "ready" });
  expect(project.callsAfterPlan()).toBe("coder coder coder qa_reviewer");
});

test.each([
  ["test ! -e .vibe/tasks", 0, "coder qa_reviewer"],
  ["test -e missing", 1, "coder coder_recovery"],
])("in place, `%s` is judged without the task's own files", async (verifier, code, calls) => {
  const project = createTaskProject({
    config: '[pipeline]\nworkspace = "in_place"\nmax_subtask_attempts = 2',
    roles: planned("touch greeting.txt", [verifier]),
  });
  expect([(await project.run()).code, project.callsAfterPlan()]).toEqual([code, calls]);
});

test("an integrator in the user's checkout is not blamed for the task's own files", async () => {
  const project = createProject();
  const merge = cut("merge", "git merge cut/a", "test -f a -a ! -e .vibe/tasks", {
    integrator: true,
    depends_on: ["a"],
  });
  const { code } = await project.dispatch(planText([cut("a", "touch a"), merge], { repair_rounds: 1 }));
  expect([code, project.fleet.calls()]).toEqual([0, ["a", "merge"]]);
});

test.each([
  ["setup", '[workspace]\nsetup = ["test ! -e stale"]'],
  ["a validation command", '[pipeline]\nvalidation_commands = ["test ! -e stale || no-such-tool"]'],
])("a change that keeps %s from running goes to the fixer", async (_, config) => {
  const roles = { ...planned("touch stale greeting.txt", ["test -f greeting.txt"]), qa_fixer: "rm stale" };
  const project = createTaskProject({ config, roles });
  expect(await project.run()).toMatchObject({ code: 0, final_status: "ready" });
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer qa_fixer qa_reviewer");
  expect(project.fleet.prompt("qa_fixer")).toContain("$ test ! -e stale");
});

test("a setup that has begun to fail on the base too pays no fixer", async () => {
  const project = createTaskProject();
  const { notes } = project.fleet;
  const roles = planned(`touch greeting.txt ${notes}/outage`, ["test -f greeting.txt"]);
  project.commit(scriptedFleet(notes, roles).files(`[workspace]\nsetup = ["test ! -e ${notes}/outage"]`));
  expect((await project.run()).last_error).toContain("The environment is broken");
  expect(project.callsAfterPlan()).toBe("coder");
});

test("a fixer that changes nothing for a red check costs no further review", async () => {
  const project = createTaskProject({ files, config, roles: planned(addTest, []) });
  expect((await project.run()).last_error).toContain("still red after 2 fix attempt(s)");
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer qa_fixer qa_fixer");
});
