import * as z from "zod";
import { localHosts, lowestLocalPort, parseRule } from "../process/network/hosts.ts";

const lowPort = `is below ${lowestLocalPort}, where nothing can listen in the sandbox. Move the service to a higher port`;

function problemWith(entry: string): string | undefined {
  const rule = parseRule(entry);
  if (rule && !localHosts.includes(rule.host)) return undefined;
  if (rule?.port)
    return rule.port < lowestLocalPort ? `names a port of this machine that ${lowPort}` : undefined;
  if (rule) return "is this machine, with no port. List its ports in security.local_ports";
  if (entry === "*") return 'would allow every host. For that, set security.network = "open"';
  const host = URL.canParse(entry) && new URL(entry).host;
  if (host) return `must be a host and not a URL. Write "${host}"`;
  return 'must be one host, such as "docs.example.com", "*.example.com", "10.0.0.5:8080" or "[fd00::5]:8080"';
}

const hostEntry = z.string().superRefine((entry, context) => {
  const message = problemWith(entry);
  if (message) context.addIssue({ code: "custom", message });
});

/** The keys of `[security]` that limit the network. */
export const networkKeys = {
  network: z.enum(["open", "allowlist"]).default("open"),
  allow_hosts: z.array(hostEntry).default([]),
  local_ports: z.array(z.int().min(lowestLocalPort, lowPort).max(65_535)).default([]),
};
