import type { Config } from "./config.ts";
import { phases } from "./phases.ts";

/** Replaces the default agent, and gives it a model. A phase that names its own agent keeps it. */
export function withAgent(config: Config, choice: { agent?: string; model?: string }): Config {
  const default_agent = choice.agent ?? config.default_agent;
  const model = choice.model?.replace(/^[^/]+\//, "");
  const entries = phases.map((phase) => {
    const settings = config.phases[phase] ?? {};
    if ((settings.agent ?? default_agent) !== default_agent) return [phase, settings];
    // A model that was configured for the replaced agent would mean nothing to the new one.
    const isReplaced = !settings.agent && default_agent !== config.default_agent;
    return [phase, { ...settings, model: model ?? (isReplaced ? undefined : settings.model) }];
  });
  return { ...config, default_agent, phases: Object.fromEntries(entries) };
}
