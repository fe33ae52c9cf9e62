import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { UserError } from "../errors.ts";
import { namesIn } from "../files/folder-names.ts";
import type { Environment } from "../process/command.ts";
import { findExecutable } from "../process/executable.ts";
import { readSettingsFile } from "./problems.ts";
import { pluginEntry } from "./schema.ts";

/** An MCP server, on stdio or over HTTP. */
export interface Plugin {
  name: string;
  command: string[];
  env: Record<string, string>;
  /** Instead of a command. In a header, `${NAME}` stands for a variable of the host. */
  http?: { url: string; headers: Record<string, string> };
  /** Absolute. */
  cwd: string;
  required: boolean;
  /** The file that declares it. */
  origin: string;
}

type Declaration = z.output<typeof pluginEntry> & { origin: string };

const manifestSchema = pluginEntry.omit({ cwd: true }).extend({
  command: z.array(z.string()).min(1, "must name a program").default([]),
  version: z.string().optional(),
  description: z.string().optional(),
});

const replacements = new Map([
  ["hooks", "Check the work with pipeline.validation_commands instead."],
  ["agents", "Give each role a file in .vibe/agents/ instead."],
]);

function userConfigFolder(env: Environment): string | undefined {
  const usual = process.platform === "darwin" ? "Library/Application Support" : ".config";
  return env.XDG_CONFIG_HOME || (env.HOME && join(env.HOME, usual));
}

function manifestsIn(folder: string, warn: (message: string) => void): Declaration[] {
  return namesIn(folder)
    .map((name) => join(folder, name, "vibe-plugin.toml"))
    .filter((path) => existsSync(path))
    .map((origin) => {
      const { settings, unknown } = readSettingsFile(origin, manifestSchema);
      if (settings.command.length === 0 && !settings.url) {
        throw new UserError([`${origin}: it needs a command or a url.`, ...unknown].join("\n"));
      }
      for (const message of unknown) warn(message);
      return { ...settings, cwd: resolve(dirname(origin)), origin };
    });
}

const VARIABLE = /\$\{(\w+)\}/g;

export function filledHeader(value: string, hostEnv: Environment): string {
  return value.replace(VARIABLE, (_, name: string) => hostEnv[name]?.trim() ?? "");
}

export function variablesOfHeaders({ http }: Pick<Plugin, "http">): string[] {
  const uses = Object.values(http?.headers ?? {}).flatMap((value) => [...value.matchAll(VARIABLE)]);
  return uses.map(([, name = ""]) => name);
}

/** Why the plugin cannot start on this host, if it cannot. */
export function obstacleTo(
  { command: [program], cwd, env, http }: Plugin,
  hostEnv: Environment,
): string | undefined {
  if (http) {
    const missing = variablesOfHeaders({ http }).find((name) => !hostEnv[name]);
    return missing && `${missing} is not set`;
  }
  if (!program) return "it has no command";
  if (!existsSync(cwd)) return `its folder ${cwd} does not exist`;
  if (findExecutable(program, { ...hostEnv, ...env }, cwd)) return undefined;
  return `${program} ${program.includes("/") ? "is not an executable file" : "is not on PATH"}`;
}

function pluginOf(declaration: Declaration, projectRoot: string): Plugin {
  const { name, command, env, url, headers, cwd = ".", required, origin } = declaration;
  if (url && command.length > 0) {
    throw new UserError(
      `${origin}: the plugin "${name}" has both a command and a url.`,
      "Remove one of them.",
    );
  }
  const plugin = { name, command, env, cwd: resolve(projectRoot, cwd), required, origin };
  return url ? { ...plugin, http: { url, headers } } : plugin;
}

/** The first holder of a name wins: `declared`, then the project's manifests, then the user's. */
export function loadPlugins(
  projectRoot: string,
  declared: readonly Declaration[],
  hostEnv: Environment | undefined,
  warn: (message: string) => void,
): Plugin[] {
  const userFolder = hostEnv && userConfigFolder(hostEnv);
  const declarations = [
    ...declared,
    ...manifestsIn(join(projectRoot, ".vibe", "plugins"), warn),
    ...(userFolder ? manifestsIn(join(userFolder, "vibe", "plugins"), warn) : []),
  ];
  const plugins = new Map<string, Plugin>();
  for (const declaration of declarations) {
    const { name, required, capabilities, origin } = declaration;
    if (plugins.has(name)) continue;
    const plugin = pluginOf(declaration, projectRoot);
    plugins.set(name, plugin);
    for (const [capability, advice] of replacements) {
      if (Array.isArray(capabilities) ? capabilities.includes(capability) : capabilities[capability]) {
        warn(
          `${origin}: the ${capability} of the plugin "${name}" have no effect in Vibe Dispatch. ${advice}`,
        );
      }
    }
    // A missing required plugin is reported when a run starts, so read-only commands still work.
    const obstacle = hostEnv && !required && obstacleTo(plugin, hostEnv);
    if (obstacle) warn(`${origin}: the plugin "${name}" is left out: ${obstacle}.`);
  }
  return [...plugins.values()];
}
