import { isIP } from "node:net";

/** Where a connection goes. The host is spelt as in a URL: in lower case, and an IPv6 address in brackets. */
export interface Destination {
  host: string;
  port: number;
}

/** An entry of the allowlist. Its host may start with `*.`. */
export interface HostRule {
  host: string;
  /** Without one, the ports of HTTP and HTTPS. */
  port?: number;
}

/** Inside a network of its own, these mean the command's own loopback. */
export const localHosts = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
/** Only a privileged process may listen below it, and the forwarder is none. */
export const lowestLocalPort = 1024;

const webPorts = [80, 443];
const hostAndPort = /^(\*\.)?([^\s:/\\@?#*%[\]]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i;
const plainName = /^[\w-]{1,63}(\.[\w-]{1,63})*$/;

export function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, "$1");
}

export function isAddress(host: string): boolean {
  return isIP(withoutBrackets(host)) !== 0;
}

export function hostOfAddress(address: string): string {
  return isIP(address) === 6 ? `[${address}]` : address;
}

/** Every spelling of one host, such as `0x7f.1` or a name with a final dot, gives the same rule. */
export function parseRule(text: string): HostRule | undefined {
  const [, wildcard = "", spelt, digits] = hostAndPort.exec(text) ?? [];
  if (!spelt || !URL.canParse(`http://${spelt}`)) return undefined;
  const host = new URL(`http://${spelt}`).hostname.replace(/\.$/, "");
  if (isAddress(host) ? wildcard : host.length > 253 || !plainName.test(host)) return undefined;
  if (digits === undefined) return { host: wildcard + host };
  const port = Number(digits);
  return port >= 1 && port <= 65_535 ? { host: wildcard + host, port } : undefined;
}

/** From `host:port`. */
export function parseDestination(text: string): Destination | undefined {
  const { host, port } = parseRule(text) ?? {};
  return host && port && !host.startsWith("*") ? { host, port } : undefined;
}

/** The `host:port` of an HTTP or HTTPS address. */
export function authorityOf(url: string): string | undefined {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return undefined;
  const { protocol, hostname, port } = new URL(url);
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}

/** The shortest entry of `allow_hosts` that allows it. */
export function entryFor({ host, port }: Destination): string {
  return webPorts.includes(port) && !localHosts.includes(host) ? host : `${host}:${port}`;
}

export function isListed({ host, port }: Destination, rules: readonly HostRule[]): boolean {
  return rules.some(
    (rule) =>
      (rule.port === undefined ? webPorts.includes(port) : rule.port === port) &&
      (rule.host === host ||
        (rule.host.startsWith("*.") && host.endsWith(rule.host.slice(1))) ||
        (localHosts.includes(rule.host) && localHosts.includes(host))),
  );
}

/** The ports of this machine that the rules name. */
export function localPortsOf(rules: readonly HostRule[]): number[] {
  return [...new Set(rules.flatMap(({ host, port }) => (port && localHosts.includes(host) ? port : [])))];
}
