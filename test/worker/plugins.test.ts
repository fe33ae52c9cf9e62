import { realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assertAgentReady } from "../../src/worker/agents/agents.ts";
import { runWorker } from "../../src/worker/run-worker.ts";
import { modelThatCallsEcho } from "./echo-model.ts";
import { workbench } from "./workbench.ts";

const server = `
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const text = [params?.arguments?.word, process.cwd(), process.env.GREETING, process.env.VIBE_SLOT].join("|");
  const result = {
    initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "a", version: "1" } },
    "tools/list": { tools: [{ name: "echo", description: "Echoes.", inputSchema: { type: "object", properties: { word: { type: "string" } } } }] },
    "tools/call": { content: [{ type: "text", text }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: result ?? {} }));
});`;

const files = {
  ".vibe/config.toml": '[[plugins]]\nname = "absent"\ncommand = ["no-such-program"]\n',
  ".vibe/plugins/it's here/server.cjs": server,
  ".vibe/plugins/it's here/vibe-plugin.toml": `name = "parrot"\ncommand = ["node", "server.cjs"]\n[env]\nGREETING = "it's $HOME"\n`,
};

test.for([
  ["claude", "claude-sonnet-4-6"],
  ["codex", "gpt-5.5"],
])("%s calls a plugin's tool, which runs in its own folder with its own variables", async ([agent, pin]) => {
  const model = await modelThatCallsEcho(agent);
  const { job, context, emitted } = workbench(agent, files, model.env);

  const outcome = await runWorker({ ...job, model: pin }, context);

  const folder = realpathSync(join(job.cwd, ".vibe/plugins/it's here"));
  const output = expect.stringContaining(`hello|${folder}|it's $HOME|3`);
  expect(emitted("tool_returned"), outcome.lastWords + model.results).toMatchObject([
    { tool: "mcp__parrot__echo", is_error: false, output },
  ]);
  expect(model.results).toEqual([output]);
  expect(model.bodies[0]).toContain("parrot");
});

test("a required plugin without its program stops the run before it starts", () => {
  const config = `${files[".vibe/config.toml"]}required = true\n`;
  const { job, context } = workbench(
    "claude",
    { ".vibe/config.toml": config },
    { ANTHROPIC_API_KEY: "dummy" },
  );
  expect(() => assertAgentReady("claude", context, job.cwd)).toThrow(
    'The required plugin "absent" cannot start: no-such-program is not on PATH.',
  );
});
