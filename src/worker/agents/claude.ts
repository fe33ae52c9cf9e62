import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "../../config/plugins.ts";
import { headerVariables, serverCommand } from "../plugins.ts";
import type { Agent, AgentCommand, AgentRequest } from "./agent.ts";
import { API, cloudOf, hostsOf, isLoggedIn, KEYS, loginFiles } from "./claude-login.ts";
import { repositoryInstructions } from "./repository-instructions.ts";
import { createClaudeReader } from "./streams/claude.ts";

/** Leaving out the repository's settings also leaves out its instructions, so they are handed over. */
function instructionArgs({ cwd, scratch }: AgentRequest): string[] {
  const instructions = repositoryInstructions(cwd);
  if (!instructions) return [];
  const path = join(scratch, "instructions.md");
  writeFileSync(path, instructions);
  return ["--append-system-prompt-file", path];
}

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

function invocation(request: AgentRequest): AgentCommand {
  const { model, effort, writable, plugins } = request;
  const allowed = ["Bash", ...plugins.map(({ name }) => `mcp__${name}`)].join(",");
  return {
    args: [
      ...["--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
      // Skipping permissions altogether is refused to root, which containers often run as.
      ...["--permission-mode", "acceptEdits", "--allowedTools", allowed, "--permission-prompts", "none"],
      // The repository's hooks, MCP servers and environment settings stay off.
      ...["--setting-sources", "user", "--strict-mcp-config"],
      ...pluginArgs(request),
      ...writable.flatMap((folder) => ["--add-dir", folder]),
      ...instructionArgs(request),
      ...(model ? ["--model", model] : []),
      ...(effort ? ["--effort", effort === "off" ? "low" : effort] : []),
      ...request.extraArgs,
    ],
    env: {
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
  takesPlugins: true,
  invocation,
  createReader: createClaudeReader,
};
