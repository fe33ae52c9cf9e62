import { join } from "node:path";
import type { McpServer } from "@agentclientprotocol/sdk";
import type { Environment } from "../../../process/command.ts";
import { programPaths } from "../../../process/sandbox/toolchains.ts";
import { headerVariables, serverCommand } from "../../plugins.ts";
import type { AgentCommand, AgentRequest } from "../agent.ts";
import type { ClientJob } from "./messages.ts";

function serversOf({ plugins, scratch, env }: AgentRequest): McpServer[] {
  return plugins.map((plugin) => {
    const { name, http } = plugin;
    if (!http) return { name, ...serverCommand(plugin, scratch), env: [] };
    const headers = Object.entries(headerVariables(plugin)).map(([header, variable]) => ({
      name: header,
      value: env[variable] ?? "",
    }));
    return { type: "http", name, url: http.url, headers };
  });
}

/** Starts Vibe's client, which starts `argv` and gives it the request over the protocol. */
export function clientCommand(
  request: AgentRequest,
  agent: { argv: readonly string[]; env: Environment; dialect?: ClientJob["dialect"] },
): AgentCommand {
  const { prompt, model, effort, cwd, ownCode } = request;
  const { argv, env, dialect } = agent;
  const job: ClientJob = { prompt, model, effort, servers: serversOf(request), dialect };
  return {
    program: process.execPath,
    args: [join(ownCode, "acp.mjs"), ...argv],
    env,
    input: JSON.stringify(job),
    readable: [ownCode, ...programPaths(argv[0] ?? "", request.env, cwd, [cwd, ...request.writable])],
  };
}
