import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { parseConfig } from "../../../src/config/config.ts";
import { waitForLock } from "../../../src/files/lock.ts";
import { start } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { requireTool } from "../../support/tools.ts";

test("init keeps what is there, and --force rewrites only the config", async () => {
  const { root, vibe } = createProject({ files: { ".vibe/.gitignore": "mine\n" } });
  const read = () =>
    ["config.toml", ".gitignore"].map((name) => readFileSync(join(root, ".vibe", name), "utf8"));
  const [config] = read();
  await vibe("init");
  const [, ignores] = read();
  expect(ignores).toMatch(/^mine\nworktrees\/\n/);
  expect((await vibe("init")).stdout).not.toContain("Wrote");
  expect(read()).toEqual([config, ignores]);

  await vibe("init", "--force");
  expect(read()[1]).toBe(ignores);
  const everyKeySet = parseConfig(read()[0].replace(/^# (?=\w+ = )/gm, ""), "config.toml");
  expect(everyKeySet).toMatchObject({ warnings: [], config: { pipeline: { approvals: ["plan"] } } });
});

test("twenty processes get twenty numbers, and a broken task hides no other", async () => {
  const { root, vibe, startVibe, taskPath } = createProject();
  const cwd = join(root, "deep/down");
  mkdirSync(cwd, { recursive: true });
  const numbers = Array.from({ length: 20 }, (_, index) => index + 1);
  const args = ["task", "add", "Same", "--description-file", "-", "--label", "a", "--json"];
  const added = await Promise.all(numbers.map(() => startVibe(args, { cwd, input: "Details\n" }).done));
  const rows = added.map(({ stdout }) => JSON.parse(stdout));
  expect(rows.map(({ number }) => number).sort((a, b) => a - b)).toEqual(numbers);
  expect(rows[0].task).toMatchObject({ description: "Details", labels: ["a"], status: "backlog" });
  expect(existsSync(join(root, ".vibe/.gitignore"))).toBe(true);

  writeFileSync(join(taskPath(0), "task.json"), "{");
  const second = join(taskPath(1), "task.json");
  writeFileSync(second, readFileSync(second, "utf8").replace("backlog", "done"));
  const withoutGit = await startVibe(["task", "list"], { cwd, env: { PATH: "" } }).done;
  expect(withoutGit.stdout).toMatch(/ 1 {2}unreadable .*task\.json: not valid JSON.*\n 3 {2}backlog +Same\n/);
  expect(JSON.parse((await vibe("task", "list", "--all", "--json")).stdout)).toHaveLength(20);
  expect((await vibe("task", "list", "--status", "nope")).code).toBe(2);
  expect((await vibe("task", "discard", "1", "-y")).code).toBe(0);
});

test("show describes a run, and discard removes all of it, but not unasked or while it runs", async () => {
  const { root, vibe, git, taskPath } = createProject();
  await vibe("task", "add", "Greet");
  await vibe("run", "1");
  expect((await vibe("task", "show", "1")).stdout).toMatch(
    /ready.*done +Add the greeting.*approved.*vibe pr/s,
  );
  const shown = JSON.parse((await vibe("task", "show", "001-greet", "--json")).stdout);
  expect(shown).toMatchObject({ number: 1, running: false, qa_reports: [{ verdict: "approved" }] });

  expect(await vibe("task", "discard", "1")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--yes"),
  });
  const path = taskPath();
  const lock = waitForLock(join(path, "run.lock"));
  expect((await vibe("task", "discard", "1", "--yes")).stderr).toContain("vibe cancel");
  lock.release();
  expect(git("branch", "--list", "vibe/*")).toContain(shown.task.branch);

  expect((await vibe("task", "discard", "1", "--yes")).code).toBe(0);
  expect(git("branch", "--list", "vibe/*")).toBe("");
  expect(readdirSync(join(root, ".vibe/worktrees"))).toEqual([".gitignore"]);
  expect([path, join(root, ".vibe/tool-output/001-greet")].filter(existsSync)).toEqual([]);
});

test.for([
  ["the file system is read-only", "mount --bind .vibe .vibe && mount -o remount,ro,bind .vibe"],
  [
    "the disk is full",
    "mount -t tmpfs -o size=256k none .vibe && cp -a ../before/. .vibe && ! cat /dev/zero 2>&- >.vibe/filler",
  ],
])("when %s, commands say so and damage nothing", async ([reason, mount], context) => {
  const unshare = requireTool(context, "unshare", "faults of the disk");
  const { root, env, vibe } = createProject();
  await vibe("task", "add", "First");
  const script = `cp -a .vibe ../before && ${mount} || exit
    "$@" task add Second; echo $?; "$@" init --force; echo $?; "$@" task list
    diff -r -x filler ../before .vibe`;
  const command = [process.execPath, join(inject("product"), "dist/vibe.mjs")];
  const ended = await start([unshare, "-rm", "sh", "-c", script, "sh", ...command], { cwd: root, env }).done;
  expect(ended.stderr).toMatch(new RegExp(`^(error: Cannot write .*: ${reason}\\.\\n.*\\n){2}$`));
  expect(ended).toMatchObject({ code: 0, stdout: "1\n1\n#  STATUS   TITLE\n1  backlog  First\n" });
});
