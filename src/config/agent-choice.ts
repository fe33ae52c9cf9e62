import type { Config } from "./config.ts";
import { phases } from "./phases.ts";

/** Replaces the default agent, and gives it a model. A phase that names its own agent keeps it. */
export function withAgent(config: Config, choice: { agent?: string; model?: string }): Config {
  const default_agent = choice.agent ?? config.default_agent;
  const { model } = choice;
  const entries = phases.map((phase) => {
    const settings = config.phases[phase] ?? {};
    if ((settings.agent ?? default_agent) !== default_agent) return [phase, settings];
    // A model that was configured for the replaced agent would mean nothing to the new one.
    const isReplaced = !settings.agent && default_agent !== config.default_agent;
    return [phase, { ...settings, model: model ?? (isReplaced ? undefined : settings.model) }];
  });
  return { ...config, default_agent, phases: Object.fromEntries(entries) };
}

const VENDOR_PREFIX = /^(anthropic|openai|google|xai)\//;

/** A model from the config, as `agent` knows it. Any other slash is part of the id, as in an ARN. */
export function modelFor(agent: string, model: string | undefined, { fleet }: Config): string | undefined {
  // These serve many providers, and choose one by the prefix.
  const needsProvider = Object.hasOwn(fleet, agent) ? fleet[agent]?.protocol === "acp" : agent === "opencode";
  return needsProvider ? model : model?.replace(VENDOR_PREFIX, "");
}
