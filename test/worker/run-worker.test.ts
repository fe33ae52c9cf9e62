import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { composePrompt, runWorker, stopWorker, workerState } from "../../src/worker/run-worker.ts";
import { writeFiles } from "../support/scratch.ts";
import { workbench, writeReport } from "./workbench.ts";

function fleetWorker(script: string, variables = {}) {
  const config = '[fleet.mine]\ncommand = ["./agent"]\nenv = ["MY_API_KEY"]\n';
  const bench = workbench(
    "mine",
    { ".vibe/config.toml": config, agent: `#!/bin/sh\n${script}\n` },
    variables,
  );
  const ready = () =>
    expect.poll(() => existsSync(join(bench.job.cwd, "ready")), { timeout: 30_000 }).toBe(true);
  return { ...bench, ready };
}

test("a worker gets the prompt on stdin, the contract's variables and only its own key", async () => {
  const keys = { MY_API_KEY: "mine", GITHUB_TOKEN: "the-supervisors", ANTHROPIC_API_KEY: "another-agents" };
  const { job, context } = fleetWorker(`cat > prompt; env > env; ${writeReport()}`, keys);

  expect(await runWorker(job, context)).toMatchObject({
    exitCode: 0,
    report: { claim: "completed" },
    mismatches: [],
  });

  const prompt = readFileSync(join(job.cwd, "prompt"), "utf8");
  expect(prompt).toBe(composePrompt(job));
  expect(prompt).toBe(readFileSync(join(job.directory, "prompt.md"), "utf8"));
  expect(prompt.trim().split("\n").at(-1)).toBe(join(job.directory, "report/report.md"));
  const env = readFileSync(join(job.cwd, "env"), "utf8");
  expect(env.split("\n")).toEqual(
    expect.arrayContaining(["MY_API_KEY=mine", "VIBE_SLOT=3", "VIBECRAFTED_DISPATCH_CUT_ID=cut-1"]),
  );
  expect(env).not.toMatch(/GITHUB_TOKEN|ANTHROPIC_API_KEY/);
});

test("a second call attaches, holds the report to the first mission and repeats no event", async () => {
  const { job, context, events } = fleetWorker(`echo x >> launches; ${writeReport()}`);
  expect(workerState(job.directory)).toBe("absent");
  await runWorker(job, context);
  expect(workerState(job.directory)).toBe("reported");

  const again = await runWorker({ ...job, mission: "A newer baton." }, context);

  expect(again).toMatchObject({ exitCode: 0, report: { claim: "completed" }, mismatches: [] });
  expect(readFileSync(join(job.cwd, "launches"), "utf8")).toBe("x\n");
  expect(events.map(({ type }) => type)).toEqual(["agent_started", "agent_finished"]);
});

test("a report from before the launch does not count, and the worker's last words are kept", async () => {
  const { job, context } = fleetWorker("echo out of credit >&2; exit 2");
  writeFiles(job.directory, {
    "report/report.md": "---\nrun_id: run-1\nagent: a\nskill: s\nstatus: done\n---\n",
  });
  expect(await runWorker(job, context)).toMatchObject({
    exitCode: 2,
    report: undefined,
    reportProblem: "The report is missing.",
    lastWords: "out of credit",
  });
});

test.each([
  ['ln -s "$PWD/README.md" "$VIBECRAFTED_REPORT_PATH"', "not a regular file"],
  ['mkfifo "$VIBECRAFTED_REPORT_PATH"', "not a regular file"],
  ['head -c 5000000 /dev/zero > "$VIBECRAFTED_REPORT_PATH"', "too large"],
])("a report made by %s is not read", async (script, problem) => {
  const { job, context } = fleetWorker(script);
  expect(await runWorker(job, context)).toMatchObject({
    reportText: undefined,
    reportProblem: expect.stringContaining(problem),
  });
});

test("a wrong run id and a wrong digest are mismatches", async () => {
  const { job, context } = fleetWorker(
    `VIBECRAFTED_RUN_ID=old; VIBECRAFTED_CLAIM_DIGEST=0; ${writeReport()}`,
  );
  const { mismatches } = await runWorker(job, context);
  expect(mismatches).toEqual([
    expect.stringContaining("run_id is old"),
    expect.stringContaining("claim_digest is 0"),
  ]);
});

test("a worker that falls silent has delivered if its report is final, and not if it is partial", async () => {
  const final = fleetWorker(`${writeReport()}; sleep 600`);
  expect(await runWorker({ ...final.job, pollMs: 50 }, final.context)).toMatchObject({
    exitCode: 0,
    timedOut: false,
  });

  const partial = fleetWorker(`${writeReport("partial")}; sleep 600`);
  const outcome = await runWorker({ ...partial.job, pollMs: 50, timeoutMs: 500 }, partial.context);
  expect(outcome).toMatchObject({ exitCode: null, timedOut: true });
});

test("cancelling stops the worker, closes its events and throws the reason", async () => {
  const { job, context, controller, emitted, ready } = fleetWorker("touch ready; sleep 600");
  const running = runWorker(job, context);
  await ready();
  expect(workerState(job.directory)).toBe("alive");
  controller.abort(new Error("Cancelled by Ada"));

  await expect(running).rejects.toThrow("Cancelled by Ada");
  expect(emitted("agent_finished")).toMatchObject([{ stop: '{"reason":"cancelled"}' }]);
  expect(workerState(job.directory)).toBe("lost");
});

test("a worker can be stopped by its folder alone", async () => {
  const { job, context, ready } = fleetWorker("touch ready; sleep 600");
  const running = runWorker(job, context);
  await ready();
  await stopWorker(job.directory);
  expect(await running).toMatchObject({ exitCode: null, timedOut: false });
});
