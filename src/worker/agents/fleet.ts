import type { Config } from "../../config/config.ts";
import type { Environment } from "../../process/command.ts";
import { clientCommand } from "./acp/client-command.ts";
import { createAcpReader } from "./acp/reader.ts";
import type { Agent, AgentRequest } from "./agent.ts";

function pins({ model, effort }: AgentRequest): Environment {
  return { VIBE_MODEL: model, VIBE_EFFORT: effort };
}

/** An agent from `[fleet]`: any command. Unless it speaks a protocol, its output is kept, and not interpreted. */
export function fleetAgent({ command, env, protocol }: Config["fleet"][string]): Agent {
  const [program = "", ...args] = command;
  if (protocol === "acp") {
    return {
      program,
      longestPrompt: 400_000,
      secrets: env,
      takesPlugins: true,
      invocation: (request) =>
        clientCommand(request, { argv: [...command, ...request.extraArgs], env: pins(request) }),
      createReader: createAcpReader,
    };
  }
  return {
    program,
    longestPrompt: Number.POSITIVE_INFINITY,
    secrets: env,
    invocation: (request) => ({ args: [...args, ...request.extraArgs], env: pins(request) }),
    createReader: () => (text) => [{ kind: "plain", text }],
  };
}
