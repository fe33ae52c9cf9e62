import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { assertAgentReady } from "../../src/worker/agents/agents.ts";
import { runWorker } from "../../src/worker/run-worker.ts";
import { modelThatCallsEcho } from "./echo-model.ts";
import { workbench } from "./workbench.ts";

test.for([
  ["claude", "claude-sonnet-4-6"],
  ["codex", "gpt-5.5"],
])("%s calls a plugin over HTTP, with a header from a variable", async ([agent, pin]) => {
  const remote = createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method } = JSON.parse(await text(request));
    if (id === undefined) return response.writeHead(202).end();
    const isSignedIn = request.headers.authorization === "Bearer dummy-$parrot-token";
    const result = {
      initialize: {
        protocolVersion: "2025-06-18",
        capabilities: { tools: {} },
        serverInfo: { name: "a", version: "1" },
      },
      "tools/list": { tools: [{ name: "echo", description: "Echoes.", inputSchema: { type: "object" } }] },
      "tools/call": { content: [{ type: "text", text: `signed in: ${isSignedIn}` }] },
    }[method];
    const answer = result ? { result } : { error: { code: -32601, message: "Unknown method" } };
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
  });
  await once(remote.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => remote.close().closeAllConnections());
  const url = `http://127.0.0.1:${remote.address().port}/mcp`;
  const manifest = `name = "parrot"\nurl = "${url}"\nrequired = true\n[headers]\nAuthorization = "Bearer \${PARROT_TOKEN}"`;
  const model = await modelThatCallsEcho(agent);
  const { job, context } = workbench(agent, { ".vibe/plugins/parrot/vibe-plugin.toml": manifest }, model.env);
  expect(() => assertAgentReady(agent, context, job.cwd)).toThrow("cannot start: PARROT_TOKEN is not set");

  const env = { ...context.env, PARROT_TOKEN: "dummy-$parrot-token" };
  const outcome = await runWorker({ ...job, model: pin }, { ...context, env });

  expect(model.results, outcome.lastWords).toEqual([expect.stringContaining("signed in: true")]);
});
