import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runWorker } from "../../../src/worker/run-worker.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { workbench, writeReport } from "../workbench.ts";

/** Gives each method its answer, or else does what `otherwise` says. */
function agentThatAnswers(answers: object, otherwise = "process.exit(7)") {
  return `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  const answer = ${JSON.stringify({ initialize: { result: { protocolVersion: 1 } }, ...answers })}[method];
  const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
  if (answer) send({ id, ...answer });
  else { ${otherwise} }
});`;
}

const FLEET = '[fleet.mine]\nprotocol = "acp"\ncommand = ["node", "agent.cjs"]\n';
const models = { id: "m", name: "Model", category: "model", type: "select", currentValue: "small" };
const options = [{ group: "all", name: "All", options: [{ value: "small", name: "Small" }] }];
const opens = { "session/new": { result: { sessionId: "s" } } };

test.for([
  ["exits at once", 'console.error("No such flag."); process.exit(2);', /No such flag\..*node ended with 2/s],
  ["exits in its turn", agentThatAnswers(opens), /node ended with 7/],
  [
    "leaves a child that holds its output",
    agentThatAnswers(
      opens,
      'require("node:child_process").spawn("sleep", ["600"], { stdio: "inherit" }); process.exit(7);',
    ),
    /node ended with 7/,
  ],
  [
    "speaks another version",
    agentThatAnswers({ initialize: { result: { protocolVersion: 9 } } }),
    /speaks version 9.*speaks 1\.$/,
  ],
  [
    "lacks the model",
    agentThatAnswers({
      "session/new": { result: { sessionId: "s", configOptions: [{ ...models, options }] } },
    }),
    /has no model "large"\. Use one that it offers, such as small\.$/,
  ],
])("an agent that %s fails with the reason", async ([, source, reason]) => {
  const { job, context } = workbench("mine", { ".vibe/config.toml": FLEET, "agent.cjs": source });

  const outcome = await runWorker({ ...job, model: "large" }, context);

  expect(outcome).toMatchObject({ exitCode: 1, timedOut: false, lastWords: expect.stringMatching(reason) });
});

test("an agent that wants a login counts as a rejected key", async () => {
  const source = agentThatAnswers({
    "session/new": { error: { code: -32000, message: "Authentication required" } },
  });
  const { job, context } = workbench("mine", { ".vibe/config.toml": FLEET, "agent.cjs": source });

  expect((await runWorker(job, context)).rejectedKey).toContain("rejected the credentials of node");
});

test("the conversation goes on while the supervisor is dead, and a resume takes its result", async () => {
  const project = createProject({ config: FLEET });
  const { notes } = project.fleet;
  const work = `echo once >> '${notes}/began'; until [ -f '${notes}/go' ]; do sleep 0.05; done`;
  const deliver = `touch a && git add a && git commit -qm Add && ${writeReport()}; touch '${notes}/done'`;
  const ask = {
    sessionId: "s",
    toolCall: { toolCallId: "1" },
    options: [{ optionId: "yes", name: "Yes", kind: "allow_once" }],
  };
  const turn = `const sh = (command) => require("node:child_process").execSync(command);
  if (method) { globalThis.turn = id; sh(${JSON.stringify(work)}); send({ id: "ask", method: "session/request_permission", params: ${JSON.stringify(ask)} }); }
  else { sh(${JSON.stringify(deliver)}); send({ id: globalThis.turn, result: { stopReason: "end_turn" } }); }`;
  project.commit({ "agent.cjs": agentThatAnswers(opens, turn) });
  writeFiles(project.root, { "plan.toml": planText([cut("a", "", "test -f a", { agent: "mine" })]) });
  const supervisor = project.startVibe(["dispatch", "plan.toml", "--no-final-check"]);
  await until("the agent's turn", () => project.fleet.has("began"));

  supervisor.child.kill("SIGKILL");
  await supervisor.done;
  writeFiles(notes, { go: "" });
  await until("the permitted work", () => project.fleet.has("done"));
  const resumed = await project.vibe(
    "dispatch",
    "plan.toml",
    "--no-final-check",
    "--resume",
    project.taskFile("run.json").run_id,
  );

  expect(resumed.code, resumed.stdout + resumed.stderr).toBe(0);
  expect(project.fleet.read("began").trim()).toBe("once");
});

test("gemini works as a [fleet] agent that speaks the protocol, and asks before each command", async () => {
  const shell = `touch a.txt; ${writeReport()}`;
  const model = await startScriptedModel(({ turn }) => (turn === 0 ? { shell } : { text: "Finished." }));
  onTestFinished(model.close);
  const config = `[fleet.mine]\nprotocol = "acp"\nenv = ["GEMINI_API_KEY"]
command = ["gemini", "--acp", "--skip-trust", "--model", "gemini-2.5-pro"]\n`;
  const { job, context, emitted } = workbench("mine", { ".vibe/config.toml": config }, model.env);
  writeFiles(`${context.env.HOME}`, {
    ".gemini/settings.json": JSON.stringify({
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    }),
  });

  const outcome = await runWorker({ ...job, timeoutMs: 180_000 }, context);

  expect(outcome, outcome.lastWords).toMatchObject({ exitCode: 0, report: { claim: "completed" } });
  expect(emitted("tool_returned")).toMatchObject([{ tool: "bash", is_error: false }]);
  expect(existsSync(join(job.cwd, "a.txt"))).toBe(true);
  expect(outcome.usage).toMatchObject({ input_tokens: 2000, output_tokens: 100 });
});
