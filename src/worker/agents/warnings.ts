import { modelFor } from "../../config/agent-choice.ts";
import type { Config } from "../../config/config.ts";
import { phases } from "../../config/phases.ts";
import { nearestName } from "../../text/nearest-name.ts";
import { pricesOf } from "../pricing.ts";
import { agentNamed, agentNames } from "./agents.ts";

export interface AgentWarning {
  problem: string;
  fix: string;
}

export interface WorkerChoice {
  agent: string;
  model: string | undefined;
}

function misplacedSettings(config: Config): AgentWarning[] {
  const builtIn = agentNames({ ...config, fleet: {} });
  return Object.keys(config.agents).flatMap((name) => {
    if (Object.hasOwn(config.fleet, name)) {
      return {
        problem: `[agents.${name}] is for a built-in agent.`,
        fix: `Set command and env under [fleet.${name}].`,
      };
    }
    if (builtIn.includes(name)) return [];
    const nearest = nearestName(name, builtIn);
    const fix = nearest ? `Did you mean [agents.${nearest}]?` : `Name one of ${builtIn.join(", ")}.`;
    return { problem: `[agents.${name}] names no agent.`, fix };
  });
}

function uncountedCost(choices: readonly WorkerChoice[], config: Config): AgentWarning[] {
  if (!config.pipeline.max_cost_usd) return [];
  const uncounted = choices.filter(
    ({ agent, model }) =>
      agentNames(config).includes(agent) &&
      !agentNamed(agent, config).reportsCost &&
      !pricesOf(model, config.pricing),
  );
  const isPlain = (agent: string): boolean =>
    Object.hasOwn(config.fleet, agent) && !config.fleet[agent]?.protocol;
  const names = [...uncounted, ...choices.filter(({ agent }) => isPlain(agent))].map(({ agent }) => agent);
  const meanwhile = config.pipeline.max_tokens
    ? "Until then, only max_tokens counts what it uses."
    : "Or set pipeline.max_tokens.";
  return [...new Set(names)].map((agent) => ({
    problem: `max_cost_usd cannot limit ${agent}, which reports no cost.`,
    fix: isPlain(agent)
      ? "Limit it with pipeline.max_duration_secs."
      : `Pin its model and give the prices under [pricing]. ${meanwhile}`,
  }));
}

/** Who works on a task. */
export function taskChoices(config: Config): WorkerChoice[] {
  const ofPhases = phases.map((phase) => config.phases[phase] ?? {});
  return [...ofPhases, ...Object.values(config.roles).filter(({ agent }) => agent)].map(
    ({ agent = config.default_agent, model }) => ({ agent, model: modelFor(agent, model, config) }),
  );
}

/** The settings that will not do what their author expects of them. */
export function agentWarnings(choices: readonly WorkerChoice[], config: Config): AgentWarning[] {
  return [...misplacedSettings(config), ...uncountedCost(choices, config)];
}
