import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";

async function runPlan(cuts, { policy = {}, inputs = {} } = {}) {
  const hosted = await createHosted({ files: { "plan.toml": planText(cuts, policy) } });
  const step = await hosted.action({ inputs: { plan: "plan.toml", ...inputs } });
  const pull = hosted.repo.pulls[0]?.number;
  const head = pull ? hosted.headOf(pull) : hosted.repo.git("rev-parse", "trunk");
  const result = JSON.parse(readFileSync(step.outputs["result-path"], "utf8"));
  return { ...hosted, ...step, pull, head, result, checks: hosted.conclusions(head) };
}

test("a plan becomes a pull request with its history, checks, a summary and outputs", async () => {
  const matchers = {
    exit_code: 0,
    contains: "left",
    not_contains: "up",
    matches: "r.ght",
    equals: "leftright",
  };
  const job = await runPlan(
    [
      cut("left", "printf left > left.txt", "test -f left.txt"),
      cut("right", "printf right > right.txt", "test -f right.txt"),
      cut("both", "cat left.txt right.txt > both.txt", "", {
        depends_on: ["left", "right"],
        verify: [{ run: "cat both.txt", expect: matchers }],
      }),
    ],
    { policy: { concurrency: 2 } },
  );

  expect(job.code, job.log).toBe(0);
  expect(job.repo.pulls).toMatchObject([{ draft: false, title: "Test plan" }]);
  expect(job.checks).toEqual({ vibe: "success", "vibe / verify": "success" });
  const folder = `.vibe/tasks/${job.outputs.task}/`;
  const paths = job.pathsOf(job.pull);
  expect(paths.filter((path) => !path.startsWith(folder))).toEqual(["both.txt", "left.txt", "right.txt"]);
  for (const name of ["plan.dispatch.toml", "cuts.json", "verify.json", "verify.md", "events.jsonl"]) {
    expect(paths).toContain(folder + name);
  }
  expect(job.repo.git("diff", "trunk", job.head)).not.toContain(job.directory);
  expect(job.outputs).toMatchObject({ status: "succeeded", "pull-request-number": String(job.pull) });
  expect(job.result).toMatchObject({
    states: { left: "[x]", right: "[x]", both: "[x]" },
    branch: job.outputs.branch,
    artifacts: { run_id: job.outputs["run-id"] },
    final_check: { status: "passed" },
  });
  expect(job.summary).toContain(job.outputs["pull-request-url"]);
  expect(job.summary).toContain("✓ `cat both.txt`");
});

test("a false claim fails the step, and its evidence is published beside the good work", async () => {
  const job = await runPlan([
    cut("honest", "touch honest.txt", "test -f honest.txt"),
    cut("boastful", "touch boast.txt", "echo $((6 * 7)) tests are red; false"),
  ]);

  expect(job, job.log).toMatchObject({ code: 1, outputs: { status: "failed" } });
  expect(job.result.states).toEqual({ honest: "[x]", boastful: "[!]" });
  expect(job.repo.pulls).toMatchObject([{ draft: true }]);
  expect(job.checks).toEqual({ vibe: "failure", "vibe / verify": "failure" });
  expect(job.pathsOf(job.pull).filter((path) => path.endsWith(".txt"))).toEqual(["honest.txt"]);
  expect(job.fileOf(job.pull, `.vibe/tasks/${job.outputs.task}/cuts.json`)).toContain("42 tests are red");
  expect(JSON.stringify(job.repo.checkRuns(job.head))).toContain("42 tests are red");
  expect(job.summary).toContain("boastful");
});

test("a plan whose only worker writes no report leaves a red check on the commit that it ran on", async () => {
  const job = await runPlan([cut("silent", "touch done.txt; exit 0", "test -f done.txt")]);

  expect(job.code, job.log).toBe(1);
  expect(job.repo.pulls).toEqual([]);
  expect(job.checks).toEqual({ "vibe / plan: Test plan": "failure" });
  expect(job.summary).toMatch(/report/);
});

test("two cuts that pass alone and break each other fail the final check", async () => {
  const job = await runPlan(
    [cut("cat", "touch cat", "test ! -e dog"), cut("dog", "touch dog", "test ! -e cat")],
    { policy: { concurrency: 2 } },
  );

  expect(job.code, job.log).toBe(1);
  expect(job.result).toMatchObject({ states: { cat: "[x]", dog: "[x]" }, final_check: { status: "failed" } });
  expect(job.checks).toEqual({ vibe: "failure", "vibe / verify": "failure" });
});

test("with `publish: none` a plan runs and GitHub stays as it was", async () => {
  const job = await runPlan([cut("one", "touch one", "test -f one")], { inputs: { publish: "none" } });

  expect(job, job.log).toMatchObject({ code: 0, result: { states: { one: "[x]" } } });
  expect([...job.writes(), ...job.stateRefs()]).toEqual([]);
});
