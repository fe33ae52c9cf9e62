import type { Agent } from "../agent.ts";
import { copilot } from "./copilot.ts";
import { opencode } from "./opencode.ts";

export const acpAgents: Record<string, Agent> = { copilot, opencode };
