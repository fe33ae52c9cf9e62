import type { Config } from "../../config/config.ts";
import { agentNamed } from "../../worker/agents/agents.ts";

export function configuredAgents(config: Config): string[] {
  const choices = [...Object.values(config.phases), ...Object.values(config.roles)];
  return [...new Set([config.default_agent, ...choices.flatMap((choice) => choice?.agent ?? [])])];
}

/** What a workflow has to pass: one variable of each list, by preference the first. */
export function neededKeys(config: Config): (readonly string[])[] {
  return configuredAgents(config).flatMap((name) => {
    const { credentials, secrets } = agentNamed(name, config);
    return credentials ? [credentials.variables] : secrets.map((secret) => [secret]);
  });
}

export function preferredKeys(config: Config): string[] {
  return [...new Set(neededKeys(config).flatMap((names) => names.slice(0, 1)))];
}
