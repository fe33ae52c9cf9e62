import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const ANSWERS = {
  initialize: {
    protocolVersion: "2025-06-18",
    capabilities: { tools: {} },
    serverInfo: { name: "a", version: "1" },
  },
  "tools/list": {
    tools: [
      {
        name: "echo",
        description: "Echoes.",
        inputSchema: { type: "object", properties: { word: { type: "string" } } },
      },
    ],
  },
};

const server = `
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const text = [params?.arguments?.word, process.env.GREETING, process.env.VIBE_SLOT].join("|");
  const result = ${JSON.stringify(ANSWERS)}[method] ?? { content: [{ type: "text", text }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});`;

/** A plugin whose tool `echo` answers with its word, its own variable and the worker's slot. */
export const parrot = {
  ".vibe/plugins/parrot/server.cjs": server,
  ".vibe/plugins/parrot/vibe-plugin.toml":
    'name = "parrot"\ncommand = ["node", "server.cjs"]\n[env]\nGREETING = "hi"\n',
};

/** The config of a plugin over HTTP, whose `echo` answers with a header that it was sent. */
export async function startRemoteParrot() {
  const remote = createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method } = await json(request);
    if (id === undefined) return response.writeHead(202).end();
    const result = ANSWERS[method] ?? { content: [{ type: "text", text: request.headers["x-team"] }] };
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });
  await once(remote.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void remote.close().closeAllConnections());
  const url = `http://127.0.0.1:${remote.address().port}/mcp`;
  return {
    ".vibe/config.toml": `[[plugins]]\nname = "remote"\nurl = "${url}"\nheaders = { X-Team = "blue" }\n`,
  };
}
