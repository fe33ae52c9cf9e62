import { expect, inject, test } from "vitest";
import { runPoolChaos } from "../../support/chaos/pool.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { scratchDirectory } from "../../support/scratch.ts";
import { awaiting, createPool, green, logsOf } from "./scene.ts";

const quick = cut("quick", "touch quick.txt", "test -f quick.txt");
/** Its first worker never ends. */
const stuck = (id: string) =>
  cut(id, `[ $call -gt 1 ] || ${awaiting("never")}; touch ${id}.txt`, `test -f ${id}.txt`, {
    depends_on: ["quick"],
  });

test.for([
  ["its id", {}],
  ["its runner's name", { "job.check_run_id": "" }],
])("another job takes the cut of a job that died, which it knows by %s", async ([, contexts]) => {
  const pool = await createPool([quick, stuck("long")], { total: 2, contexts });
  const first = await pool.matrix.start(0);
  await pool.launched("long");
  const second = await pool.matrix.start(1);
  await until("the second job to wait", () =>
    pool.github.requests.some(({ path }) => path.endsWith("/jobs")),
  );
  await first.kill();

  const { log, outputs } = await second.done;

  expect(outputs.status, log).toBe("succeeded");
  expect(log).toContain("The job that had long is gone");
  expect(pool.fleet.calls()).toEqual(["quick", "long", "long"]);
  expect(pool.fileOf(pool.repo.pulls[0].number, `.vibe/tasks/${outputs.task}/events.jsonl`)).toContain(
    "worker_lost",
  );
});

test("without actions: read a claim lasts for its cut's time limit, and the job that outlives it overwrites no result", async () => {
  const pool = await createPool(
    [
      cut("slow", `[ $call = 2 ] || ${awaiting("go")}; echo $call > slow.txt`, "test -f slow.txt"),
      cut("last", awaiting("end"), "true", { depends_on: ["slow"] }),
    ],
    { total: 2, policy: { await: { timeout_min: 30 } } },
  );
  const permissions = { contents: "write", pull_requests: "write", checks: "write" };
  const [slowToken, token] = [1, 2].map(() => pool.repo.workflowToken({ permissions }));
  const first = await pool.matrix.start(0, { token: slowToken });
  await pool.launched("slow");
  const early = await pool.matrix.start(1, { token });
  await until("the warning", () => early.output().includes("Give the job actions: read"));
  const polls = () => pool.github.requests.filter(({ path }) => path.endsWith("/git-upload-pack")).length;
  const seen = polls();
  await until("more polls", () => polls() > seen + 3);
  expect(pool.fleet.calls()).toEqual(["slow"]);
  await early.kill();

  // The first job's result is on its way for as long as the second takes.
  let isHeld = false;
  const release = pool.github.intercept(async ({ path, headers }) => {
    const isOwn = headers.authorization?.endsWith(btoa(`x-access-token:${slowToken}`));
    if (!isOwn || !path.endsWith("/git-receive-pack")) return;
    isHeld = true;
    await pool.launched("last");
    release();
  });
  pool.note("go");
  await until("the first result", () => isHeld);
  pool.github.passTime(31 * 60_000);
  const second = await pool.matrix.start(1, { token });
  await pool.launched("last");
  pool.note("end");
  const jobs = await Promise.all([first.done, second.done]);

  expect(
    jobs.map(({ code }) => code),
    logsOf(jobs),
  ).toEqual([0, 0]);
  expect(pool.fileOf(pool.repo.pulls[0].number, "slow.txt")).toBe("2");
  expect(pool.checks()).toEqual(green);
});

test("a job that was wrongly taken for dead, and ends first, stops the one that took over", async () => {
  const work = `if [ $call = 1 ]; then ${awaiting("go")}; else ${awaiting("never")}; fi; echo $call > slow.txt`;
  const pool = await createPool([cut("slow", work, "test -f slow.txt")], { total: 2 });
  const first = await pool.matrix.start(0);
  await pool.launched("slow");
  pool.repo.endJob(first.listed, "failure");
  const second = await pool.matrix.start(1);
  await pool.launched("slow", 2);
  pool.note("go");

  const jobs = await Promise.all([first.done, second.done]);

  expect(
    jobs.map(({ code }) => code),
    logsOf(jobs),
  ).toEqual([0, 0]);
  expect(pool.fileOf(pool.repo.pulls[0].number, "slow.txt")).toBe("1");
  expect(pool.poolRefs()).toEqual([]);
});

test("cancelling stops every job, and a re-run goes on from what had settled", async () => {
  const pool = await createPool([quick, stuck("left"), stuck("right")]);
  const started = await pool.matrix.startAll();
  await Promise.all([pool.launched("left"), pool.launched("right")]);
  await until("all jobs to begin", () => started.every(({ output }) => output().includes("build: started")));

  for (const { child } of started) child.kill("SIGINT");
  const jobs = await Promise.all(started.map(({ done }) => done));

  expect(
    jobs.map(({ outputs }) => outputs.status),
    logsOf(jobs),
  ).toEqual(["cancelled", "cancelled", "cancelled"]);
  expect(pool.repo.pulls).toEqual([]);
  pool.matrix.rerun();
  await pool.matrix.runAll([0, 2]);
  expect(pool.fleet.calls().sort()).toEqual(["left", "left", "quick", "right", "right"]);
  expect(pool.checks()).toEqual(green);
  expect(pool.poolRefs()).toEqual([]);
});

test("a job near its time limit gives its cut back, and fails so that it can be run again", async () => {
  const path = ".github/workflows/plan.yml";
  const pool = await createPool([quick, stuck("long")], {
    total: 1,
    files: { [path]: "jobs:\n  dispatch:\n    timeout-minutes: 0.5\n" },
  });
  const env = { GITHUB_WORKFLOW_REF: `${pool.repo.fullName}/${path}@refs/heads/trunk` };

  const first = await (await pool.matrix.start(0, { env })).done;

  expect([first.code, first.outputs.status], first.log).toEqual([1, "paused"]);
  expect(first.log).toContain("Re-run failed jobs");
  pool.matrix.rerun();
  const [second] = await pool.matrix.runAll();
  expect(second.log).not.toContain("is gone");
  expect(pool.fleet.calls()).toEqual(["quick", "long", "long"]);
  expect(pool.checks()).toEqual(green);
});

test("a job that starts after the finisher has died runs the final check, and no cut", async () => {
  const verifier = (notes: string) => `echo >> ${notes}/runs; [ $(wc -l < ${notes}/runs) != 2 ] || sleep 600`;
  const pool = await createPool([quick], { total: 3 });
  const { notes } = pool.fleet;
  pool.repo.commit({ files: { "plan.toml": planText([cut("a", "touch a.txt", verifier(notes))]) } });
  const first = await pool.matrix.start(0);
  await until("the final check", () => pool.fleet.read("runs").length === 2);

  const [beside] = await pool.matrix.runAll([1]);
  expect([beside.code, beside.outputs.status, beside.outputs.verdict], beside.log).toEqual([
    0,
    "skipped",
    "",
  ]);
  await first.kill();
  const [after] = await pool.matrix.runAll([2]);

  expect(after.outputs.status, after.log).toBe("succeeded");
  expect(pool.fleet.calls()).toEqual(["a"]);
  expect(pool.checks()).toEqual(green);
});

test("a short soak ends in one machine's tree", async () => {
  const scene = { product: inject("product"), directory: scratchDirectory() };
  const { findings, counts } = await runPoolChaos({ ...scene, cuts: 30, jobs: 3, seed: 1 });
  expect(findings).toEqual([]);
  expect(counts.kills).toBeGreaterThan(0);
});
