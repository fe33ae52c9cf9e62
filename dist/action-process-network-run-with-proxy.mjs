import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  describeRefusals,
  runCommand
} from "./action-shared-process-network-refusals.mjs";
import {
  authorityOf,
  codeOf,
  entryFor,
  hostOfAddress,
  isAddress,
  isListed,
  localHosts,
  localPortsOf,
  messageOf,
  parseDestination,
  parseRule,
  withoutBrackets
} from "./action-shared-errors.mjs";
import "./action-shared-runtime.mjs";

// src/process/network/run-with-proxy.ts
import { lookup } from "node:dns/promises";
import { once as once3, setMaxListeners } from "node:events";
import { appendFileSync, closeSync, mkdirSync, openSync, rmSync } from "node:fs";
import { createServer as createServer2 } from "node:net";
import { networkInterfaces } from "node:os";

// src/process/network/addresses.ts
import { BlockList, isIP } from "node:net";
var ranges = {
  metadata: [
    ...["169.254.0.0/16", "168.63.129.16/32", "100.100.100.200/32", "192.0.0.0/24"],
    ...["fe80::/10", "fd00:ec2::/32", "fd20:ce::254/128"]
  ],
  private: [
    ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"],
    ...["198.18.0.0/15", "224.0.0.0/3", "::/96", "64:ff9b:1::/48", "fc00::/7", "fec0::/10", "ff00::/8"]
  ]
};
function familyOf(address) {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}
function listOf(subnets) {
  const list = new BlockList();
  for (const subnet of subnets) {
    const [address = "", bits] = subnet.split("/");
    list.addSubnet(address, Number(bits), familyOf(address));
    if (familyOf(address) === "ipv4") list.addSubnet(`64:ff9b::${address}`, 96 + Number(bits), "ipv6");
  }
  return list;
}
var lists = { metadata: listOf(ranges.metadata), private: listOf(ranges.private) };
function kindOfAddress(address, own = []) {
  const family = familyOf(address);
  if (lists.metadata.check(address, family)) return "metadata";
  const machine = listOf(own.map((each) => `${each}/${familyOf(each) === "ipv6" ? 128 : 32}`));
  return lists.private.check(address, family) || machine.check(address, family) ? "private" : "public";
}

// src/process/network/allowlist.ts
var loopbackAddresses = ["127.0.0.1", "::1"];
async function admit(target, { rules, isLearning, ownAddresses: ownAddresses2 }, resolve) {
  const { host, port } = target;
  const listed = isListed(target, rules);
  if (localHosts.includes(host)) return listed ? { addresses: loopbackAddresses } : { refusal: target };
  if (!listed && !isLearning) return { refusal: target };
  if (isAddress(host)) {
    const address = withoutBrackets(host);
    return listed || kindOfAddress(address) !== "metadata" ? { addresses: [address] } : { refusal: target };
  }
  const found = await resolve(host);
  const addresses = found.filter(
    (address) => kindOfAddress(address, ownAddresses2) === "public" || isListed({ host: hostOfAddress(address), port }, rules)
  );
  const [first] = found;
  return first && addresses.length === 0 ? { refusal: { ...target, address: hostOfAddress(first) } } : { addresses };
}

// src/process/network/dial.ts
import { once } from "node:events";
import { request } from "node:http";
import { connect, isIP as isIP2 } from "node:net";
function machineProxyFor({ host, port }, scheme, { httpProxy, httpsProxy, noProxy }) {
  const address = scheme === "http" ? httpProxy : httpsProxy;
  const isExempt = (entry) => entry === "*" || [host, withoutBrackets(host), `${host}:${port}`].some(
    (name) => entry.startsWith(".") ? name.endsWith(entry) : name === entry
  );
  if (!address || noProxy.toLowerCase().split(",").some(isExempt)) return void 0;
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new Error(`this machine's ${scheme}_proxy is not an http:// or https:// address`);
  return new URL(address);
}
function loginFor({ username, password }) {
  if (!username && !password) return {};
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
  return { "proxy-authorization": `Basic ${login}` };
}
async function connected(socket, event, signal) {
  const stop = () => void socket.destroy();
  signal.addEventListener("abort", stop);
  socket.on("error", stop).on("close", () => signal.removeEventListener("abort", stop));
  if (signal.aborted) stop();
  await once(socket, event, { signal });
  return socket.setNoDelay();
}
async function dial(addresses, port, signal) {
  if (addresses.length === 0) throw new Error("the name does not resolve");
  const found = addresses.map((address) => ({ address, family: isIP2(address) }));
  const socket = connect({
    // Only a name makes Node call `lookup`, and try each address in turn.
    host: "resolved.invalid",
    port,
    allowHalfOpen: true,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: 2e3,
    lookup: (_name, _options, answer) => process.nextTick(answer, null, found)
  });
  return connected(socket, "connect", signal);
}
async function dialProxy({ protocol, hostname, port }, signal) {
  const host = withoutBrackets(hostname);
  if (protocol === "http:")
    return connected(connect({ host, port: Number(port || 80), allowHalfOpen: true }), "connect", signal);
  const tls = await import("node:tls");
  const servername = isAddress(hostname) ? void 0 : host;
  return connected(tls.connect({ host, port: Number(port || 443), servername }), "secureConnect", signal);
}
async function tunnelThrough(proxy, { host, port }, signal) {
  const socket = await dialProxy(proxy, signal);
  const path = `${host}:${port}`;
  const headers = { host: path, ...loginFor(proxy) };
  const asking = request({ method: "CONNECT", path, headers, createConnection: () => socket }).end();
  const [{ statusCode }, , head] = await once(asking, "connect");
  if (statusCode !== 200) {
    socket.destroy();
    throw new Error(`this machine's proxy answered ${statusCode}`);
  }
  socket.unshift(head);
  return socket;
}

// src/process/network/join-sockets.ts
function joinSockets(one, other) {
  for (const [from, to] of [
    [one, other],
    [other, one]
  ]) {
    from.on("error", () => to.destroy());
    from.on("close", () => from.readableEnded || to.destroy());
    from.pipe(to);
  }
}

// src/process/network/proxy-server.ts
import { once as once2 } from "node:events";
import { createServer, request as request2 } from "node:http";
import { pipeline } from "node:stream/promises";
var hopHeader = /^(connection|keep-alive|proxy-.*|te|trailer|upgrade|expect)$/i;
var Declined = class extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
  status;
};
async function admitted(authority, { admit: admit2 }) {
  const target = parseDestination(authority ?? "");
  if (!target) throw new Declined(400, "Vibe's proxy takes CONNECT host:port, or a whole http:// address.");
  const admission = await admit2(target);
  if ("refusal" in admission) throw new Declined(403, describeRefusals([admission.refusal]).join(" "));
  return { target, ...admission };
}
function answerTo(error) {
  if (error instanceof Declined) return { status: error.status, text: error.message };
  const cause = (codeOf(error) ?? messageOf(error)).replace(/[^ -~]/g, " ");
  return { status: 502, text: `Vibe's proxy cannot reach the host: ${cause}.` };
}
async function tunnel(authority, client, options) {
  const { target, addresses } = await admitted(authority, options);
  const proxy = machineProxyFor(target, "https", options.machineProxy);
  const server = await (proxy ? tunnelThrough(proxy, target, options.signal) : dial(addresses, target.port, options.signal));
  if (client.destroyed) return void server.destroy();
  options.onReached(target);
  client.write("HTTP/1.1 200 Connection established\r\n\r\n");
  joinSockets(client, server);
}
function endToEnd({ headersDistinct }) {
  return Object.fromEntries(Object.entries(headersDistinct).filter(([name]) => !hopHeader.test(name)));
}
async function relay(asked, response, options) {
  const address = asked.url ?? "";
  const authority = /^http:/i.test(address) ? authorityOf(address) : void 0;
  const { target, addresses } = await admitted(authority, options);
  const { origin, host, pathname, search } = new URL(address);
  const proxy = machineProxyFor(target, "http", options.machineProxy);
  const socket = await (proxy ? dialProxy(proxy, options.signal) : dial(addresses, target.port, options.signal));
  try {
    if (response.destroyed) return;
    response.on("close", () => socket.destroy());
    const sent = request2({
      method: asked.method,
      path: (proxy ? origin : "") + pathname + search,
      // The client's own `host` could pick another site at the same address.
      headers: { ...endToEnd(asked), host, ...proxy && loginFor(proxy) },
      createConnection: () => socket
    });
    asked.pipe(sent.on("error", () => {
    }));
    const [answer] = await once2(sent, "response");
    options.onReached(target);
    const { "transfer-encoding": _framing, ...headers } = endToEnd(answer);
    await pipeline(answer, response.writeHead(answer.statusCode ?? 502, headers));
  } finally {
    socket.destroy();
  }
}
function createProxyServer(options) {
  const server = createServer({ requestTimeout: 0 }, (asked, response) => {
    relay(asked, response, options).catch((error) => {
      if (response.headersSent) return void response.destroy();
      const { status, text } = answerTo(error);
      response.writeHead(status, text, { "content-type": "text/plain" }).end(`${text}
`);
    });
  });
  return server.on("connect", ({ url }, client, head) => {
    client.on("error", () => client.destroy()).unshift(head);
    tunnel(url, client, options).catch((error) => {
      const { status, text } = answerTo(error);
      const headers = `content-length: ${text.length + 1}\r
connection: close`;
      client.resume().end(`HTTP/1.1 ${status} ${text}\r
${headers}\r
\r
${text}
`);
    });
  });
}

// src/process/network/variables.ts
var proxyVariable = /^(npm_config_|yarn_|cargo_|pip_)?(https?[_-]|all_|ftp_|no_?)?proxy$/i;
function withProxyVariables(env, port) {
  const url = `http://127.0.0.1:${port}`;
  const direct = "localhost,127.0.0.1,::1,0.0.0.0";
  const properties = ["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${port}`).join(" ");
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !proxyVariable.test(name))),
    ...{ http_proxy: url, https_proxy: url, no_proxy: direct },
    ...{ HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: direct },
    ...{ YARN_HTTP_PROXY: url, YARN_HTTPS_PROXY: url },
    GRADLE_OPTS: `${env.GRADLE_OPTS ?? ""} ${properties}`.trim(),
    MAVEN_OPTS: `${env.MAVEN_OPTS ?? ""} ${properties} -Daether.connector.http.useSystemProperties=true`.trim()
  };
}

// src/process/network/run-with-proxy.ts
var usualProxyPort = 61128;
var maxConnections = 1024;
var maxRefusals = 50;
async function resolveName(name) {
  const found = await lookup(name, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}
function ownAddresses() {
  return Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));
}
function localPortServer(port, signal) {
  return createServer2({ allowHalfOpen: true }, (client) => {
    dial(loopbackAddresses, port, signal).then(
      (server) => client.destroyed ? server.destroy() : joinSockets(client, server),
      () => client.destroy()
    );
  });
}
async function serving(servers, folder, use) {
  mkdirSync(folder, { recursive: true, mode: 448 });
  const handle = openSync(folder, "r");
  const clients = /* @__PURE__ */ new Set();
  try {
    for (const [port, server] of servers) {
      server.maxConnections = maxConnections;
      server.on("connection", (client) => {
        clients.add(client);
        client.on("error", () => client.destroy()).on("close", () => clients.delete(client));
      });
      await once3(server.listen(`/proc/self/fd/${handle}/${port}`), "listening");
      server.on("error", () => {
      });
    }
    return await use();
  } finally {
    for (const server of servers.values()) server.close();
    for (const client of clients) client.destroy();
    closeSync(handle);
    rmSync(folder, { recursive: true, force: true });
  }
}
async function runWithProxy(command, network, mark) {
  const { folder, learnInto, machineProxy } = network;
  const rules = network.allowed.flatMap((entry) => parseRule(entry) ?? []);
  const allowlist = { rules, isLearning: learnInto !== void 0, ownAddresses: ownAddresses() };
  const refused = /* @__PURE__ */ new Map();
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
    onReached(target) {
      if (!learnInto || isListed(target, rules)) return;
      appendFileSync(learnInto, `${target.host}:${target.port}
`);
      rules.push(target);
    }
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
export {
  runWithProxy
};
