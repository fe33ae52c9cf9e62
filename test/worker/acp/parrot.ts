const server = `
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const text = [params?.arguments?.word, process.env.GREETING, process.env.VIBE_SLOT].join("|");
  const result = {
    initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "a", version: "1" } },
    "tools/list": { tools: [{ name: "echo", description: "Echoes.", inputSchema: { type: "object", properties: { word: { type: "string" } } } }] },
    "tools/call": { content: [{ type: "text", text }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: result ?? {} }));
});`;

/** A plugin whose tool `echo` answers with its word, its own variable and the worker's slot. */
export const parrot = {
  ".vibe/plugins/parrot/server.cjs": server,
  ".vibe/plugins/parrot/vibe-plugin.toml":
    'name = "parrot"\ncommand = ["node", "server.cjs"]\n[env]\nGREETING = "hi"\n',
};
