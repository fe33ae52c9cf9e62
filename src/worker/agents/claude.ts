import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../process/command.ts";
import { serverCommand } from "../plugins.ts";
import type { Agent, AgentCommand, AgentRequest, LoginFiles } from "./agent.ts";
import { repositoryInstructions } from "./repository-instructions.ts";
import { createClaudeReader } from "./streams/claude.ts";

const KEYS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"];
/** With one of these set it signs in to a cloud, whose credentials `security.pass_env` lets through. */
const CLOUDS = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];

function mentions(path: string, pattern: RegExp): boolean {
  return existsSync(path) && pattern.test(readFileSync(path, "utf8"));
}

function loginFiles(env: Environment): LoginFiles {
  const home = env.CLAUDE_CONFIG_DIR || env.HOME;
  if (!home) return { tokens: [], settings: [] };
  const folder = env.CLAUDE_CONFIG_DIR || join(home, ".claude");
  const signs = new Map([
    [join(home, ".claude.json"), /"primaryApiKey"/],
    [join(folder, "settings.json"), new RegExp(`"(apiKeyHelper|${[...KEYS, ...CLOUDS].join("|")})"`)],
  ]);
  return {
    tokens: [join(folder, ".credentials.json")],
    settings: [...signs].filter(([path, sign]) => mentions(path, sign)).map(([path]) => path),
  };
}

function isLoggedIn(env: Environment): boolean {
  if (CLOUDS.some((name) => env[name])) return true;
  const home = env.CLAUDE_CONFIG_DIR || env.HOME;
  if (!home) return false;
  const { tokens, settings } = loginFiles(env);
  // On macOS the login itself is in the keychain.
  return [...tokens, ...settings].some(existsSync) || mentions(join(home, ".claude.json"), /"oauthAccount"/);
}

/** Leaving out the repository's settings also leaves out its instructions, so they are handed over. */
function instructionArgs({ cwd, scratch }: AgentRequest): string[] {
  const instructions = repositoryInstructions(cwd);
  if (!instructions) return [];
  const path = join(scratch, "instructions.md");
  writeFileSync(path, instructions);
  return ["--append-system-prompt-file", path];
}

function pluginArgs({ plugins, scratch }: AgentRequest): string[] {
  if (plugins.length === 0) return [];
  const servers = plugins.map((plugin) => [plugin.name, serverCommand(plugin, scratch)]);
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
  secrets: KEYS,
  credentials: {
    variables: KEYS,
    login: { command: "claude auth login", exists: isLoggedIn, files: loginFiles },
  },
  api: { variable: "ANTHROPIC_BASE_URL", url: "https://api.anthropic.com" },
  takesPlugins: true,
  invocation,
  createReader: createClaudeReader,
};
