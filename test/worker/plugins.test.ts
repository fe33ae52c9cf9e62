import { realpathSync } from "node:fs";
import { join } from "node:path";
import { LLMock } from "@copilotkit/aimock";
import { expect, onTestFinished, test } from "vitest";
import { assertAgentReady } from "../../src/worker/agents/agents.ts";
import { runWorker } from "../../src/worker/run-worker.ts";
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

/** Codex wants a tool's server in a `namespace` key, which the mock cannot send, so it is put in on the way. */
async function modelThatCallsEcho(agent: string) {
  const mock = new LLMock({ host: "127.0.0.1", port: 0 });
  const results: string[] = [];
  const bodies: string[] = [];
  mock.addFixture({
    match: { predicate: () => true },
    response({ messages }) {
      const result = messages.find(({ role }) => role === "tool");
      if (result) results.push(JSON.stringify(result.content));
      const name = agent === "claude" ? "mcp__parrot__echo" : "echo";
      return result ? { content: "Finished." } : { toolCalls: [{ name, arguments: '{"word":"hello"}' }] };
    },
  });
  mock.mount("", {
    async handleRequest(request, response) {
      const chunks: Buffer[] = [];
      request.prependListener("data", (chunk) => chunks.push(Buffer.from(chunk)));
      request.on("end", () => bodies.push(Buffer.concat(chunks).toString()));
      const write = response.write.bind(response);
      response.write = (chunk) =>
        write(`${chunk}`.replaceAll('"name":"echo"', '$&,"namespace":"mcp__parrot"'));
      return false;
    },
  });
  const url = await mock.start();
  onTestFinished(() => mock.stop());
  const env = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "scripted-anthropic-key",
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: "scripted-openai-key",
  };
  return { env, results, bodies };
}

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
