import { join } from "node:path";
import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { UserError } from "../errors.ts";
import { readStrictText } from "../files/files.ts";
import type { Environment } from "../process/command.ts";
import { parseToml } from "../text/toml.ts";
import { strayKeys, useTheSandbox } from "./keys.ts";
import { loadPlugins, type Plugin } from "./plugins.ts";
import { expectation } from "./problems.ts";
import { loadRoles, type RoleSettings } from "./roles.ts";
import { configSchema } from "./schema.ts";

type ConfigFile = z.output<typeof configSchema>;

/** `.vibe/config.toml` with every default filled in, the role files and the plugins. */
export interface Config extends Omit<ConfigFile, "plugins"> {
  roles: Record<string, RoleSettings>;
  plugins: Plugin[];
}

export interface LoadedConfig {
  config: Config;
  warnings: string[];
}

export const defaultConfig: Config = { ...configSchema.parse({}), roles: {}, plugins: [] };

/** Without `env`, the user's own plugins are left out. */
export function loadConfig(projectRoot: string, env?: Environment): LoadedConfig {
  const path = join(projectRoot, ".vibe", "config.toml");
  const { file, warnings } = parseFile(readStrictText(path) ?? "", path);
  const warn = (message: string): void => void warnings.push(message);
  const roles = loadRoles(projectRoot, warn);
  const declared = file.plugins.map((entry) => ({ ...entry, origin: path }));
  return { config: { ...file, roles, plugins: loadPlugins(projectRoot, declared, env, warn) }, warnings };
}

/** The text alone: roles and plugins need a project. */
export function parseConfig(text: string, fileName: string): LoadedConfig {
  const { file, warnings } = parseFile(text, fileName);
  return { config: { ...file, roles: {}, plugins: [] }, warnings };
}

function parseFile(text: string, fileName: string): { file: ConfigFile; warnings: string[] } {
  let table = parseToml(text, fileName);
  const problems: string[] = [];
  const warnings: string[] = [];

  // An unknown security key is an error, because its author relies on it. So is an allowlist in the wrong table.
  for (const { path, value, message } of strayKeys(table, configSchema)) {
    (path[0] === "security" || value === "allowlist" ? problems : warnings).push(message);
  }
  const inContainer = asksForContainer.safeParse(table).data;
  if (inContainer) {
    warnings.push(`pipeline.workspace = "container" is read as "git_worktree". ${useTheSandbox}`);
    table = { ...inContainer, pipeline: { ...inContainer.pipeline, workspace: "git_worktree" } };
  }

  const parsed = configSchema.safeParse(table, { error: expectation });
  for (const issue of parsed.error?.issues ?? []) {
    problems.push(`${toDotPath(issue.path)} ${issue.message}.`);
  }
  const located = (message: string): string => `${fileName}: ${message}`;
  // A misspelt key is often why another is missing, so the warnings come along.
  if (!parsed.success || problems.length > 0) {
    throw new UserError([...problems, ...warnings].map(located).join("\n"));
  }
  const { allow_hosts, local_ports } = parsed.data.security;
  if (allow_hosts.length + local_ports.length > 0 && !choosesNetwork.safeParse(table).success) {
    warnings.push(
      'security.allow_hosts and local_ports limit nothing while the network is open. Add network = "allowlist" under [security].',
    );
  }
  return { file: parsed.data, warnings: warnings.map(located) };
}

const choosesNetwork = z.object({ security: z.object({ network: z.string() }) });
const asksForContainer = z.looseObject({ pipeline: z.looseObject({ workspace: z.literal("container") }) });
