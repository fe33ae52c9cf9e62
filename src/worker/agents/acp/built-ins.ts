import type { Agent } from "../agent.ts";

export const acpAgents: Record<string, Agent> = {};
