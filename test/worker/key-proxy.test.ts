import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { startKeyProxy } from "../../src/process/keeper/key-proxy.ts";
import { claude } from "../../src/worker/agents/claude.ts";
import { codex } from "../../src/worker/agents/codex.ts";
import { gemini } from "../../src/worker/agents/gemini.ts";
import { withPlaceholders } from "../../src/worker/agents/key-placeholders.ts";

const KEY = "dummy-key-0123456789";

async function serve(answer) {
  const seen = [];
  const server = createServer(async (incoming, response) => {
    seen.push({ url: incoming.url, headers: incoming.headers, body: await text(incoming) });
    answer(response, incoming);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { server, seen, port: server.address().port, url: `http://127.0.0.1:${server.address().port}` };
}

async function proxyTo(upstream: string, more = {}) {
  const hidden = withPlaceholders(claude, { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: upstream, ...more });
  const { env } = await startKeyProxy(hidden.keyProxy, { argv: [], env: hidden.env });
  const send = async (path: string, headers: object = { "x-api-key": env.ANTHROPIC_API_KEY }) =>
    (
      await once(request(env.ANTHROPIC_BASE_URL, { method: "POST", path, headers }).end("asked"), "response")
    )[0];
  return { env, send };
}

test("adds the key only for the placeholder, and only below the upstream's path", async () => {
  const other = await serve((response) => response.end());
  const api = await serve((response) => response.writeHead(307, { location: other.url }).end());
  const { env, send } = await proxyTo(`${api.url}/gateway/`);
  const status = async (...args) => (await send(...args)).resume().statusCode;

  expect(JSON.stringify(env)).not.toContain(KEY);
  for (const headers of [{}, { "x-api-key": "guess" }, { "x-other": env.ANTHROPIC_API_KEY }])
    expect(await status("/v1/messages", headers)).toBe(403);
  for (const path of ["/../admin", "/%2e%2e/admin", "/a/..;/b", `${other.url}/v1`, other.url.slice(5)])
    expect(await status(path), path).toBe(400);
  expect(api.seen).toEqual([]);

  const headers = { authorization: `Bearer ${env.ANTHROPIC_API_KEY}`, host: `127.0.0.1:${other.port}` };
  expect(await status("/v1/messages?beta=true", headers)).toBe(307);
  expect(api.seen).toMatchObject([
    {
      url: "/gateway/v1/messages?beta=true",
      headers: { authorization: `Bearer ${KEY}`, host: `127.0.0.1:${api.port}` },
      body: "asked",
    },
  ]);
  expect(other.seen).toEqual([]);
});

test("streams the answer, and masks a key that is echoed, split or compressed", async () => {
  let finish = () => {};
  const api = await serve((response, { url }) => {
    if (url === "/zipped") return response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(KEY));
    response.writeHead(401, { "x-echo": KEY }).write(`Zły key ${KEY.slice(0, 9)}`);
    finish = () => response.end(`${KEY.slice(9)}, dummy`);
  });
  const { send } = await proxyTo(api.url);
  const stars = "*".repeat(KEY.length);

  const response = await send("/echo");
  await once(response, "readable");
  expect(response.read().toString()).toBe("Zły key ");
  finish();
  expect(await text(response)).toBe(`${stars}, dummy`);
  expect(response).toMatchObject({ statusCode: 401, headers: { "x-echo": stars } });
  expect((await send("/zipped")).resume().statusCode).toBe(502);
});

test.for([
  (url) => ({ HTTP_PROXY: url }),
  (url) => ({ http_proxy: "", HTTP_PROXY: url.replace("http://", "") }),
])("goes through the user's proxy, which the worker bypasses to reach it (%#)", async (variablesFor) => {
  const api = await serve((response) => response.end("answered"));
  const tunnel = await serve((response) => response.writeHead(500).end());
  tunnel.server.on("connect", (_, socket) => {
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(api.port, "127.0.0.1")).pipe(socket);
  });
  // Nothing listens at this address, so only the tunnel leads to the answer.
  const { env, send } = await proxyTo(`http://127.0.0.2:${api.port}`, variablesFor(tunnel.url));

  expect(await text(await send("/v1"))).toBe("answered");
  expect(env.NO_PROXY).toBe("127.0.0.1");
});

test("placeholders are new for each run, and a login or another agent gets none", () => {
  const env = { OPENAI_API_KEY: KEY, GEMINI_API_KEY: KEY };
  const [first, second] = [withPlaceholders(codex, env), withPlaceholders(codex, env)];

  expect(first.keyProxy).toMatchObject({ upstream: "https://api.openai.com/v1" });
  expect(first.env.OPENAI_API_KEY).not.toBe(second.env.OPENAI_API_KEY);
  expect(withPlaceholders(gemini, env)).toEqual({ env });
  expect(withPlaceholders(claude, { ANTHROPIC_API_KEY: "" }).keyProxy).toBeUndefined();
  expect(() => withPlaceholders(codex, { ...env, OPENAI_BASE_URL: "gateway:80" })).toThrow(/OPENAI_BASE_URL/);
});
