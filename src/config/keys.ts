import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { nearestName } from "../text/nearest-name.ts";
import { configSchema } from "./schema.ts";

export const useTheSandbox = 'Set security.sandbox = "required" to isolate the agents.';
const useTheAgentsSettings = "Set this in the agent's own settings, and remove it here.";

/** Keys of the format that need a built-in model client, with what does their job here. */
const replacements = new Map([
  ["providers", "Agents are CLIs with keys of their own: set default_agent, or add a [fleet.<name>]."],
  ["default_provider", 'Set default_agent instead, such as "claude" or "codex".'],
  ["default_model", "Set model under [phases.<phase>] instead."],
  ["roles", "Give each role a file in .vibe/agents/."],
  ["workspace.container", useTheSandbox],
  ["integrations.gitlab", "Vibe works with GitHub only: use [integrations.github]."],
  ["security.blocked_commands", useTheAgentsSettings],
  ["security.allowed_commands", useTheAgentsSettings],
  ["security.allow_network", useTheAgentsSettings],
  ["security.extra_read_paths", useTheAgentsSettings],
  ["security.web_allowed_domains", useTheAgentsSettings],
  ["security.search_url", useTheAgentsSettings],
  ["security.command_timeout_secs", "Set pipeline.verify_timeout_secs instead."],
]);

export interface StrayKey {
  path: string[];
  value: unknown;
  message: string;
}

/** The keys in `value` that Vibe would not act on, each with advice. */
export function strayKeys(value: unknown, wrapped: z.core.$ZodType, path: string[] = []): StrayKey[] {
  const schema = unwrap(wrapped);
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.flatMap((item) => strayKeys(item, schema.element, path));
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const innerPath = [...path, key];
    if (schema instanceof z.ZodRecord) return strayKeys(inner, schema.valueType, innerPath);
    if (!(schema instanceof z.ZodObject)) return [];
    if (Object.hasOwn(schema.shape, key)) return strayKeys(inner, schema.shape[key], innerPath);
    return [{ path: innerPath, value: inner, message: explain(path, key, Object.keys(schema.shape)) }];
  });
}

function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return isWrapper ? unwrap(schema.unwrap()) : schema;
}

function explain(table: string[], key: string, siblings: string[]): string {
  const name = toDotPath([...table, key]);
  const replacement = replacements.get(name);
  if (replacement) return `${name} has no effect in Vibe Dispatch. ${replacement}`;
  const home = tableHolding(key);
  if (home) return `unknown key ${name}. It belongs ${home}.`;
  const nearest = nearestName(key, siblings);
  if (nearest) return `unknown key ${name}. Did you mean ${nearest}?`;
  return `unknown key ${name}. The keys here are ${siblings.join(", ")}.`;
}

/** In TOML a key easily lands under the wrong header. */
function tableHolding(key: string): string | undefined {
  for (const [name, wrapped] of Object.entries(configSchema.shape)) {
    const schema = unwrap(wrapped);
    if (schema instanceof z.ZodObject && Object.hasOwn(schema.shape, key)) return `under [${name}]`;
    if (schema instanceof z.ZodString && name === key) return "at the top, before any [table]";
  }
  return undefined;
}
