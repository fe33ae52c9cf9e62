import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { filledHeader, obstacleTo, type Plugin, variablesOfHeaders } from "../config/plugins.ts";
import { UserError } from "../errors.ts";
import type { Environment } from "../process/command.ts";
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
        plugin.http
          ? `Set it, in a workflow through env:, or correct the headers in ${plugin.origin}.`
          : `Install its program, or correct its command in ${plugin.origin}.`,
      );
    }
    return !obstacle;
  });
}

/** By header, the variable that carries its value to the agent. A command line can be read by every user. */
export function headerVariables({ name, http }: Plugin): Record<string, string> {
  const prefix = `VIBE_PLUGIN_${Buffer.from(name).toString("hex").toUpperCase()}`;
  return Object.fromEntries(
    Object.keys(http?.headers ?? {}).map((header, index) => [header, `${prefix}_${index}`]),
  );
}

/** The values of all `headerVariables`, and the variables in them, by whose names the transcript is redacted. */
export function headerEnvironment(plugins: readonly Plugin[], hostEnv: Environment): Environment {
  const entries = plugins.flatMap((plugin) =>
    Object.entries(headerVariables(plugin)).map(([header, variable]) => [
      variable,
      filledHeader(plugin.http?.headers[header] ?? "", hostEnv),
    ]),
  );
  const sources = plugins.flatMap(variablesOfHeaders).map((name) => [name, hostEnv[name]]);
  return Object.fromEntries([...sources, ...entries]);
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
