import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/process/network/hosts.ts
import { isIP } from "node:net";
var localHosts = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
var lowestLocalPort = 1024;
var webPorts = [80, 443];
var hostAndPort = /^(\*\.)?([^\s:/\\@?#*%[\]]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i;
var plainName = /^[\w-]{1,63}(\.[\w-]{1,63})*$/;
function withoutBrackets(host) {
  return host.replace(/^\[(.*)\]$/, "$1");
}
function isAddress(host) {
  return isIP(withoutBrackets(host)) !== 0;
}
function hostOfAddress(address) {
  return isIP(address) === 6 ? `[${address}]` : address;
}
function parseRule(text) {
  const [, wildcard = "", spelt, digits] = hostAndPort.exec(text) ?? [];
  if (!spelt || !URL.canParse(`http://${spelt}`)) return void 0;
  const host = new URL(`http://${spelt}`).hostname.replace(/\.$/, "");
  if (isAddress(host) ? wildcard : host.length > 253 || !plainName.test(host)) return void 0;
  if (digits === void 0) return { host: wildcard + host };
  const port = Number(digits);
  return port >= 1 && port <= 65535 ? { host: wildcard + host, port } : void 0;
}
function parseDestination(text) {
  const { host, port } = parseRule(text) ?? {};
  return host && port && !host.startsWith("*") ? { host, port } : void 0;
}
function authorityOf(url) {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return void 0;
  const { protocol, hostname, port } = new URL(url);
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}
function entryFor({ host, port }) {
  return webPorts.includes(port) && !localHosts.includes(host) ? host : `${host}:${port}`;
}
function isListed({ host, port }, rules) {
  return rules.some(
    (rule) => (rule.port === void 0 ? webPorts.includes(port) : rule.port === port) && (rule.host === host || rule.host.startsWith("*.") && host.endsWith(rule.host.slice(1)) || localHosts.includes(rule.host) && localHosts.includes(host))
  );
}
function localPortsOf(rules) {
  return [...new Set(rules.flatMap(({ host, port }) => port && localHosts.includes(host) ? port : []))];
}

export {
  localHosts,
  lowestLocalPort,
  withoutBrackets,
  isAddress,
  hostOfAddress,
  parseRule,
  parseDestination,
  authorityOf,
  entryFor,
  isListed,
  localPortsOf
};
