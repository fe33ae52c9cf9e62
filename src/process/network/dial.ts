import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import type { ProxySettings } from "../command.ts";
import { type Destination, isAddress, withoutBrackets } from "./hosts.ts";

/** The proxy that this machine uses for the target, if any. */
export function machineProxyFor(
  { host, port }: Destination,
  scheme: "http" | "https",
  { httpProxy, httpsProxy, noProxy }: ProxySettings,
): URL | undefined {
  const address = scheme === "http" ? httpProxy : httpsProxy;
  const isExempt = (entry: string): boolean =>
    entry === "*" ||
    [host, withoutBrackets(host), `${host}:${port}`].some((name) =>
      entry.startsWith(".") ? name.endsWith(entry) : name === entry,
    );
  if (!address || noProxy.toLowerCase().split(",").some(isExempt)) return undefined;
  // The address may hold a password.
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new Error(`this machine's ${scheme}_proxy is not an http:// or https:// address`);
  return new URL(address);
}

export function loginFor({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
  return { "proxy-authorization": `Basic ${login}` };
}

async function connected(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  const stop = (): void => void socket.destroy();
  signal.addEventListener("abort", stop);
  socket.on("error", stop).on("close", () => signal.removeEventListener("abort", stop));
  if (signal.aborted) stop();
  await once(socket, event, { signal });
  return socket.setNoDelay();
}

/** Connects to one of these addresses, and asks no resolver. `signal` closes the connection. */
export async function dial(addresses: readonly string[], port: number, signal: AbortSignal): Promise<Socket> {
  if (addresses.length === 0) throw new Error("the name does not resolve");
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const socket = connect({
    // Only a name makes Node call `lookup`, and try each address in turn.
    host: "resolved.invalid",
    port,
    allowHalfOpen: true,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: 2000,
    lookup: (_name, _options, answer) => process.nextTick(answer, null, found),
  });
  return connected(socket, "connect", signal);
}

export async function dialProxy({ protocol, hostname, port }: URL, signal: AbortSignal): Promise<Socket> {
  const host = withoutBrackets(hostname);
  if (protocol === "http:")
    return connected(connect({ host, port: Number(port || 80), allowHalfOpen: true }), "connect", signal);
  const tls = await import("node:tls");
  const servername = isAddress(hostname) ? undefined : host;
  return connected(tls.connect({ host, port: Number(port || 443), servername }), "secureConnect", signal);
}

/** It is asked for the name, since that is what such a proxy has its own rules for. */
export async function tunnelThrough(
  proxy: URL,
  { host, port }: Destination,
  signal: AbortSignal,
): Promise<Socket> {
  const socket = await dialProxy(proxy, signal);
  const path = `${host}:${port}`;
  const headers = { host: path, ...loginFor(proxy) };
  const asking = request({ method: "CONNECT", path, headers, createConnection: () => socket }).end();
  const [{ statusCode }, , head] = (await once(asking, "connect")) as [IncomingMessage, Socket, Buffer];
  if (statusCode !== 200) {
    socket.destroy();
    throw new Error(`this machine's proxy answered ${statusCode}`);
  }
  socket.unshift(head);
  return socket;
}
