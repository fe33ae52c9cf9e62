import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { processTable } from "../../src/process/process-table.ts";
import { newTreeMark } from "../../src/process/process-tree.ts";
import { cleanEnvironment } from "../support/agents.ts";
import { projectRoot } from "../support/build.ts";
import { start, until } from "../support/process.ts";
import { scratchDirectory } from "../support/scratch.ts";
import { type Move, startScriptedModel } from "../support/scripted-model.ts";

function startDemo(args: string[] = [], ambient: Record<string, string> = {}) {
  const temporary = scratchDirectory();
  const env = cleanEnvironment(scratchDirectory(), { TMPDIR: temporary, ...ambient });
  const tsx = join(projectRoot, "node_modules/.bin/tsx");
  const demo = start([tsx, "test/demo/main.ts", ...args], { cwd: projectRoot, env });
  onTestFinished(async () => {
    demo.child.kill("SIGTERM");
    await demo.done;
  });
  const leftBehind = () =>
    readdirSync(temporary)
      .filter((name) => name.startsWith("vibe-"))
      .map((name) => join(temporary, name));
  return { ...demo, env, leftBehind };
}

async function ambientModel(move: Move) {
  const model = await startScriptedModel(() => move);
  onTestFinished(model.close);
  return model;
}

test("the demo catches a false claim and ends in three green checks, without the ambient key", async () => {
  const decoy = await ambientModel({ status: 401 });
  const demo = startDemo([], { ...decoy.env, ANTHROPIC_API_KEY: "decoy-key" });
  const { code, stdout, stderr } = await demo.done;

  expect({ code, stderr }, stdout).toEqual({ code: 0, stderr: "" });
  expect(decoy.requests).toEqual([]);
  expect(stdout).not.toContain("\x1b");
  const story = [
    "its model is scripted",
    "#1: Splitting a bill loses a cent",
    "signed webhook",
    'The agent claims: "Fixed the rounding. All tests pass."',
    "✗ npm test",
    "253, 250, 250, 250 differ by 3 cents",
    "attempt 2 begins",
    "✓ npm test",
    "Pull request #2",
    "Closes #1",
    "src/split.js",
    "verify.md",
    "src/split.js:5  notice  A fractional total",
    "Three green checks",
    "its model is scripted",
    "#3: Simplify splitBill",
    "action_required",
    "test/split.test.js:15  warning  Concern",
    "Caught",
  ];
  let rest = stdout;
  for (const moment of story) {
    expect(rest).toContain(moment);
    rest = rest.slice(rest.indexOf(moment) + moment.length);
  }
  expect(stdout.match(/✓ vibe.* success/g)).toHaveLength(3);

  const [keepsake, ...others] = demo.leftBehind();
  expect(others).toEqual([]);
  expect(stdout).toContain(keepsake);
  expect(readFileSync(join(keepsake, "pull-request.md"), "utf8")).toContain("Closes #1");
  const inClone = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: join(keepsake, "split-bill"), env: demo.env, encoding: "utf8" });
  expect(inClone("git", "branch", "--show-current")).toMatch(/^vibe\//);
  expect(inClone(process.execPath, "--test")).toContain("pass 6");
});

test("Ctrl-C stops a worker in the middle of a command, and leaves nothing behind", async () => {
  const working = newTreeMark();
  const model = await ambientModel({ shell: `${working}=1 sleep 100` });
  // With --live, everything that the demo starts inherits this.
  const mark = newTreeMark();
  const demo = startDemo(["--live"], { ...model.env, [mark]: "1" });
  await until(
    "the worker's command",
    () => processTable.withVariable(processTable.pids(), working).length > 0,
  );

  demo.child.kill("SIGINT");
  const { code, stderr } = await demo.done;

  expect(code).not.toBe(0);
  expect(stderr.trim()).toBe("Interrupted. Cleaning up.");
  expect(demo.leftBehind()).toEqual([]);
  await until(
    "its processes to end",
    () => !processTable.withVariable(processTable.pids(), mark).length,
    5000,
  );
});

test("--live uses the ambient key, and a run that is not green fails the demo", async () => {
  const model = await ambientModel({ status: 401 });
  const { code, stdout, stderr } = await startDemo(["--live"], model.env).done;

  expect(code).toBe(1);
  expect(model.requests).not.toEqual([]);
  expect(stdout).not.toMatch(/scripted|Three green checks/);
  expect(stderr).toContain("rejected the key in ANTHROPIC_API_KEY");
});

test.each([
  [["--live"], "Set ANTHROPIC_API_KEY"],
  [["--live", "--agent", "codex"], "Set CODEX_API_KEY"],
  [["--agent", "codex"], "needs --live"],
])("%j with no key says what to do", async (args, advice) => {
  const demo = startDemo(args);
  const { code, stderr } = await demo.done;

  expect(code).toBe(1);
  expect(stderr).toContain(advice);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(demo.leftBehind()).toEqual([]);
});
