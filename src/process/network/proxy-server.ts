import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { pipeline } from "node:stream/promises";
import { codeOf, messageOf } from "../../errors.ts";
import type { ProxySettings } from "../command.ts";
import type { Admission } from "./allowlist.ts";
import { dial, dialProxy, loginFor, machineProxyFor, tunnelThrough } from "./dial.ts";
import { authorityOf, type Destination, parseDestination } from "./hosts.ts";
import { joinSockets } from "./join-sockets.ts";
import { describeRefusals } from "./refusals.ts";

export interface ProxyOptions {
  admit: (target: Destination) => Promise<Admission>;
  onReached: (target: Destination) => void;
  machineProxy: ProxySettings;
  /** Closes every connection that the proxy has made. */
  signal: AbortSignal;
}

/** These describe one connection, and not the message. */
const hopHeader = /^(connection|keep-alive|proxy-.*|te|trailer|upgrade|expect)$/i;

class Declined extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

async function admitted(
  authority: string | undefined,
  { admit }: ProxyOptions,
): Promise<{ target: Destination; addresses: string[] }> {
  const target = parseDestination(authority ?? "");
  if (!target) throw new Declined(400, "Vibe's proxy takes CONNECT host:port, or a whole http:// address.");
  const admission = await admit(target);
  if ("refusal" in admission) throw new Declined(403, describeRefusals([admission.refusal]).join(" "));
  return { target, ...admission };
}

/** The text also goes in the status line, which is all that many clients show. */
function answerTo(error: unknown): { status: number; text: string } {
  if (error instanceof Declined) return { status: error.status, text: error.message };
  const cause = (codeOf(error) ?? messageOf(error)).replace(/[^ -~]/g, " ");
  return { status: 502, text: `Vibe's proxy cannot reach the host: ${cause}.` };
}

async function tunnel(authority: string | undefined, client: Duplex, options: ProxyOptions): Promise<void> {
  const { target, addresses } = await admitted(authority, options);
  const proxy = machineProxyFor(target, "https", options.machineProxy);
  const server = await (proxy
    ? tunnelThrough(proxy, target, options.signal)
    : dial(addresses, target.port, options.signal));
  if (client.destroyed) return void server.destroy();
  options.onReached(target);
  client.write("HTTP/1.1 200 Connection established\r\n\r\n");
  joinSockets(client, server);
}

function endToEnd({ headersDistinct }: IncomingMessage): Record<string, string[] | undefined> {
  return Object.fromEntries(Object.entries(headersDistinct).filter(([name]) => !hopHeader.test(name)));
}

async function relay(asked: IncomingMessage, response: ServerResponse, options: ProxyOptions): Promise<void> {
  const address = asked.url ?? "";
  const authority = /^http:/i.test(address) ? authorityOf(address) : undefined;
  const { target, addresses } = await admitted(authority, options);
  const { origin, host, pathname, search } = new URL(address);
  const proxy = machineProxyFor(target, "http", options.machineProxy);
  const socket = await (proxy
    ? dialProxy(proxy, options.signal)
    : dial(addresses, target.port, options.signal));
  try {
    if (response.destroyed) return;
    response.on("close", () => socket.destroy());
    const sent = request({
      method: asked.method,
      path: (proxy ? origin : "") + pathname + search,
      // The client's own `host` could pick another site at the same address.
      headers: { ...endToEnd(asked), host, ...(proxy && loginFor(proxy)) },
      createConnection: () => socket,
    });
    // A later error also ends the answer's stream.
    asked.pipe(sent.on("error", () => {}));
    const [answer] = (await once(sent, "response")) as [IncomingMessage];
    options.onReached(target);
    const { "transfer-encoding": _framing, ...headers } = endToEnd(answer);
    await pipeline(answer, response.writeHead(answer.statusCode ?? 502, headers));
  } finally {
    socket.destroy();
  }
}

/** An HTTP proxy that lets out only what `admit` does. It does not look inside TLS. */
export function createProxyServer(options: ProxyOptions): Server {
  const server = createServer({ requestTimeout: 0 }, (asked, response) => {
    relay(asked, response, options).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      const { status, text } = answerTo(error);
      response.writeHead(status, text, { "content-type": "text/plain" }).end(`${text}\n`);
    });
  });
  return server.on("connect", ({ url }: IncomingMessage, client: Duplex, head: Buffer) => {
    client.on("error", () => client.destroy()).unshift(head);
    tunnel(url, client, options).catch((error: unknown) => {
      const { status, text } = answerTo(error);
      const headers = `content-length: ${text.length + 1}\r\nconnection: close`;
      client.resume().end(`HTTP/1.1 ${status} ${text}\r\n${headers}\r\n\r\n${text}\n`);
    });
  });
}
