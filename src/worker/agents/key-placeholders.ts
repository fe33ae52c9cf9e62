import { randomUUID } from "node:crypto";
import { UserError } from "../../errors.ts";
import type { Environment, KeyProxy } from "../../process/command.ts";
import type { Agent } from "./agent.ts";

/** The worker's environment with placeholders for the agent's keys, and the proxy that knows the real ones. */
export function withPlaceholders(
  { api, credentials, cloud }: Agent,
  env: Environment,
): { env: Environment; keyProxy?: KeyProxy } {
  // The key then goes to the cloud's gateway, and not through the proxy.
  if (cloud?.(env)?.isBehindGateway) return { env };
  const keys: Record<string, string> = {};
  const placeholders: Record<string, string> = {};
  for (const variable of credentials?.variables ?? []) {
    const key = env[variable]?.trim();
    if (!key) continue;
    const placeholder = `vibe-placeholder-${randomUUID()}`;
    keys[placeholder] = key;
    placeholders[variable] = placeholder;
  }
  if (!api || Object.keys(keys).length === 0) return { env };

  const upstream = env[api.variable] || api.url;
  if (!/^https?:\/\//i.test(upstream) || !URL.canParse(upstream)) {
    throw new UserError(
      `${api.variable} is not an HTTP address.`,
      `Set it to one like ${api.url}, or unset it.`,
    );
  }
  const address = `vibe-key-proxy-${randomUUID()}`;
  return { env: { ...env, ...placeholders, [api.variable]: address }, keyProxy: { upstream, keys, address } };
}
