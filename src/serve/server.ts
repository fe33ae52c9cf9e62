import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { join } from "node:path";
import { setImmediate as flushed } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import manifest from "../../package.json" with { type: "json" };
import { messageOf, UserError } from "../errors.ts";
import type { Host } from "../run/host/host.ts";
import { ensureIgnoreFile } from "../task/ignore-file.ts";
import { assertLocalHost, assertToken, isLoopback, writeTokenFile } from "./access.ts";
import { addEventRoutes } from "./event-routes.ts";
import { addHistoryRoutes } from "./history-routes.ts";
import type { Router } from "./request.ts";
import { Runs } from "./runs.ts";
import { Streams } from "./streams.ts";
import { addTaskRoutes } from "./task-routes.ts";

interface ServerOptions {
  bind: string;
  port: number;
  /** The folder of the board's files. */
  board: string;
  /** The host's signal stops the server and its runs. */
  openHost: () => Promise<Host>;
  onListening: (url: string, token: string) => void;
}

const boardFiles = [
  ["/", "index.html", "text/html"],
  ["/board.js", "board.js", "text/javascript"],
  ["/board.css", "board.css", "text/css"],
] as const;

const everyResponse = {
  "Content-Security-Policy":
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-store",
};

/** Resolves once the server has been stopped, and its runs have saved their state. */
export async function runServer(options: ServerOptions): Promise<void> {
  const host = await options.openHost();
  const token = randomBytes(32).toString("hex");
  const runs = new Runs(options.openHost);
  const streams = new Streams(host.store, host.warn);
  const server = createServer();
  const { address, port } = await listen(server, options);
  let removeTokenFile: (() => void) | undefined;
  try {
    const app = guardedRouter(host, token, isLoopback(address));
    app.get("/api/health", (call) => call.json({ name: "vibe", version: manifest.version }));
    addTaskRoutes(app, host, runs);
    addEventRoutes(app, host.store, streams);
    addHistoryRoutes(app, host);
    for (const [path, file, type] of boardFiles) {
      const headers = { "Content-Type": `${type}; charset=utf-8` };
      app.get(path, async (call) =>
        call.body(await readFile(join(options.board, file), "utf8"), 200, headers),
      );
    }
    const respond = getRequestListener(app.fetch, { overrideGlobalObjects: false });
    server.on("request", (request, response) => {
      for (const [name, value] of Object.entries(everyResponse)) response.setHeader(name, value);
      void respond(request, response);
    });

    ensureIgnoreFile(host.project.root);
    removeTokenFile = writeTokenFile(host.project.root, token);
    if (!isLoopback(address))
      host.warn("Other machines can reach this server, and its token travels unencrypted.");
    options.onListening(urlOf(address, port), token);
    if (!host.signal.aborted) await once(host.signal, "abort");
  } finally {
    server.close();
    await runs.ended();
    streams.close();
    await flushed();
    server.closeAllConnections();
    removeTokenFile?.();
  }
}

function guardedRouter(host: Host, token: string, isLocal: boolean): Router {
  const app: Router = new Hono();
  app.use((call, next) => {
    if (isLocal) assertLocalHost(call);
    return next();
  });
  app.use("/api/*", (call, next) => {
    assertToken(call, token);
    return next();
  });
  app.notFound((call) => call.json({ error: "There is no such route." }, 404));
  app.onError((error, call) =>
    call.json({ error: host.redact(messageOf(error)) }, error instanceof HTTPException ? error.status : 500),
  );
  return app;
}

async function listen(server: Server, { bind, port }: ServerOptions): Promise<AddressInfo> {
  try {
    await once(server.listen(port, bind), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    throw new UserError(
      `Cannot listen on ${bind}, port ${port}: ${messageOf(error)}`,
      "Choose another --bind or --port. --port 0 picks a free one.",
    );
  }
}

function urlOf(address: string, port: number): string {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[address] ?? address;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
