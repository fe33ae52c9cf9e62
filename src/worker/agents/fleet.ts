import type { Agent } from "./agent.ts";

/** An agent from `[fleet]`: any command. Its output is kept, and not interpreted. */
export function fleetAgent(entry: { command: readonly string[]; env: readonly string[] }): Agent {
  const [program = "", ...args] = entry.command;
  return {
    program,
    longestPrompt: Number.POSITIVE_INFINITY,
    secrets: entry.env,
    invocation: ({ model, effort }) => ({ args, env: { VIBE_MODEL: model, VIBE_EFFORT: effort } }),
    createReader: () => (text) => [{ kind: "plain", text }],
  };
}
