import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import { type Dispatcher, EnvHttpProxyAgent } from "undici";
import { messageOf } from "../../errors.ts";
import type { Command, KeyProxy } from "../command.ts";
import { proxySettings } from "../proxy.ts";

type Headers = Record<string, string | string[] | undefined>;
type Program = Pick<Command, "argv" | "env">;

const KEY_HEADERS = ["authorization", "x-api-key"];
/** These describe one connection, and not the message. */
const HOP_HEADER = /^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
/** No escapes and no parameters, which a gateway might read as a way out of the upstream's path. */
const PLAIN_PATH = /^(\/[\w:-][\w.:-]*)*\/?$/;

function endToEnd(headers: Headers): Headers {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADER.test(name)));
}

/** The headers that carry a placeholder, with the key in its place. */
function keyHeaders({ headers }: IncomingMessage, { keys }: KeyProxy): Headers {
  const found: Headers = {};
  for (const name of KEY_HEADERS) {
    for (const [placeholder, key] of Object.entries(keys)) {
      if (headers[name] === placeholder) found[name] = key;
      if (headers[name] === `Bearer ${placeholder}`) found[name] = `Bearer ${key}`;
    }
  }
  return found;
}

/** Keeps the length, so that `content-length` stays true. */
function masked(text: string, keys: string[]): string {
  return keys.reduce((rest, key) => rest.replaceAll(key, "*".repeat(key.length)), text);
}

/** A key may arrive in two chunks, so an ending that could open one waits for the next. */
async function* maskedStream(body: AsyncIterable<Buffer>, keys: string[]): AsyncGenerator<Buffer> {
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

function refuse(response: ServerResponse, status: number, message: string): void {
  const error = { type: "api_error", message: `Vibe's key proxy: ${message}` };
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ type: "error", error }));
}

async function forward(
  request: IncomingMessage,
  response: ServerResponse,
  proxy: KeyProxy,
  dispatcher: Dispatcher,
): Promise<void> {
  const authorization = keyHeaders(request, proxy);
  const [path = "", ...query] = (request.url ?? "").split("?");
  if (Object.keys(authorization).length === 0) return refuse(response, 403, "this run's key is missing.");
  if (!PLAIN_PATH.test(path)) return refuse(response, 400, "the path is not a plain one.");

  // Shorter ones are stand-ins for a server that needs no key, and would blank out ordinary text.
  const keys = Object.values(proxy.keys).filter((key) => key.length >= 8);
  const upstream = new URL(proxy.upstream);
  const search = [upstream.search.slice(1), query.join("?")].filter(Boolean).join("&");
  const left = new AbortController();
  response.on("close", () => left.abort());
  try {
    const { statusCode, headers, body } = await dispatcher.request({
      origin: upstream.origin,
      path: upstream.pathname.replace(/\/+$/, "") + path + (search && `?${search}`),
      method: request.method as Dispatcher.HttpMethod,
      // A key could not be found in an answer that is compressed, or fetched in parts.
      headers: {
        ...endToEnd(request.headers),
        ...authorization,
        "accept-encoding": "identity",
        range: undefined,
      },
      body: request,
      signal: left.signal,
      // The agent decides how long a model may think.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    if ((headers["content-encoding"] ?? "identity") !== "identity") {
      await body.dump();
      return refuse(response, 502, `${upstream.host} compressed its answer, though asked not to.`);
    }
    for (const [name, value = []] of Object.entries(endToEnd(headers))) {
      response.setHeader(
        name,
        [value].flat().map((text) => masked(text, keys)),
      );
    }
    response.writeHead(statusCode).flushHeaders();
    await pipeline(keys.length > 0 ? maskedStream(body, keys) : body, response);
  } catch (error) {
    if (response.headersSent) response.destroy();
    else refuse(response, 502, `cannot reach ${upstream.host}: ${masked(messageOf(error), keys)}`);
  }
}

/** Serves until the keeper exits. Returns the program with the proxy's address filled in. */
export async function startKeyProxy(proxy: KeyProxy, { argv, env }: Program): Promise<Program> {
  const bypassed = env.no_proxy || env.NO_PROXY;
  // Curl and others take the star only when it stands alone.
  const noProxy = bypassed === "*" ? bypassed : [bypassed, "127.0.0.1"].filter(Boolean).join(",");
  const dispatcher = new EnvHttpProxyAgent(proxySettings(env));
  const server = createServer((request, response) => {
    forward(request, response, proxy, dispatcher).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const filled = (text: string): string => text.replaceAll(proxy.address, url);
  return {
    argv: argv.map(filled),
    env: {
      ...Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value && filled(value)])),
      NO_PROXY: noProxy,
      no_proxy: noProxy,
    },
  };
}
