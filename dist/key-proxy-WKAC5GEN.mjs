import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-ICILOOQE.mjs";
import {
  __toESM,
  messageOf
} from "./chunk-ZNM2KSEE.mjs";

// src/process/key-proxy.ts
var import_undici = __toESM(require_undici(), 1);
import { once } from "node:events";
import { createServer } from "node:http";
import { pipeline } from "node:stream/promises";
var KEY_HEADERS = ["authorization", "x-api-key"];
var HOP_HEADER = /^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
var PLAIN_PATH = /^(\/[\w:-][\w.:-]*)*\/?$/;
function endToEnd(headers) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADER.test(name)));
}
function keyHeaders({ headers }, { keys }) {
  const found = {};
  for (const name of KEY_HEADERS) {
    for (const [placeholder, key] of Object.entries(keys)) {
      if (headers[name] === placeholder) found[name] = key;
      if (headers[name] === `Bearer ${placeholder}`) found[name] = `Bearer ${key}`;
    }
  }
  return found;
}
function masked(text, keys) {
  return keys.reduce((rest, key) => rest.replaceAll(key, "*".repeat(key.length)), text);
}
async function* maskedStream(body, keys) {
  const longest = Math.max(...keys.map((key) => key.length));
  let held = "";
  for await (const chunk of body) {
    const text = masked(held + chunk.toString("latin1"), keys);
    let end = Math.max(0, text.length - longest);
    while (!keys.some((key) => key.startsWith(text.slice(end)))) end++;
    held = text.slice(end);
    yield Buffer.from(text.slice(0, end), "latin1");
  }
  yield Buffer.from(held, "latin1");
}
function refuse(response, status, message) {
  const error = { type: "api_error", message: `Vibe's key proxy: ${message}` };
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ type: "error", error }));
}
async function forward(request, response, proxy, dispatcher) {
  const authorization = keyHeaders(request, proxy);
  const [path = "", ...query] = (request.url ?? "").split("?");
  if (Object.keys(authorization).length === 0) return refuse(response, 403, "this run's key is missing.");
  if (!PLAIN_PATH.test(path)) return refuse(response, 400, "the path is not a plain one.");
  const keys = Object.values(proxy.keys).filter((key) => key.length >= 8);
  const upstream = new URL(proxy.upstream);
  const search = [upstream.search.slice(1), query.join("?")].filter(Boolean).join("&");
  const left = new AbortController();
  response.on("close", () => left.abort());
  try {
    const { statusCode, headers, body } = await dispatcher.request({
      origin: upstream.origin,
      path: upstream.pathname.replace(/\/+$/, "") + path + (search && `?${search}`),
      method: request.method,
      // A key could not be found in an answer that is compressed, or fetched in parts.
      headers: {
        ...endToEnd(request.headers),
        ...authorization,
        "accept-encoding": "identity",
        range: void 0
      },
      body: request,
      signal: left.signal,
      // The agent decides how long a model may think.
      headersTimeout: 0,
      bodyTimeout: 0
    });
    if ((headers["content-encoding"] ?? "identity") !== "identity") {
      await body.dump();
      return refuse(response, 502, `${upstream.host} compressed its answer, though asked not to.`);
    }
    for (const [name, value = []] of Object.entries(endToEnd(headers))) {
      response.setHeader(
        name,
        [value].flat().map((text) => masked(text, keys))
      );
    }
    response.writeHead(statusCode).flushHeaders();
    await pipeline(keys.length > 0 ? maskedStream(body, keys) : body, response);
  } catch (error) {
    if (response.headersSent) response.destroy();
    else refuse(response, 502, `cannot reach ${upstream.host}: ${masked(messageOf(error), keys)}`);
  }
}
async function startKeyProxy(proxy, { argv, env }) {
  const noProxy = [env.no_proxy ?? env.NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  const dispatcher = new import_undici.EnvHttpProxyAgent({
    httpProxy: env.http_proxy ?? env.HTTP_PROXY ?? "",
    httpsProxy: env.https_proxy ?? env.HTTPS_PROXY ?? "",
    noProxy: `${noProxy},localhost`
  });
  const server = createServer((request, response) => {
    forward(request, response, proxy, dispatcher).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const filled = (text) => text.replaceAll(proxy.address, url);
  return {
    argv: argv.map(filled),
    env: {
      ...Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value && filled(value)])),
      NO_PROXY: noProxy,
      no_proxy: noProxy
    }
  };
}
export {
  startKeyProxy
};
