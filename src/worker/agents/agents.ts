import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import type { Environment } from "../../process/command.ts";
import { findExecutable } from "../../process/executable.ts";
import type { RunContext } from "../../task/run-context.ts";
import { nearestName } from "../../text/nearest-name.ts";
import { pluginsFor } from "../plugins.ts";
import { acpAgents } from "./acp/built-ins.ts";
import type { Agent } from "./agent.ts";
import { agy } from "./agy.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { fleetAgent } from "./fleet.ts";
import { gemini } from "./gemini.ts";
import { grok } from "./grok.ts";
import { junie } from "./junie.ts";

type AgentHost = Pick<RunContext, "config" | "env">;

function agentsOf(config: Config): Map<string, Agent> {
  const agents = new Map(Object.entries({ claude, codex, gemini, agy, junie, grok, ...acpAgents }));
  for (const [name, entry] of Object.entries(config.fleet)) agents.set(name, fleetAgent(entry));
  return agents;
}

export function agentNames(config: Config): string[] {
  return [...agentsOf(config).keys()];
}

export function agentNamed(name: string, config: Config): Agent {
  const agent = agentsOf(config).get(name);
  if (agent) return agent;
  const nearest = nearestName(name, agentNames(config));
  throw new UserError(
    `Unknown agent "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`,
    `Use one of ${agentNames(config).join(", ")}, or define [fleet.${name}] in .vibe/config.toml.`,
  );
}

/** The npm spec that installs a built-in agent at its tested version. */
export function pinnedPackage(name: string, config: Config): string | undefined {
  return agentsOf(config).get(name)?.pinnedPackage;
}

export function isAgentInstalled(name: string, { config, env }: AgentHost, cwd: string): boolean {
  const agent = agentsOf(config).get(name);
  return agent !== undefined && findExecutable(agent.program, env, cwd) !== undefined;
}

/** An empty value counts as none: it is what a workflow passes for a secret that does not exist. */
function keyVariable(agent: Agent, env: Environment): string | undefined {
  return agent.credentials?.variables.find((variable) => env[variable]);
}

/** npm 12 skips an install script that is not allowed by name, and the agent then cannot start. */
export function installAdvice(spec: string): string {
  return `Install it with: npm install --global ${spec} --allow-scripts=${spec.slice(0, spec.lastIndexOf("@"))}`;
}

export function assertAgentReady(name: string, host: AgentHost, cwd: string): void {
  const agent = agentNamed(name, host.config);
  const { program, credentials } = agent;
  if (!isAgentInstalled(name, host, cwd)) {
    const problem = program.includes("/") ? "is not an executable file" : "is not on PATH";
    throw new UserError(
      `The agent "${name}" cannot start: ${program} ${problem}.`,
      agent.pinnedPackage
        ? installAdvice(agent.pinnedPackage)
        : `Install it, or give its command as [fleet.${name}] in .vibe/config.toml.`,
    );
  }
  pluginsFor(agent, host);
  // A cloud can also sign in as the machine, which cannot be seen from here.
  if (agent.cloud?.(host.env)) return;
  if (credentials && !keyVariable(agent, host.env) && !credentials.login?.exists(host.env)) {
    const { login } = credentials;
    const [preferred, ...others] = credentials.variables;
    const alternatives = others.length > 0 ? ` (or ${others.join(" or ")})` : "";
    throw new UserError(
      `The agent "${name}" has no key${login ? " and is not logged in" : ""}.`,
      `Set ${preferred}${alternatives}, in a workflow through env:${login ? `, or run: ${login.command}` : ""}`,
    );
  }
}

export function rejectedKeyMessage(agent: Agent, env: Environment): string {
  const cloud = agent.cloud?.(env);
  if (cloud && !cloud.isBehindGateway) {
    return `${cloud.name} rejected the credentials${cloud.credential ? ` in ${cloud.credential}` : ""}. ${cloud.advice}`;
  }
  const variable = keyVariable(agent, env);
  if (variable) return `The model's API rejected the key in ${variable}. Set ${variable} to a valid key.`;
  const { login, variables } = agent.credentials ?? {};
  if (!login || !variables?.[0]) {
    return `The model's API rejected the credentials of ${agent.program}. Give it a valid key, or log it in again.`;
  }
  return `The model's API rejected the login of ${agent.program}. Set ${variables[0]}, or run: ${login.command}`;
}
