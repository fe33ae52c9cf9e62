import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  pricesOf
} from "./vibe-shared-worker-pricing.mjs";
import {
  agentNamed,
  agentNames
} from "./vibe-shared-files-untrusted-file.mjs";
import {
  nearestName
} from "./vibe-shared-text-nearest-name.mjs";
import {
  phases
} from "./vibe-shared-config-phases.mjs";

// src/config/agent-choice.ts
function withAgent(config, choice) {
  const default_agent = choice.agent ?? config.default_agent;
  const { model } = choice;
  const entries = phases.map((phase) => {
    const settings = config.phases[phase] ?? {};
    if ((settings.agent ?? default_agent) !== default_agent) return [phase, settings];
    const isReplaced = !settings.agent && default_agent !== config.default_agent;
    return [phase, { ...settings, model: model ?? (isReplaced ? void 0 : settings.model) }];
  });
  return { ...config, default_agent, phases: Object.fromEntries(entries) };
}
var VENDOR_PREFIX = /^(anthropic|openai|google|xai)\//;
function modelFor(agent, model, { fleet }) {
  const needsProvider = Object.hasOwn(fleet, agent) ? fleet[agent]?.protocol === "acp" : agent === "opencode";
  return needsProvider ? model : model?.replace(VENDOR_PREFIX, "");
}

// src/worker/agents/warnings.ts
function misplacedSettings(config) {
  const builtIn = agentNames({ ...config, fleet: {} });
  return Object.keys(config.agents).flatMap((name) => {
    if (Object.hasOwn(config.fleet, name)) {
      return {
        problem: `[agents.${name}] is for a built-in agent.`,
        fix: `Set command and env under [fleet.${name}].`
      };
    }
    if (builtIn.includes(name)) return [];
    const nearest = nearestName(name, builtIn);
    const fix = nearest ? `Did you mean [agents.${nearest}]?` : `Name one of ${builtIn.join(", ")}.`;
    return { problem: `[agents.${name}] names no agent.`, fix };
  });
}
function uncountedCost(choices, config) {
  if (!config.pipeline.max_cost_usd) return [];
  const uncounted = choices.filter(
    ({ agent, model }) => agentNames(config).includes(agent) && !agentNamed(agent, config).reportsCost && !pricesOf(model, config.pricing)
  );
  const isPlain = (agent) => Object.hasOwn(config.fleet, agent) && !config.fleet[agent]?.protocol;
  const names = [...uncounted, ...choices.filter(({ agent }) => isPlain(agent))].map(({ agent }) => agent);
  const meanwhile = config.pipeline.max_tokens ? "Until then, only max_tokens counts what it uses." : "Or set pipeline.max_tokens.";
  return [...new Set(names)].map((agent) => ({
    problem: `max_cost_usd cannot limit ${agent}, which reports no cost.`,
    fix: isPlain(agent) ? "Limit it with pipeline.max_duration_secs." : `Pin its model and give the prices under [pricing]. ${meanwhile}`
  }));
}
function taskChoices(config) {
  const ofPhases = phases.map((phase) => config.phases[phase] ?? {});
  return [...ofPhases, ...Object.values(config.roles).filter(({ agent }) => agent)].map(
    ({ agent = config.default_agent, model }) => ({ agent, model: modelFor(agent, model, config) })
  );
}
function agentWarnings(choices, config) {
  return [...misplacedSettings(config), ...uncountedCost(choices, config)];
}

export {
  withAgent,
  modelFor,
  taskChoices,
  agentWarnings
};
