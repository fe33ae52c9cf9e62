import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "../../config/plugins.ts";
import type { Environment } from "../../process/command.ts";
import { headerVariables, serverCommand } from "../plugins.ts";
import type { Agent, AgentCommand, AgentRequest, LoginFiles } from "./agent.ts";
import { codexSources, projectSettings } from "./codex-project.ts";
import { createCodexReader } from "./streams/codex.ts";

const KEYS = ["CODEX_API_KEY", "OPENAI_API_KEY"];
const API = { variable: "OPENAI_BASE_URL", url: "https://api.openai.com/v1" };
const LOGIN_HOSTS = ["https://chatgpt.com", "https://auth.openai.com"];
/** From GPT-5.6 on, and so by default, a model has the effort `max`, and no `none`. */
const RECENT_MODEL = /(^|\/)gpt-(5\.[6-9]|[6-9]|daybreak)/;

const SETTINGS = [
  'approval_policy="never"',
  // A login shell's profile can replace PATH, and with it the project's toolchain.
  "allow_login_shell=false",
  "check_for_update_on_startup=false",
  "analytics.enabled=false",
  "feedback.enabled=false",
  'otel.metrics_exporter="none"',
  "features.hooks=false",
  "features.plugins=false",
  "features.apps=false",
  // Otherwise it waits for an unreachable server until the time-out.
  "features.unbounded_connection_retries=false",
];

function loginFiles(env: Environment): LoginFiles {
  const folder = env.CODEX_HOME || (env.HOME && join(env.HOME, ".codex"));
  return { tokens: folder ? [join(folder, "auth.json")] : [], settings: [] };
}

function isLoggedIn(env: Environment): boolean {
  return loginFiles(env).tokens.some(existsSync);
}

function hosts(env: Environment): string[] {
  return [env[API.variable] || API.url, ...(KEYS.some((name) => env[name]) ? [] : LOGIN_HOSTS)];
}

/** A provider of its own, because the built-in one tries WebSocket first, which gateways are slow to refuse. */
function redirection(baseUrl: string, hasKey: boolean): string[] {
  const auth = hasKey ? 'env_key="CODEX_API_KEY"' : "requires_openai_auth=true";
  return [
    'model_provider="vibe"',
    `model_providers.vibe={name="vibe",base_url=${JSON.stringify(baseUrl)},wire_api="responses",${auth}}`,
  ];
}

function inlineTable(table: Record<string, string>): string {
  const pairs = Object.entries(table).map((pair) => pair.map((text) => JSON.stringify(text)).join("="));
  return `{${pairs.join(",")}}`;
}

function serverSettings(plugin: Plugin, { scratch, env }: AgentRequest): string[] {
  if (plugin.http) {
    return [
      `url=${JSON.stringify(plugin.http.url)}`,
      `env_http_headers=${inlineTable(headerVariables(plugin))}`,
    ];
  }
  // A server inherits only the variables that are named.
  const env_vars = Object.keys(env).filter((name) => env[name] !== undefined);
  return Object.entries({ ...serverCommand(plugin, scratch), env_vars }).map(
    ([key, value]) => `${key}=${JSON.stringify(value)}`,
  );
}

function pluginSettings(request: AgentRequest): string[] {
  return request.plugins.flatMap((plugin) =>
    [
      ...serverSettings(plugin, request),
      `required=${plugin.required}`,
      'default_tools_approval_mode="approve"',
      "startup_timeout_sec=60",
      "tool_timeout_sec=600",
    ].map((setting) => `mcp_servers.${plugin.name}.${setting}`),
  );
}

function effortFor(effort: string, model: string | undefined): string {
  const isRecent = !model || RECENT_MODEL.test(model);
  if (effort === "off") return isRecent ? "low" : "none";
  return effort === "max" && !isRecent ? "xhigh" : effort;
}

function invocation(request: AgentRequest): AgentCommand {
  const { model, effort, env } = request;
  const key = env.CODEX_API_KEY || env.OPENAI_API_KEY || undefined;
  const settings = [
    ...SETTINGS,
    ...projectSettings(request),
    ...pluginSettings(request),
    ...(env.OPENAI_BASE_URL ? redirection(env.OPENAI_BASE_URL, key !== undefined) : []),
    ...(effort ? [`model_reasoning_effort=${JSON.stringify(effortFor(effort, model))}`] : []),
  ];
  return {
    args: [
      ...["exec", "--json", "--ephemeral", "--skip-git-repo-check"],
      // Confinement belongs to the launcher. Where its own sandbox cannot start, it fails every command and exits 0.
      ...["--sandbox", "danger-full-access"],
      // The user's config may trust this repository, which would start the repository's MCP servers.
      ...["--ignore-user-config", "--ignore-rules"],
      ...settings.flatMap((setting) => ["-c", setting]),
      ...(model ? ["--model", model] : []),
      ...request.extraArgs,
      "-",
    ],
    env: { CODEX_API_KEY: key },
  };
}

export const codex: Agent = {
  program: "codex",
  pinnedPackage: "@openai/codex@0.177.3",
  // It refuses more than 2^20 characters, and its models need room to work.
  longestPrompt: 400_000,
  secrets: KEYS,
  credentials: { variables: KEYS, login: { command: "codex login", exists: isLoggedIn, files: loginFiles } },
  api: API,
  hosts,
  instructions: codexSources,
  homeSettings: [".codex", ".agents"],
  takesPlugins: true,
  invocation,
  createReader: createCodexReader,
};
