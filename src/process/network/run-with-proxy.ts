import { lookup } from "node:dns/promises";
import { once, setMaxListeners } from "node:events";
import { appendFileSync, closeSync, mkdirSync, openSync, rmSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { networkInterfaces } from "node:os";
import type { Command, Exit, OwnNetwork } from "../command.ts";
import { runCommand } from "../run-command.ts";
import { admit, loopbackAddresses } from "./allowlist.ts";
import { dial } from "./dial.ts";
import { type Destination, entryFor, isListed, localPortsOf, parseRule } from "./hosts.ts";
import { joinSockets } from "./join-sockets.ts";
import { createProxyServer } from "./proxy-server.ts";
import type { Refusal } from "./refusals.ts";
import { withProxyVariables } from "./variables.ts";

/** Above the ports that Linux hands out by itself, and no server's habit. */
const usualProxyPort = 61_128;
/** A command must not use up the files or the memory of the process that serves it. */
const maxConnections = 1024;
const maxRefusals = 50;

async function resolveName(name: string): Promise<string[]> {
  const found = await lookup(name, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}

function ownAddresses(): string[] {
  return Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));
}

function localPortServer(port: number, signal: AbortSignal): Server {
  return createServer({ allowHalfOpen: true }, (client) => {
    dial(loopbackAddresses, port, signal).then(
      (server) => (client.destroyed ? server.destroy() : joinSockets(client, server)),
      () => client.destroy(),
    );
  });
}

/** Serves each on a Unix socket that is named after its port inside, for as long as `use` takes. */
async function serving<T>(servers: Map<number, Server>, folder: string, use: () => Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A socket's path may have only 107 bytes, and the folder's can be longer.
  const handle = openSync(folder, "r");
  const clients = new Set<Socket>();
  try {
    for (const [port, server] of servers) {
      server.maxConnections = maxConnections;
      server.on("connection", (client: Socket) => {
        clients.add(client);
        client.on("error", () => client.destroy()).on("close", () => clients.delete(client));
      });
      await once(server.listen(`/proc/self/fd/${handle}/${port}`), "listening");
      server.on("error", () => {});
    }
    return await use();
  } finally {
    for (const server of servers.values()) server.close();
    for (const client of clients) client.destroy();
    closeSync(handle);
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs a command that has a network of its own, and is its way out until it ends. */
export async function runWithProxy(command: Command, network: OwnNetwork, mark: string): Promise<Exit> {
  const { folder, learnInto, machineProxy } = network;
  const rules = network.allowed.flatMap((entry) => parseRule(entry) ?? []);
  const allowlist = { rules, isLearning: learnInto !== undefined, ownAddresses: ownAddresses() };
  const refused = new Map<string, Refusal>();
  const ended = new AbortController();
  const { signal } = ended;
  setMaxListeners(0, signal);

  const proxy = createProxyServer({
    machineProxy,
    signal,
    async admit(target) {
      const admission = await admit(target, allowlist, resolveName);
      if ("refusal" in admission) refused.set(entryFor(target), admission.refusal);
      if (refused.size > maxRefusals) refused.delete(refused.keys().next().value ?? "");
      return admission;
    },
    onReached(target: Destination) {
      if (!learnInto || isListed(target, rules)) return;
      // At once: if this run is killed, the next finds the download in the caches and never asks.
      appendFileSync(learnInto, `${target.host}:${target.port}\n`);
      rules.push(target);
    },
  });
  const servers = new Map(localPortsOf(rules).map((port) => [port, localPortServer(port, signal)]));
  let proxyPort = usualProxyPort;
  while (servers.has(proxyPort)) proxyPort++;
  servers.set(proxyPort, proxy);

  const env = withProxyVariables(command.env, proxyPort);
  try {
    const exit = await serving(servers, folder, () => runCommand({ ...command, env }, mark));
    return { ...exit, refused: [...refused.values()] };
  } finally {
    ended.abort();
  }
}
