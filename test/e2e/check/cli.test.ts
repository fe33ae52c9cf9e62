import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../../support/scratch.ts";
import { buggy, fixed, projectWithBug, testsWith } from "./project.ts";

test("a fix in the working tree is proved, with detected commands, and nothing of the user's moves", async () => {
  const { root, git, vibe, check } = projectWithBug();
  writeFiles(root, { "README.md": "Stashed\n" });
  git("stash");
  writeFiles(root, { "sum.js": fixed, "README.md": "Staged\n" });
  git("add", "README.md");
  writeFiles(root, { "negative.test.js": testsWith({ "adds a negative": "sum(2, -1), 1" }) });
  const state = () => [
    readFileSync(join(root, ".git/index")),
    git("--no-optional-locks", "status", "--porcelain", "--ignored"),
    git("for-each-ref"),
  ];
  const before = state();

  const first = await vibe("check");
  expect(first.stderr).toContain("Verifiers, detected in package.json: npm test");
  expect(first.stdout).toMatch(/^✅ Passed\. 1 new test fails without the change; 1 other still passes\./);
  expect(first.stdout).toContain("negative.test.js:4  adds a negative");
  expect([first.code, state()]).toEqual([0, before]);

  const second = await check("--quick");
  expect(second.stderr).toContain("The baseline is reused");
  expect(second.stderr).not.toContain("Running the baseline");
  expect(second.report).toEqual({
    verdict: "passed",
    proof: { result: "fails_without" },
    tests: {
      ...Object.fromEntries(
        "unloadable unproved rewritten flaky already_failing loosened lost failing"
          .split(" ")
          .map((name) => [name, []]),
      ),
      proved: [{ name: "adds a negative", file: "negative.test.js", line: 4 }],
    },
    concerns: [],
    untested: [],
  });
});

test("the base's config decides, a deleted test is a concern, and a red one fails", async () => {
  const config = (command: string) => `[pipeline]\nprove = false\nvalidation_commands = ["${command}"]\n`;
  const { root, vibe, check } = projectWithBug({
    ".vibe/config.toml": config("node --test"),
    "zero.test.js": testsWith({ "adds zero": "sum(5, 0), 5" }),
  });
  writeFiles(root, { ".vibe/config.toml": config("true"), "sum.js": buggy.replace("a +", "2 +") });

  const red = await vibe("check");
  expect(red.stderr).toContain("Verifiers, from the base's .vibe/config.toml: node --test");
  expect([red.code, red.stdout]).toEqual([1, expect.stringMatching(/^❌ Failed\..*zero\.test\.js:4/s)]);

  rmSync(join(root, "zero.test.js"));
  const { code, report } = await check();
  expect([code, report.verdict, report.concerns[0].kind]).toEqual([2, "review", "lost"]);
});

test("each reason for having no verdict is named", async () => {
  const { root, scratch, git, commit, check } = projectWithBug({ "package.json": "{}" });
  const errorOf = async (...args: string[]) => {
    const { code, report } = await check(...args);
    return `${code} ${report.error}`;
  };

  expect(await check()).toMatchObject({ code: 0, stderr: expect.stringContaining("Nothing to check") });
  expect(await errorOf("--bogus")).toBe("2 unknown option '--bogus'");
  expect(await errorOf("--verify", " ")).toMatch(/^2 .*Give a command/);
  expect(await errorOf("--base", "nowhere")).toMatch(/^1 --base "nowhere" is not a commit/);

  commit({ "sum.js": fixed });
  expect(await check("--base", "HEAD~1")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Give one with --verify"),
  });
  expect(await errorOf("--base", "HEAD~1", "--setup", "exit 3", "--verify", "true")).toMatch(
    /^1 Nothing could be checked: `exit 3` fails on the base too/,
  );

  git("clone", "--quiet", "--depth=1", `file://${root}`, join(scratch, "shallow"));
  expect(await errorOf("-C", join(scratch, "shallow"), "--base", "HEAD~1")).toMatch(/shallow.*--unshallow/s);
  git("branch", "--move", "stable");
  expect(await errorOf()).toMatch(/^1 There is no default branch/);
});

test("unpushed commits are a change whatever the remote is called, and a conflict is no change to check", async () => {
  const { root, git, commit, vibe } = projectWithBug();
  const check = (...args: string[]) =>
    vibe("check", "--quick", "--verify", "echo no compiler; false", ...args);
  const branch = git("branch", "--show-current");
  git("remote", "add", "github", root);
  git("fetch", "--quiet", "github");
  commit({ "sum.js": fixed });
  const unpushed = await check();
  expect(unpushed.stderr).toContain(`with github/${branch} `);
  expect([unpushed.code, unpushed.stdout]).toEqual([2, expect.stringMatching(/\n {2}no compiler\n/)]);
  expect((await check("--head", "HEAD~1")).stdout).toContain("add: --base HEAD~1~1");

  git("checkout", "--quiet", "-b", "other", "HEAD~1");
  commit({ "sum.js": "// Gone\n" });
  expect(() => git("rebase", branch)).toThrow();
  expect(await check()).toMatchObject({ code: 1, stderr: expect.stringContaining("conflicts, in sum.js.") });
  git("checkout", branch, "--", "sum.js");
  expect((await check("--base", "HEAD")).stderr).toContain("A rebase is under way");
});

test("a workflow that only builds and lints gives no pass", async () => {
  const { root, check } = projectWithBug({
    "package.json": JSON.stringify({ scripts: { build: "true", lint: "true" } }),
    ".github/workflows/ci.yml": "on: push\njobs: {a: {steps: [{run: npm run build}, {run: npm run lint}]}}",
  });
  writeFiles(root, { "sum.js": fixed });
  expect(await check("--setup", "true")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("No test command was found"),
  });
});

test("the base runs once, also if a linter fails there and is left out", async () => {
  const { root, check } = projectWithBug({
    "package.json": JSON.stringify({ scripts: { lint: "false", test: "node --test" } }),
    ".github/workflows/ci.yml": "on: push\njobs: {a: {steps: [{run: npm run lint}, {run: npm test}]}}",
    "negative.test.js": testsWith({ "adds a negative": "sum(2, -1), 1" }),
  });
  writeFiles(root, { "sum.js": fixed });
  const { code, stderr, report } = await check("--quick", "--setup", "true");
  expect(stderr).toContain("These fail on the base, and are left out: npm run lint");
  expect(stderr.match(/Running [\w ]+/g)).toEqual(["Running the baseline", "Running the final check"]);
  expect([code, report.tests.proved]).toMatchObject([0, [{ name: "adds a negative" }]]);
});
