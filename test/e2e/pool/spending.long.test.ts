import { delimiter } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentsPath } from "../../support/agents.ts";
import { cut } from "../../support/plans.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { writeReport } from "../../worker/workbench.ts";
import { createPool, green, logsOf, resultOf } from "./scene.ts";

async function environmentWith(script) {
  const model = await startScriptedModel(script);
  onTestFinished(model.close);
  return { ...model.env, PATH: [agentsPath, process.env.PATH].join(delimiter) };
}

const statuses = (jobs) => jobs.map(({ code, outputs }) => [code, outputs.status]);

test("the budget counts what every job has spent, also one that is gone", async () => {
  const env = await environmentWith(({ turn }) =>
    turn === 0 ? { shell: `touch "$VIBECRAFTED_DISPATCH_CUT_ID.txt"; ${writeReport()}` } : { text: "Done." },
  );
  const paid = (id: string, depends_on: string[]) =>
    cut(id, "", `test -f ${id}.txt`, { agent: "claude", depends_on });
  const free = cut("wait", "[ $call = 2 ] || sleep 600", "true", { depends_on: ["a"] });
  // Enough for one cut, and not for two.
  const config = "[pipeline]\nmax_cost_usd = 0.015";
  const pool = await createPool([paid("a", []), free, paid("b", ["wait"])], { config, env });
  const first = await pool.matrix.start(0);
  await pool.launched("wait");
  await first.kill();

  const jobs = await pool.matrix.runAll([1, 2]);

  expect(statuses(jobs), logsOf(jobs)).toEqual([
    [1, "paused"],
    [1, "paused"],
  ]);
  const publisher = jobs.find(({ outputs }) => outputs["result-path"]);
  expect(publisher.log).toContain("The budget is spent");
  expect(resultOf(publisher).states).toEqual({ a: "[x]", wait: "[x]", b: "[ ]" });
  expect(pool.poolRefs()).toEqual([]);
});

test("an outage in one job pauses them all, and a re-run goes on from the half-written work", async () => {
  let refusal = { status: 400, type: "invalid_request_error", message: "Your credit balance is too low." };
  const env = await environmentWith(({ prompt, turn }) => {
    if (!prompt.includes("## Unfinished work"))
      return turn === 0 ? { shell: "printf hel > greeting.txt" } : refusal;
    return turn === 0 ? { shell: `echo lo >> greeting.txt && ${writeReport()}` } : { text: "Done." };
  });
  const cuts = [
    cut("first", "touch first.txt", "test -f first.txt"),
    cut("greet", "", "grep -qx hello greeting.txt", { agent: "claude", depends_on: ["first"] }),
  ];
  const pool = await createPool(cuts, { total: 2, env });

  const paused = await pool.matrix.runAll();

  expect(statuses(paused), logsOf(paused)).toEqual([
    [1, "paused"],
    [1, "paused"],
  ]);
  for (const { summary } of paused) expect(summary).toContain("Credit balance is too low");
  refusal = undefined;
  pool.matrix.rerun();
  const jobs = await pool.matrix.runAll();
  expect(pool.checks(), logsOf(jobs)).toEqual(green);
  expect(pool.fileOf(pool.repo.pulls[0].number, "greeting.txt")).toBe("hello");
  expect(pool.fleet.calls()).toEqual(["first"]);
});
