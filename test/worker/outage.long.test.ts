import { expect, onTestFinished, test } from "vitest";
import { openActivityLog } from "../../src/worker/activity-log.ts";
import { beginAttempt, hasDelivered } from "../../src/worker/attempt.ts";
import { runWorker } from "../../src/worker/run-worker.ts";
import { settle } from "../../src/worker/settlement.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { workbench, writeReport } from "./workbench.ts";

async function benchFor(agent: string, script) {
  const model = await startScriptedModel(script);
  onTestFinished(model.close);
  const bench = workbench(agent, {}, { ...model.env, CLAUDE_CODE_MAX_RETRIES: "1" });
  if (agent === "gemini") bench.job.model = "gemini-3-pro-preview";
  return { ...bench, model };
}

const noCredit = { status: 400, type: "invalid_request_error", message: "Your credit balance is too low." };
const noQuota = { status: 429, type: "insufficient_quota", code: "insufficient_quota" };

test.each([
  ["claude", noCredit, "account", "Credit balance is too low", 0],
  ["claude", { status: 429, retryAfter: 1, message: "Slow down" }, "service", "Slow down", 1],
  ["claude", { status: 529, type: "overloaded_error", message: "Overloaded" }, "service", "Overloaded", 1],
  ["codex", noQuota, "account", "Quota exceeded", 0],
  ["codex", { status: 429, retryAfter: 1 }, "service", "429 Too Many Requests", 5],
  ["gemini", { status: 402, message: "Your prepaid balance is spent" }, "account", "balance is spent", 0],
])("%s pauses on %j", async (agent, refusal, cause, quote, retries) => {
  const { job, context, emitted } = await benchFor(agent, () => refusal);

  await expect(runWorker(job, context)).rejects.toMatchObject({
    state: "provider",
    outage: { cause },
    message: expect.stringContaining(quote),
  });
  expect(emitted("retrying")).toMatchObject(
    Array.from({ length: retries }, (_, index) => ({ what: "model call", attempt: index + 1 })),
  );
});

test.each([
  ["claude", noCredit],
  ["codex", noQuota],
])("%s has delivered if the outage comes after its report", async (agent, refusal) => {
  const { job, context } = await benchFor(agent, ({ turn }) =>
    turn === 0 ? { shell: writeReport() } : refusal,
  );
  expect(await runWorker(job, context)).toMatchObject({ exitCode: 0, report: { claim: "completed" } });
});

test.each(["claude", "codex"])("%s's verdict quotes an error that is no outage", async (agent) => {
  const refusal = { status: 400, type: "invalid_request_error", message: "The request has a pelican in it" };
  const { job, context } = await benchFor(agent, () => refusal);
  const facts = { verifiers: "none", violations: [], onTimeout: "fail" } as const;
  expect(settle(await runWorker(job, context), facts).reasons.at(-1)).toMatch(/^Its last words: .*pelican/);
});

test.each(["claude", "codex"])("%s, reading, is asked for its report with what it said", async (agent) => {
  const { job, context, model, emitted } = await benchFor(agent, ({ prompt, turn }) =>
    turn === 0 && prompt.includes("The cause is a pelican.")
      ? { shell: writeReport() }
      : { text: "The cause is a pelican." },
  );
  const reader = { ...job, readOnly: true };

  const outcome = await runWorker(reader, context);

  expect(outcome).toMatchObject({ exitCode: 0, report: { claim: "completed" }, mismatches: [] });
  expect(outcome.usage.output_tokens).toBe(150);
  // A later supervisor finds the report, and pays for neither launch again.
  expect(hasDelivered(job.directory)).toBe(true);
  expect(await runWorker(reader, context)).toMatchObject({ report: { claim: "completed" } });
  expect([model.requests.length, emitted("agent_finished").length]).toEqual([3, 2]);
});

test.each([
  ["many messages", 20_000, 1, 10_001],
  ["long messages", 1000, 50_000, 420],
])("a worker's %s add only so much to the event log", (_, count, length, most) => {
  const { job, context, events, emitted } = workbench("claude");
  beginAttempt(job.directory, { runId: "", digest: "" });
  const log = openActivityLog(job, context);
  for (let index = 0; index < count; index++) log.record({ kind: "text", text: "x".repeat(length) });
  expect(events.length).toBeLessThanOrEqual(most);
  expect(emitted("agent_text")[0].text.length).toBeLessThanOrEqual(20_000);

  log.record({ kind: "cost", usd: 2 });
  log.finish({ reason: "completed" });
  expect(events.slice(-3).map(({ type }) => type)).toEqual(["log", "agent_finished", "cost_reported"]);
});
