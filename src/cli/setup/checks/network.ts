import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type PreparedCheckout, verifierOptionsFor } from "../../../checkout/setup.ts";
import type { RunContext } from "../../../task/run-context.ts";
import { type DoctorResult, failed, ok } from "./result.ts";

/** Asks for each address directly, and then through the proxy. */
const probe = `
const { get } = require("node:http");
const ask = (...where) => new Promise((done) => get(...where, (it) => done(it.resume())).on("error", done));
(async () => {
  for (const path of process.argv.slice(1)) {
    await ask(path, { agent: false });
    await ask(process.env.HTTP_PROXY, { path, agent: false });
  }
})();`;

interface CountingServer {
  server: Server;
  url: string;
  requests: number;
}

async function startServer(): Promise<CountingServer> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const counting = {
    server,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    requests: 0,
  };
  server.on("request", (_request, response) => {
    counting.requests++;
    response.end();
  });
  return counting;
}

/** Tries the allowlist on two servers of its own on loopback, of which one is allowed. */
export async function tryAllowlist(prepared: PreparedCheckout, context: RunContext): Promise<DoctorResult> {
  const [allowed, other] = await Promise.all([startServer(), startServer()]);
  let output = "";
  try {
    await context.launch({
      ...verifierOptionsFor({ ...prepared, caches: "copy" }, context),
      argv: [process.execPath, "--input-type=commonjs", "-e", probe, allowed.url, other.url],
      hosts: [allowed.url],
      timeoutMs: 60_000,
      signal: context.signal,
      onOutput: (chunk) => {
        output += chunk;
      },
    });
  } finally {
    for (const { server } of [allowed, other]) server.close().closeAllConnections();
  }
  const fix = 'Run Vibe on another Linux machine, or set security.network = "open".';
  if (other.requests > 0) return failed("network", "A server that is not allowed was reached.", fix);
  if (allowed.requests < 2)
    return failed("network", `An allowed server could not be reached.\n${output}`.trim(), fix);
  const hosts = context.launch.baselineHosts?.() ?? [];
  const learnt = hosts.length > 0 ? `The base's commands reached ${hosts.join(", ")}.` : "";
  return ok("network", `An allowed server answered, and another could not be reached. ${learnt}`.trim());
}
