import { type Destination, hostOfAddress, localHosts, parseDestination } from "../process/network/hosts.ts";
import { howToAllow } from "../process/network/refusals.ts";

const host = String.raw`(?<host>[\w.:[\]-]{1,253})`;
const name = String.raw`(?<host>[\w.-]{1,253})`;
const port = String.raw`(?<port>\d{1,5})\b`;

/** As Node, curl, git, ssh, Go, Python, libpq, the JVM and bash say that a look-up or a connection failed. */
const complaint = [
  `getaddrinfo (?:EAI_AGAIN|ENOTFOUND) ${name}`,
  `connect (?:ECONNREFUSED|ENETUNREACH|EHOSTUNREACH) ${host}:${port}`,
  `Could not resolve host(?::|name) ${name}`,
  `Failed to connect to ${name}(?: port |:)${port}`,
  `dial tcp: lookup ${name}`,
  `dial tcp ${host}:${port}: connect:`,
  `Failed to resolve '${name}'`,
  `could not translate host name "${name}"`,
  String.raw`connection to server at "${host}"(?: \([\w.:]{1,45}\))?, port ${port} failed: (?:Connection refused|Network is)`,
  `UnknownHostException: ${name}`,
  `/dev/tcp/${name}/${port}: (?:Connection refused|Network is|Invalid argument)`,
].map((source) => new RegExp(source, "g"));
const withoutHost = /network is unreachable|Temporary failure in name resolution/i;

const longestLine = 2000;
const maxNamed = 3;

function describe(target: Destination): string {
  const fix = howToAllow(target);
  if (localHosts.includes(target.host))
    return `Under the network allowlist, localhost is the command's own. If port ${target.port} is a service of this machine, ${fix}.`;
  return `Under the network allowlist, ${target.host} cannot be reached directly. Make the program use HTTPS_PROXY, and ${fix}.`;
}

/** Watches a command's output for connections that never came to the proxy, and so left no refusal. */
export class NetworkComplaints {
  private readonly sentences = new Set<string>();
  private hasUnnamed = false;
  private openLine = "";

  write(text: string): void {
    const all = this.openLine + text;
    const end = all.lastIndexOf("\n") + 1;
    this.read(all.slice(0, end));
    this.openLine = all.slice(end).slice(-longestLine);
  }

  /** Advice only: the output is the command's to choose. */
  end(): string[] {
    this.read(this.openLine);
    if (this.sentences.size > 0 || !this.hasUnnamed) return [...this.sentences];
    return [
      "Under the network allowlist there is no DNS and no direct connection. Make the program use HTTPS_PROXY, and add its host to security.allow_hosts.",
    ];
  }

  private read(lines: string): void {
    this.hasUnnamed ||= withoutHost.test(lines);
    for (const pattern of complaint) {
      for (const { groups: { host = "", port = "443" } = {} } of lines.matchAll(pattern)) {
        if (this.sentences.size >= maxNamed) return;
        const target = parseDestination(`${hostOfAddress(host)}:${port}`);
        if (target) this.sentences.add(describe(target));
      }
    }
  }
}
