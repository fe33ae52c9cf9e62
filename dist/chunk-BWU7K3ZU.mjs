import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  phases
} from "./chunk-HKAKXDMO.mjs";

// src/run/agent-choice.ts
function withAgent(config, choice) {
  const default_agent = choice.agent ?? config.default_agent;
  const model = choice.model?.replace(/^[^/]+\//, "");
  const entries = phases.map((phase) => {
    const settings = config.phases[phase] ?? {};
    if ((settings.agent ?? default_agent) !== default_agent) return [phase, settings];
    const isReplaced = !settings.agent && default_agent !== config.default_agent;
    return [phase, { ...settings, model: model ?? (isReplaced ? void 0 : settings.model) }];
  });
  return { ...config, default_agent, phases: Object.fromEntries(entries) };
}

export {
  withAgent
};
