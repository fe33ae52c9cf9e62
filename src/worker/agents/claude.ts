import type { Plugin } from "../../config/plugins.ts";
import type { Environment } from "../../process/command.ts";
import { headerVariables, serverCommand } from "../plugins.ts";
import type { Agent, AgentCommand, AgentRequest } from "./agent.ts";
import { API, cloudOf, hostsOf, isLoggedIn, KEYS, loginFiles } from "./claude-login.ts";
import { claudeSources, projectArgs } from "./claude-project.ts";
import { createClaudeReader } from "./streams/claude.ts";

function serverOf(plugin: Plugin, scratch: string): object {
  if (!plugin.http) return serverCommand(plugin, scratch);
  const headers = Object.entries(headerVariables(plugin)).map(([name, variable]) => [
    name,
    `\${${variable}}`,
  ]);
  return { type: "http", url: plugin.http.url, headers: Object.fromEntries(headers) };
}

function pluginArgs({ plugins, scratch }: AgentRequest): string[] {
  if (plugins.length === 0) return [];
  const servers = plugins.map((plugin) => [plugin.name, serverOf(plugin, scratch)]);
  return ["--mcp-config", JSON.stringify({ mcpServers: Object.fromEntries(servers) })];
}

function permissionArgs({ plugins, isSandboxed }: AgentRequest): string[] {
  // These still count where an organization's policy turns the bypass off.
  const open = isSandboxed ? ["Read", "Edit", "Write", "WebFetch", "WebSearch"] : [];
  const allowed = ["Bash", ...open, ...plugins.map(({ name }) => `mcp__${name}`)].join(",");
  const mode = isSandboxed ? "bypassPermissions" : "acceptEdits";
  return ["--permission-mode", mode, "--allowedTools", allowed, "--permission-prompts", "none"];
}

/** Its own limits are two minutes, and ten where the model asks for more. Neither is lowered. */
function shellLimits({ env, shellTimeoutMs }: AgentRequest): Environment {
  const atLeast = (ms: number): string => String(Math.ceil(Math.max(ms, shellTimeoutMs)));
  return {
    BASH_DEFAULT_TIMEOUT_MS: env.BASH_DEFAULT_TIMEOUT_MS || atLeast(120_000),
    BASH_MAX_TIMEOUT_MS: env.BASH_MAX_TIMEOUT_MS || atLeast(600_000),
  };
}

function invocation(request: AgentRequest): AgentCommand {
  const { model, effort, writable, budgetUsd } = request;
  return {
    args: [
      ...["--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
      ...permissionArgs(request),
      // The repository's hooks, MCP servers and environment settings stay off.
      ...["--setting-sources", "user", "--strict-mcp-config"],
      ...pluginArgs(request),
      ...writable.flatMap((folder) => ["--add-dir", folder]),
      ...projectArgs(request),
      ...(model ? ["--model", model] : []),
      ...(effort ? ["--effort", effort === "off" ? "low" : effort] : []),
      // Rounded up, so that the run's own budget is spent when it stops.
      ...(budgetUsd ? ["--max-budget-usd", String(Math.max(Math.ceil(budgetUsd * 1e4), 1) / 1e4)] : []),
      ...request.extraArgs,
    ],
    env: {
      ...shellLimits(request),
      // It lets root, which containers often run as, bypass its prompts only in a sandbox.
      ...(request.isSandboxed && { IS_SANDBOX: "1" }),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_ERROR_REPORTING: "1",
      DISABLE_TELEMETRY: "1",
      // Set when Vibe itself is started from Claude Code. The worker is no part of that conversation.
      CLAUDECODE: undefined,
    },
  };
}

export const claude: Agent = {
  program: "claude",
  pinnedPackage: "@anthropic-ai/claude-code@2.1.358",
  // About half of a 200,000-token context. It refuses a prompt that does not fit.
  longestPrompt: 400_000,
  secrets: [
    ...KEYS,
    ...["ANTHROPIC_CUSTOM_HEADERS", "CLAUDE_CODE_API_KEY_HELPER_TTL_MS"],
    ...["BEDROCK", "VERTEX", "FOUNDRY"].map((cloud) => `CLAUDE_CODE_SKIP_${cloud}_AUTH`),
  ],
  credentials: {
    variables: KEYS,
    login: { command: "claude auth login", exists: isLoggedIn, files: loginFiles },
  },
  api: API,
  cloud: cloudOf,
  hosts: hostsOf,
  reportsCost: true,
  instructions: claudeSources,
  homeSettings: [".claude", ".claude.json"],
  takesPlugins: true,
  invocation,
  createReader: createClaudeReader,
};
