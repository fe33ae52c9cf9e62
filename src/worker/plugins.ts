import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { obstacleTo, type Plugin } from "../config/plugins.ts";
import { UserError } from "../errors.ts";
import type { RunContext } from "../task/run-context.ts";
import type { Agent } from "./agents/agent.ts";

/** The plugins to offer `agent`. It throws if a required one cannot start. */
export function pluginsFor(agent: Agent, { config, env }: Pick<RunContext, "config" | "env">): Plugin[] {
  if (!agent.takesPlugins) return [];
  return config.plugins.filter((plugin) => {
    const obstacle = obstacleTo(plugin, env);
    if (obstacle && plugin.required) {
      throw new UserError(
        `The required plugin "${plugin.name}" cannot start: ${obstacle}.`,
        `Install its program, or correct its command in ${plugin.origin}.`,
      );
    }
    return !obstacle;
  });
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** A script starts the server, so that every agent gives it the same folder, and its values as written. */
export function serverCommand(plugin: Plugin, scratch: string): { command: string; args: string[] } {
  const script = join(scratch, `plugin-${plugin.name}.sh`);
  const lines = [
    `cd ${quoted(plugin.cwd)} || exit`,
    ...Object.entries(plugin.env).map(([name, value]) => `export ${name}=${quoted(value)}`),
    `exec ${plugin.command.map(quoted).join(" ")}`,
  ];
  writeFileSync(script, `${lines.join("\n")}\n`, { mode: 0o600 });
  return { command: "/bin/sh", args: [script] };
}
