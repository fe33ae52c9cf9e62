import type { Config } from "../../config/config.ts";
import type { Environment } from "../../process/command.ts";
import type { Agent } from "../../worker/agents/agent.ts";
import { agentNamed } from "../../worker/agents/agents.ts";

export function configuredAgents(config: Config): string[] {
  const choices = [...Object.values(config.phases), ...Object.values(config.roles)];
  return [...new Set([config.default_agent, ...choices.flatMap((choice) => choice?.agent ?? [])])];
}

function keysOf(agent: Agent, env: Environment): (readonly string[])[] {
  const cloud = agent.cloud?.(env);
  if (!cloud)
    return agent.credentials ? [agent.credentials.variables] : agent.secrets.map((secret) => [secret]);
  const forGateway = cloud.isBehindGateway ? (agent.credentials?.variables ?? []) : [];
  return [...cloud.lastingKeys, ...forGateway.filter((name) => env[name])].map((name) => [name]);
}

/** What a workflow has to pass, where `env` chooses the cloud: one variable of each list, by preference the first. */
export function neededKeys(config: Config, env: Environment): (readonly string[])[] {
  return configuredAgents(config).flatMap((name) => [
    ...keysOf(agentNamed(name, config), env),
    ...(config.agents[name]?.env ?? []).map((secret) => [secret]),
  ]);
}

/** How a workflow signs the agents in, as they sign in on this machine. */
export interface WorkflowSignIn {
  keys: string[];
  /** Variables that are no secret, with their values. */
  settings: Record<string, string>;
  /** What only the user can do. */
  steps: string[];
}

export function workflowSignIn(config: Config, env: Environment): WorkflowSignIn {
  const keys = neededKeys(config, env).flatMap((names) => names.find((name) => env[name]) ?? names[0] ?? []);
  const agents = configuredAgents(config).map((name) => agentNamed(name, config));
  const clouds = agents.flatMap((agent) => agent.cloud?.(env) ?? []);
  const names = agents.flatMap((agent) => agent.cloud?.(env)?.settings ?? agent.api?.variable ?? []);
  const given = [...new Set(names)].flatMap((name) => (env[name] ? [[name, env[name]] as const] : []));
  // An address may be this machine's, or hold a password, so only names and switches are copied.
  const isPlain = ([, value]: readonly [string, string]): boolean => /^[\w.-]+$/.test(value);
  return {
    keys: [...new Set(keys)],
    settings: Object.fromEntries(given.filter(isPlain)),
    steps: [
      ...given
        .filter((entry) => !isPlain(entry))
        .map(([name]) => `Add ${name} to the env of the workflows' Vibe step, if runners need it too.`),
      ...clouds
        .filter(({ lastingKeys, isBehindGateway }) => lastingKeys.length === 0 && !isBehindGateway)
        .map(({ name }) => `Add a step that signs in for ${name} to the workflows, before Vibe's.`),
    ],
  };
}
