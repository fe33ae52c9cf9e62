import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { codeOf, pushesTo } from "../../support/matrix.ts";
import { cut } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { awaiting, createPool, finisherOf, green, logsOf, noting, resultOf } from "./scene.ts";

const touching = (id: string, more = {}) => cut(id, `touch ${id}.txt`, `test -f ${id}.txt`, more);

test("three jobs end with what one machine ends with", async () => {
  const together = (id: string) =>
    cut(
      id,
      `${noting(id)}; [ -e "$notes/alone" ] || { ${["a", "b", "c"].map(awaiting).join("; ")}; }; echo ${id} > ${id}.txt; mkdir -p {reports_dir}/notes; echo from ${id} > {reports_dir}/notes/${id}; body='Report of ${id}'`,
      `test -f ${id}.txt`,
    );
  const cuts = [
    ...["a", "b", "c"].map(together),
    cut("join", "cat a.txt b.txt c.txt {reports_dir}/notes/* > join.txt", "grep -q 'from c' join.txt", {
      depends_on: ["a", "b", "c"],
    }),
    cut("repaired", "[ -f tried ] && touch repaired.txt; touch tried", "test -f repaired.txt"),
    cut(
      "merge",
      "git merge -q --no-edit cut/join; git merge -q --no-edit cut/repaired; ls > listing",
      "test -f join.txt",
      {
        depends_on: ["join", "repaired"],
        integrator: true,
      },
    ),
    cut("draft", "echo line >> draft.txt", "test -f draft.txt", { depends_on: ["merge"] }),
    cut("gate", "true", "[ $(wc -l < draft.txt) = 2 ]", {
      depends_on: ["draft"],
      recovery: { on: "[!]", goto: "draft", max_loops: 2 },
    }),
  ];
  const pool = await createPool(cuts, { policy: { repair_rounds: 1 } });

  const jobs = await pool.matrix.runAll();

  expect(
    jobs.map(({ code }) => code),
    logsOf(jobs),
  ).toEqual([0, 0, 0]);
  expect(pool.repo.pulls).toHaveLength(1);
  expect(pool.checks()).toEqual(green);
  expect(pool.repo.checkRuns(pool.headOf(pool.repo.pulls[0].number))).toHaveLength(2);
  expect(pool.poolRefs()).toEqual([]);
  const finisher = finisherOf(jobs);
  expect(finisher.outputs).toMatchObject({ status: "succeeded", verdict: "passed" });
  for (const { outputs } of jobs.filter((job) => job !== finisher)) {
    expect(outputs).toMatchObject({ task: finisher.outputs.task, "run-id": finisher.outputs["run-id"] });
    expect([outputs.status, outputs.verdict]).toEqual(
      outputs["pull-request-url"] ? ["succeeded", "passed"] : ["skipped", ""],
    );
  }
  for (const id of ["a", "b", "c"]) expect(pool.fleet.prompt("join")).toContain(`"cut_id":"${id}"`);
  const pooledCalls = pool.fleet.calls();

  pool.note("alone");
  const alone = await pool.action({ inputs: { plan: "plan.toml" } });
  expect(pooledCalls.toSorted()).toEqual(pool.fleet.calls().slice(pooledCalls.length).sort());
  const summaryOf = (job) => {
    const { states, cuts, baton, line_broken, artifacts } = resultOf(job);
    const head = pool.headOf(job.outputs["pull-request-number"]);
    const folder = `${head}:.vibe/tasks/${job.outputs.task}`;
    const receipts = Object.values(JSON.parse(readFileSync(artifacts.receipts, "utf8")).cuts);
    const events = pool.repo.git("show", `${folder}/events.jsonl`).split("\n").map(JSON.parse);
    return {
      states,
      line_broken,
      code: codeOf(pool.repo, head),
      files: pool.repo.git("ls-tree", "-r", "--name-only", folder),
      cuts: cuts.map(({ id, scheduler_state, settlement, note, report }) => [
        ...[id, scheduler_state, settlement, note],
        readFileSync(report, "utf8").split("---").at(-1),
      ]),
      baton: [baton.last.cut_id, baton.dou_index, baton.states.map(({ cut_id }) => cut_id)],
      receipts: receipts.map((receipt) => [
        receipt.state,
        receipt.acceptance,
        receipt.gates.length,
        Object.keys(receipt).sort(),
      ]),
      events: events
        .map(({ event }) => `${event.type} ${event.subtask ?? ""}`)
        .filter((text) => !text.startsWith("log"))
        .sort(),
      isNumbered: events.every(({ seq }, index) => seq === index + 1),
    };
  };
  expect(summaryOf(finisher)).toEqual(summaryOf(alone));
});

test.for(["pr", "checks"])("jobs that start one at a time pay once, under publish: %s", async (publish) => {
  const cuts = ["a", "b", "c", "d"].map((id) => touching(id));
  const pool = await createPool(cuts, { inputs: { publish } });

  const [first] = await pool.matrix.runAll([1]);
  const pushes = pushesTo(pool.github).length;
  const writes = pool.writes();
  const [second] = await pool.matrix.runAll([0]);
  pool.matrix.rerun();
  const [third] = await pool.matrix.runAll([2]);

  expect(pool.fleet.calls().sort()).toEqual(["a", "b", "c", "d"]);
  // The run's own: to begin, to claim the final check, to publish, to end, and to delete the cuts' refs.
  expect(pushes).toBeLessThanOrEqual(2 * cuts.length + 5);
  expect([pushesTo(pool.github).length, pool.writes()]).toEqual([pushes, writes]);
  const { "result-path": _, "artifacts-path": __, ...facts } = first.outputs;
  expect(facts.status, first.log).toBe("succeeded");
  for (const late of [second, third]) expect(late).toMatchObject({ code: 0, outputs: facts });
  expect(pool.poolRefs()).toEqual([]);
});

test("a critical failure starts no more cuts in any job, keeps the running one, and a re-run does only the rest", async () => {
  const pool = await createPool(
    [
      cut("key", `${awaiting("slow")}; [ -e "$notes/fixed" ] && touch key.txt`, "test -f key.txt", {
        critical: true,
      }),
      cut("slow", `${noting("slow")}; ${awaiting("go")}; touch slow.txt`, "test -f slow.txt"),
      touching("later"),
      touching("child", { depends_on: ["slow"] }),
    ],
    { total: 2 },
  );
  const first = await pool.matrix.start(0);
  await pool.launched("key");
  const second = await pool.matrix.start(1);
  await until("the failure to be shared", () =>
    pool
      .poolRefs()
      .some((ref) => /key/.test(ref) && pool.repo.git("show", `${ref}:entry.json`).includes('"result"')),
  );
  pool.note("go");
  const jobs = await Promise.all([first.done, second.done]);

  expect(
    jobs.map(({ code, outputs }) => [code, outputs.status]),
    logsOf(jobs),
  ).toEqual([
    [1, "failed"],
    [1, "failed"],
  ]);
  expect(resultOf(finisherOf(jobs))).toMatchObject({
    line_broken: true,
    states: { key: "[!]", slow: "[x]", later: "[ ]", child: "[ ]" },
  });
  expect(pool.checks().vibe).toBe("failure");
  expect(pool.poolRefs()).toEqual([]);

  pool.note("fixed");
  pool.matrix.rerun();
  const again = await pool.matrix.runAll();
  expect(
    again.map(({ code }) => code),
    logsOf(again),
  ).toEqual([0, 0]);
  expect(pool.fleet.calls().sort()).toEqual(["child", "key", "key", "later", "slow"]);
  expect(pool.repo.pulls).toHaveLength(1);
  expect(pool.checks()).toEqual(green);
});

test("concurrency is each job's, and an integrator runs alone among all", async () => {
  const ids = ["a", "b", "c", "d"];
  const marked = (work: string) =>
    `echo "+$name" >> "$notes/order"; ${work}; echo "-$name" >> "$notes/order"`;
  const pool = await createPool(
    [
      ...ids.map((id) => cut(id, marked(`${noting(id)}; ${ids.map(awaiting).join("; ")}; touch ${id}.txt`))),
      cut("merge", marked("git merge -q --no-edit cut/a; sleep 2"), "true", {
        integrator: true,
        depends_on: ["a"],
      }),
      cut("free", marked("sleep 2; touch free.txt")),
    ],
    { total: 2, policy: { concurrency: 2 } },
  );

  const jobs = await pool.matrix.runAll();

  expect(pool.checks(), logsOf(jobs)).toEqual(green);
  expect(pool.fleet.read("order").trim().split("\n").slice(-2)).toEqual(["+merge", "-merge"]);
});

test("a forged result is run again if it lacks its commit, and the final check does not believe one that has it", async () => {
  const pool = await createPool([
    cut("hollow", "touch hollow.txt", "test -f hollow.txt"),
    cut("liar", "touch wrong.txt", "test -f liar.txt"),
    cut("last", `[ $call = 2 ] || ${awaiting("never")}`),
  ]);
  const first = await pool.matrix.start(0);
  await pool.launched("last");
  await first.kill();
  const forge = (id: string, change, withParent: boolean) => {
    const ref = pool.poolRefs().find((name) => name.includes(`/${id}-`));
    const entry = JSON.parse(pool.repo.git("show", `${ref}:entry.json`));
    Object.assign(entry.end.verdict, change);
    const path = join(pool.directory, "entry.json");
    writeFileSync(path, JSON.stringify(entry));
    pool.repo.git("read-tree", "--empty");
    pool.repo.git(
      "update-index",
      "--add",
      "--cacheinfo",
      `100644,${pool.repo.git("hash-object", "-w", path)},entry.json`,
    );
    const parents = withParent ? ["-p", `${ref}^`] : [];
    const author = ["-c", "user.name=Forger", "-c", "user.email=forger@example.com"];
    pool.repo.git(
      "update-ref",
      ref,
      pool.repo.git(...author, "commit-tree", pool.repo.git("write-tree"), ...parents, "-m", "x"),
    );
  };
  forge("hollow", {}, false);
  forge("liar", { state: "[x]", failures: [], verifiers: [] }, true);

  const [second] = await pool.matrix.runAll([1]);

  expect(second.log).toContain("does not hold the commit that its result names");
  expect(pool.fleet.calls().filter((id) => id === "hollow")).toHaveLength(2);
  expect(second.outputs).toMatchObject({ status: "failed", verdict: "failed" });
  expect(pool.checks()).toMatchObject({ vibe: "failure", "vibe / verify": "failure" });
});

test("without pool, each job of a matrix is a plan of its own", async () => {
  const pool = await createPool([touching("a")], { total: 2, inputs: { pool: false } });
  await pool.matrix.runAll();
  expect(pool.fleet.calls()).toEqual(["a", "a"]);
  expect(pool.repo.pulls.map(({ state }) => state)).toEqual(["open", "open"]);
});

test("a pool that cannot share its work is refused before anything is paid for", async () => {
  const pool = await createPool([touching("a")]);
  const refusals = [
    [{ token: pool.repo.workflowToken({ permissions: { contents: "read" } }) }, "need contents: write"],
    [{ inputs: { plan: "plan.toml", pool: true, publish: "none" } }, "Use pr or checks"],
    [{ inputs: { pool: true } }, "pool needs a plan"],
  ];
  for (const [job, advice] of refusals) {
    const { code, log } = await (await pool.matrix.start(0, job)).done;
    expect([code, log]).toEqual([1, expect.stringContaining(advice)]);
  }
  expect(pool.fleet.calls()).toEqual([]);
});
