import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../../process/command.ts";
import { instructionText } from "../../instructions/instructions.ts";
import { serverCommand } from "../../plugins.ts";
import type { Agent, AgentCommand, AgentRequest } from "../agent.ts";
import { clientCommand } from "./client-command.ts";
import { createAcpReader } from "./reader.ts";
import { type HookPlaces, refuseHooks } from "./repository-hooks.ts";

const GITHUB_KEY = "COPILOT_GITHUB_TOKEN";
const PROVIDER_KEYS = ["COPILOT_PROVIDER_BEARER_TOKEN", "COPILOT_PROVIDER_API_KEY"];
const GITHUB_HOSTS = [
  "https://api.github.com",
  ...["api", "api.individual", "api.business", "api.enterprise"].map(
    (name) => `https://${name}.githubcopilot.com`,
  ),
];

/** With `--acp` it runs these in a folder that it does not trust, and in spite of `disableAllHooks`. */
const HOOKS: HookPlaces = {
  folders: [".github/hooks"],
  names: /\.json$/i,
  settings: [".github/copilot", ".claude"].flatMap((folder) => [
    `${folder}/settings.json`,
    `${folder}/settings.local.json`,
  ]),
  keys: ["hooks", "enabledPlugins"],
};

/** Over the protocol it takes only servers that have a URL. */
function serverArgs({ plugins, scratch }: AgentRequest): string[] {
  const servers = plugins
    .filter(({ http }) => !http)
    .map((plugin) => [plugin.name, { ...serverCommand(plugin, scratch), tools: ["*"] }]);
  if (servers.length === 0) return [];
  const path = join(scratch, "servers.json");
  writeFileSync(path, JSON.stringify({ mcpServers: Object.fromEntries(servers) }));
  return ["--additional-mcp-config", `@${path}`];
}

function invocation(request: AgentRequest): AgentCommand {
  const { model, effort, env, instructions } = request;
  refuseHooks("copilot", HOOKS, request);
  const argv = [
    ...["copilot", "--acp", "--allow-all", "--no-ask-user", "--no-auto-update", "--disable-client-telemetry"],
    ...["--disable-builtin-mcps", "--no-remote-export"],
    ...(instructions ? ["--no-custom-instructions"] : []),
    ...serverArgs(request),
    ...(model ? ["--model", model] : []),
    ...(effort ? ["--reasoning-effort", effort === "off" ? "none" : effort] : []),
    ...request.extraArgs,
  ];
  const prompt = [instructions && instructionText(instructions, 100_000), request.prompt]
    .filter(Boolean)
    .join("\n\n");
  const plugins = request.plugins.filter(({ http }) => http);
  return clientCommand(
    { ...request, prompt, plugins, model: undefined, effort: undefined },
    {
      argv,
      dialect: { name: "copilot" },
      env: {
        // Its unpacked program stays in ~/.cache, where the next worker finds it.
        COPILOT_HOME: join(request.scratch, "copilot"),
        // "true" would also trust the repository, and start its MCP servers.
        COPILOT_ALLOW_ALL: undefined,
        COPILOT_OFFLINE: env.COPILOT_OFFLINE ?? (env.COPILOT_PROVIDER_BASE_URL && "true"),
      },
    },
  );
}

/** The key proxy knows neither Azure's header nor WebSocket. */
function takesProxy(env: Environment): boolean {
  return env.COPILOT_PROVIDER_TYPE !== "azure" && env.COPILOT_PROVIDER_TRANSPORT !== "websockets";
}

function forModel(_model: string | undefined, env: Environment): Agent {
  const url = env.COPILOT_PROVIDER_BASE_URL;
  const variables = url ? PROVIDER_KEYS : [GITHUB_KEY];
  const api =
    url && takesProxy(env)
      ? { variable: "COPILOT_PROVIDER_BASE_URL", url: "https://api.openai.com/v1" }
      : undefined;
  return { ...copilot, secrets: variables, credentials: { variables }, api };
}

export const copilot: Agent = {
  program: "copilot",
  pinnedPackage: "@github/copilot@1.0.102",
  // It assumes 128,000 tokens for a model that it does not know.
  longestPrompt: 200_000,
  secrets: [GITHUB_KEY, ...PROVIDER_KEYS],
  credentials: {
    variables: [GITHUB_KEY],
    login: {
      command: "export COPILOT_PROVIDER_BASE_URL=<your own model's API>",
      exists: (env) => Boolean(env.COPILOT_PROVIDER_BASE_URL),
    },
  },
  forModel,
  hosts: (env) => (env.COPILOT_PROVIDER_BASE_URL ? [env.COPILOT_PROVIDER_BASE_URL] : GITHUB_HOSTS),
  instructions: {
    files: [["AGENTS.md"], ["CLAUDE.md"], [".github/copilot-instructions.md"]],
    rules: ".github/instructions",
  },
  homeSettings: [".copilot", ".claude", ".agents"],
  takesPlugins: true,
  invocation,
  createReader: createAcpReader,
};
