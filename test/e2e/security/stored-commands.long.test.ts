import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planOf, subtask } from "../../support/fleet.ts";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";

const example = ["AKIA", "IOSFODNN7EXAMPLE"].join("");
const token = `ghp_${"a1".repeat(18)}`;
const secret = "dummy-value-of-a-secret";
const lacks = (text: string) => `! grep -qF ${text} sample.txt`;
const files = { "sample.txt": `${example}\n` };
const planWith = (command: string, work = "echo hello > greeting.txt") =>
  planOf([subtask("Work", work, [command])]);

/** The files under `.vibe/tasks/` that hold the text, and the commits that do. */
function placesOf(text: string, { root, git }) {
  const search = ["-c", 'grep -rlF -- "$0" .vibe/tasks; true', text];
  return (
    execFileSync("sh", search, { cwd: root, encoding: "utf8" }) +
    git("log", "--all", `-S${text}`, "--", ".vibe/tasks")
  );
}

async function run(project, ...args: string[]) {
  return project.startVibe(args, { env: { DEPLOY_TOKEN: secret } }).done;
}

test("a subtask's verifier with an example key is run as it was written", async () => {
  const config = "[pipeline]\nmax_subtask_attempts = 1";
  const project = createProject({ files, config, roles: { planner: planWith(lacks(example)) } });
  await run(project, "task", "add", "Remove the key");
  expect((await run(project, "run", "1")).code).not.toBe(0);
  const [stored] = project.taskFile("plan.json").phases[0].subtasks;
  expect(stored).toMatchObject({ verification: [lacks(example)], status: "failed" });
});

test.for([
  ["a secret", lacks(secret), "holds the value of a secret"],
  ["a token", lacks(token), "holds what looks like a secret"],
  ["redacted text", lacks("[redacted]"), "in place of text that looked like a secret"],
  ["its own checkout", "cd PWD && true", "names a folder of this machine"],
])("a planner whose verifier holds %s is asked again", async ([, command, reason]) => {
  const planner = `if [ $call = 1 ]; then\n. "$notes/first"; body=\${body//PWD/$PWD}\nelse\n${planWith("test -f greeting.txt")}\nfi`;
  const project = createProject({ files, roles: { planner } });
  writeFiles(project.fleet.notes, { first: planWith(command) });
  await run(project, "task", "add", "Greet");
  await run(project, "run", "1", "--until", "plan");
  expect(project.fleet.prompt("planner", 2)).toContain(reason);
  expect(project.taskFile("plan.json").phases[0].subtasks[0].verification).toEqual(["test -f greeting.txt"]);
  expect(placesOf(secret, project) + placesOf(token, project)).toBe("");
});

test("a secret that is typed into plan.json is neither kept nor run", async () => {
  const project = createProject({ files, roles: { planner: planWith(lacks("WORD")) } });
  await run(project, "task", "add", "Greet");
  await run(project, "run", "1", "--until", "plan");
  const path = join(project.taskPath(), "plan.json");
  writeFileSync(path, readFileSync(path, "utf8").replace("WORD", secret));
  const { code, stdout, stderr } = await run(project, "run", "1", "--resume");
  expect(code).not.toBe(0);
  expect(stdout + stderr).toContain("in place of text that looked like a secret");
  expect(project.fleet.calls()).not.toContain("coder");
  expect(placesOf(secret, project)).toBe("");
});

test("`vibe verify` runs a plan's verifiers as the plan has them", async () => {
  const project = createProject({ files: { "sample.txt": `${example} ${token} [redacted]\n` } });
  const verify = [
    { run: `grep -qF '${example} ${token} [redacted]' sample.txt`, expect: { exit_code: 0 } },
    { run: `echo ${project.root} | tr / :`, expect: { equals: project.root.replaceAll("/", ":") } },
  ];
  writeFiles(project.root, { "plan.toml": planText([cut("a", `touch a # ${secret}`, "", { verify })]) });
  expect((await run(project, "dispatch", "plan.toml")).code).toBe(0);
  expect(placesOf(secret, project)).toBe("");
  expect((await run(project, "verify", "1")).code).toBe(0);

  // As the first release left it.
  writeFiles(project.taskPath(), {
    "command.json": '{"schema": "vibe.command.v1", "command": "vibe dispatch plan.toml"}',
  });
  const refused = await run(project, "verify", "1");
  expect(refused.code).not.toBe(0);
  expect(refused.stderr).toContain("vibe dispatch plan.toml --resume");
});

test.for([secret, token])("a plan file whose verifier holds a secret is refused: %#", async (text) => {
  const project = createProject();
  writeFiles(project.root, { "plan.toml": planText([cut("a", "touch a", lacks(text))]) });
  const { code, stderr } = await run(project, "dispatch", "plan.toml");
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/cuts\[0\]\.verify\[0\].*security\.pass_env/);
  expect(stderr).not.toContain(text);
  expect(project.fleet.calls()).toEqual([]);
});
