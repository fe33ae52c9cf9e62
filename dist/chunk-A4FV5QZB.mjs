import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findExecutable,
  obstacleTo
} from "./chunk-DC4PCUG4.mjs";
import {
  nearestName
} from "./chunk-POO2Y6M4.mjs";
import {
  array,
  boolean,
  discriminatedUnion,
  lazy,
  literal,
  number,
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-HPEZKWPR.mjs";
import {
  UserError,
  codeOf
} from "./chunk-QUPSUDID.mjs";

// src/worker/agent.ts
var NO_USAGE = {
  input_tokens: 0,
  output_tokens: 0,
  cache_read_tokens: 0,
  cache_write_tokens: 0
};
function joiningFragments(read4) {
  let held = "";
  return (line) => read4(line).flatMap((activity) => {
    if (activity.kind === "text") {
      held += activity.text;
      return [];
    }
    const text = held;
    held = "";
    return text ? [{ kind: "text", text }, activity] : [activity];
  });
}
function readJsonLine(line, schema, read4) {
  let value;
  try {
    value = JSON.parse(line);
  } catch {
    return [{ kind: "plain", text: line }];
  }
  const event = schema.safeParse(value);
  return event.success ? read4(event.data) : [];
}

// src/worker/agy.ts
var TOOL_NAMES = /* @__PURE__ */ new Map([
  ["run_command", "bash"],
  ["view_file", "read_file"],
  ["write_to_file", "write_file"],
  ["replace_file_content", "edit_file"],
  ["multi_replace_file_content", "edit_file"]
]);
var count = number().catch(0);
var stepSchema = object({
  step_index: number(),
  state: string(),
  text_delta: string().optional(),
  tool_name: string().optional(),
  tool_info: object({ parameters: record(string(), unknown()).catch({}), output: string().catch("") }).catch({ parameters: {}, output: "" })
});
var eventSchema = lazy(
  () => discriminatedUnion("event", [
    object({ event: literal("step_update"), step_update: stepSchema }),
    object({
      event: literal("result"),
      result: object({
        error: string().catch(""),
        usage: object({ input_tokens: count, output_tokens: count, cache_read_tokens: count }).prefault({ input_tokens: 0, output_tokens: 0, cache_read_tokens: 0 })
      })
    })
  ])
);
function createReader() {
  const announced = /* @__PURE__ */ new Set();
  function readStep(step) {
    if (!step.tool_name) return step.text_delta ? [{ kind: "text", text: step.text_delta }] : [];
    const id = String(step.step_index);
    const { parameters, output } = step.tool_info;
    const activities = [];
    if (!announced.has(id)) {
      announced.add(id);
      const { TargetFile: path, CommandLine: command, ...rest } = parameters;
      const tool = TOOL_NAMES.get(step.tool_name) ?? step.tool_name;
      activities.push({ kind: "call", id, tool, input: { path, command, ...rest } });
    }
    if (step.state !== "ACTIVE") {
      activities.push({ kind: "return", id, output, isError: step.state !== "DONE", exitCode: null });
    }
    return activities;
  }
  function read4(event) {
    if (event.event === "step_update") return readStep(event.step_update);
    const { usage, error } = event.result;
    const spent = { kind: "usage", usage: { ...usage, cache_write_tokens: 0 } };
    return error ? [spent, { kind: "error", message: error }] : [spent];
  }
  return joiningFragments((line) => readJsonLine(line, eventSchema, read4));
}
var agy = {
  program: "agy",
  longestPrompt: 4e5,
  secrets: [],
  invocation: ({ model, effort, prompt, writable, cwd }) => ({
    args: [
      "--dangerously-skip-permissions",
      ...[".", ...writable.filter((folder) => folder !== cwd)].flatMap((folder) => ["--add-dir", folder]),
      ...["--print-timeout", "30m", "--print="],
      ...["--input-format", "stream-json", "--output-format", "stream-json"],
      ...model ? ["--model", model] : [],
      ...effort ? ["--effort", effort] : []
    ],
    env: {},
    input: `${JSON.stringify({ event: "user", message: { role: "user", content: prompt } })}
`
  }),
  createReader
};

// src/worker/claude.ts
import { existsSync as existsSync2, readFileSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/worker/claude-stream.ts
var TOOL_NAMES2 = /* @__PURE__ */ new Map([
  ["Bash", "bash"],
  ["Read", "read_file"],
  ["Write", "write_file"],
  ["Edit", "edit_file"],
  ["MultiEdit", "edit_file"],
  ["NotebookEdit", "edit_file"],
  ["Glob", "glob"],
  ["Grep", "grep"],
  ["WebFetch", "web_fetch"],
  ["WebSearch", "web_search"]
]);
var count2 = number().catch(0);
var anthropicUsageSchema = object({
  input_tokens: count2,
  output_tokens: count2,
  cache_read_input_tokens: count2,
  cache_creation_input_tokens: count2
}).transform(
  (usage) => ({
    input_tokens: usage.input_tokens,
    output_tokens: usage.output_tokens,
    cache_read_tokens: usage.cache_read_input_tokens,
    cache_write_tokens: usage.cache_creation_input_tokens
  })
);
var resultText = union([
  string(),
  array(object({ text: string().default("") })).transform((parts) => parts.map((part) => part.text).join("\n"))
]);
var blockSchema = lazy(
  () => discriminatedUnion("type", [
    object({ type: literal("text"), text: string() }),
    object({
      type: literal("tool_use"),
      id: string(),
      name: string(),
      input: record(string(), unknown())
    }),
    object({
      type: literal("tool_result"),
      tool_use_id: string(),
      content: resultText.catch(""),
      is_error: boolean().catch(false)
    })
  ])
);
var content = array(blockSchema.nullable().catch(null));
var eventSchema2 = lazy(
  () => discriminatedUnion("type", [
    object({
      type: literal("assistant"),
      message: object({ id: string(), content, usage: anthropicUsageSchema.catch(NO_USAGE) })
    }),
    object({ type: literal("user"), message: object({ content }) }),
    object({
      type: literal("system"),
      subtype: literal("api_retry"),
      attempt: count2,
      error_status: number().nullish()
    }),
    object({
      type: literal("result"),
      subtype: string(),
      is_error: boolean(),
      result: string().nullish(),
      api_error_status: number().nullish(),
      usage: anthropicUsageSchema.catch(NO_USAGE),
      total_cost_usd: number().nullish()
    })
  ])
);
function readBlock(block) {
  if (!block) return [];
  if (block.type === "text") return [{ kind: "text", text: block.text }];
  if (block.type === "tool_use") {
    const { file_path: path, ...rest } = block.input;
    const input = path === void 0 ? rest : { path, ...rest };
    return [{ kind: "call", id: block.id, tool: TOOL_NAMES2.get(block.name) ?? block.name, input }];
  }
  const status = block.is_error ? /^Exit code (\d+)/.exec(block.content)?.[1] : "0";
  const exitCode = status ? Number(status) : null;
  return [
    { kind: "return", id: block.tool_use_id, output: block.content, isError: block.is_error, exitCode }
  ];
}
function readResult(result) {
  const activities = [{ kind: "usage", usage: result.usage }];
  if (typeof result.total_cost_usd === "number")
    activities.push({ kind: "cost", usd: result.total_cost_usd });
  if (result.is_error) activities.push({ kind: "error", message: result.result ?? result.subtype });
  if (result.api_error_status === 401) activities.push({ kind: "unauthorized" });
  return activities;
}
function sum(a, b) {
  return {
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cache_read_tokens: a.cache_read_tokens + b.cache_read_tokens,
    cache_write_tokens: a.cache_write_tokens + b.cache_write_tokens
  };
}
function createClaudeReader() {
  const usageByMessage = /* @__PURE__ */ new Map();
  function read4(event) {
    switch (event.type) {
      case "assistant":
        usageByMessage.set(event.message.id, event.message.usage);
        return [
          ...event.message.content.flatMap(readBlock),
          { kind: "usage", usage: [...usageByMessage.values()].reduce(sum) }
        ];
      case "user":
        return event.message.content.filter((block) => block?.type === "tool_result").flatMap(readBlock);
      case "system":
        return event.error_status === 401 && event.attempt > 1 ? [{ kind: "unauthorized" }] : [];
      case "result":
        return readResult(event);
    }
  }
  return (line) => readJsonLine(line, eventSchema2, read4);
}

// src/worker/plugins.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
function pluginsFor(agent, { config, env }) {
  if (!agent.takesPlugins) return [];
  return config.plugins.filter((plugin) => {
    const obstacle = obstacleTo(plugin, env);
    if (obstacle && plugin.required) {
      throw new UserError(
        `The required plugin "${plugin.name}" cannot start: ${obstacle}.`,
        `Install its program, or correct its command in ${plugin.origin}.`
      );
    }
    return !obstacle;
  });
}
function quoted(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
function serverCommand(plugin, scratch) {
  const script = join(scratch, `plugin-${plugin.name}.sh`);
  const lines = [
    `cd ${quoted(plugin.cwd)} || exit`,
    ...Object.entries(plugin.env).map(([name, value]) => `export ${name}=${quoted(value)}`),
    `exec ${plugin.command.map(quoted).join(" ")}`
  ];
  writeFileSync(script, `${lines.join("\n")}
`, { mode: 384 });
  return { command: "/bin/sh", args: [script] };
}

// src/worker/repository-instructions.ts
import { existsSync, realpathSync } from "node:fs";
import { join as join2, sep } from "node:path";

// src/worker/untrusted-file.ts
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
function readUntrustedFile(path, maxMebibytes) {
  let file;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  } catch (error) {
    const code = codeOf(error);
    if (code === "ENOENT") return { problem: "is missing" };
    return { problem: code === "ELOOP" ? "is not a regular file" : `cannot be read (${code})` };
  }
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) return { problem: "is not a regular file" };
    if (stats.size > maxMebibytes * 2 ** 20) return { problem: `is too large (over ${maxMebibytes} MiB)` };
    const bytes = Buffer.alloc(stats.size);
    return { text: bytes.toString("utf8", 0, readSync(file, bytes)), modifiedAt: stats.mtimeMs };
  } finally {
    closeSync(file);
  }
}

// src/worker/repository-instructions.ts
var FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md"];
function repositoryInstructions(checkout) {
  const sections = /* @__PURE__ */ new Map();
  for (const name of FILES.filter((file) => existsSync(join2(checkout, file)))) {
    const path = realpathSync(join2(checkout, name));
    if (!path.startsWith(realpathSync(checkout) + sep)) continue;
    const file = readUntrustedFile(path, 1);
    if ("text" in file) sections.set(path, `# This repository's instructions, from ${name}

${file.text}`);
  }
  return [...sections.values()].join("\n\n");
}

// src/worker/claude.ts
var KEYS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"];
var CLOUDS = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];
function mentions(path, pattern) {
  return existsSync2(path) && pattern.test(readFileSync(path, "utf8"));
}
function loginFiles(env) {
  const home = env.CLAUDE_CONFIG_DIR || env.HOME;
  if (!home) return { tokens: [], settings: [] };
  const folder = env.CLAUDE_CONFIG_DIR || join3(home, ".claude");
  const signs = /* @__PURE__ */ new Map([
    [join3(home, ".claude.json"), /"primaryApiKey"/],
    [join3(folder, "settings.json"), new RegExp(`"(apiKeyHelper|${[...KEYS, ...CLOUDS].join("|")})"`)]
  ]);
  return {
    tokens: [join3(folder, ".credentials.json")],
    settings: [...signs].filter(([path, sign]) => mentions(path, sign)).map(([path]) => path)
  };
}
function isLoggedIn(env) {
  if (CLOUDS.some((name) => env[name])) return true;
  const home = env.CLAUDE_CONFIG_DIR || env.HOME;
  if (!home) return false;
  const { tokens, settings } = loginFiles(env);
  return [...tokens, ...settings].some(existsSync2) || mentions(join3(home, ".claude.json"), /"oauthAccount"/);
}
function instructionArgs({ cwd, scratch }) {
  const instructions = repositoryInstructions(cwd);
  if (!instructions) return [];
  const path = join3(scratch, "instructions.md");
  writeFileSync2(path, instructions);
  return ["--append-system-prompt-file", path];
}
function pluginArgs({ plugins, scratch }) {
  if (plugins.length === 0) return [];
  const servers = plugins.map((plugin) => [plugin.name, serverCommand(plugin, scratch)]);
  return ["--mcp-config", JSON.stringify({ mcpServers: Object.fromEntries(servers) })];
}
function invocation(request) {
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
      ...model ? ["--model", model] : [],
      ...effort ? ["--effort", effort === "off" ? "low" : effort] : []
    ],
    env: {
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_ERROR_REPORTING: "1",
      DISABLE_TELEMETRY: "1",
      // Set when Vibe itself is started from Claude Code. The worker is no part of that conversation.
      CLAUDECODE: void 0
    }
  };
}
var claude = {
  program: "claude",
  pinnedPackage: "@anthropic-ai/claude-code@2.1.358",
  // About half of a 200,000-token context. It refuses a prompt that does not fit.
  longestPrompt: 4e5,
  secrets: KEYS,
  credentials: {
    variables: KEYS,
    login: { command: "claude auth login", exists: isLoggedIn, files: loginFiles }
  },
  api: { variable: "ANTHROPIC_BASE_URL", url: "https://api.anthropic.com" },
  takesPlugins: true,
  invocation,
  createReader: createClaudeReader
};

// src/worker/codex.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join4 } from "node:path";

// src/worker/codex-stream.ts
var count3 = number().catch(0);
var itemSchema = lazy(
  () => discriminatedUnion("type", [
    object({ type: literal("agent_message"), text: string() }),
    object({
      type: literal("command_execution"),
      id: string(),
      command: string(),
      aggregated_output: string().catch(""),
      exit_code: number().nullable().catch(null),
      status: string()
    }),
    object({
      type: literal("file_change"),
      id: string(),
      changes: array(object({ path: string(), kind: string() })),
      status: string()
    }),
    object({
      type: literal("mcp_tool_call"),
      id: string(),
      server: string(),
      tool: string(),
      arguments: record(string(), unknown()).catch({}),
      result: object({ content: array(object({ text: string().catch("") })) }).catch({ content: [] }),
      error: object({ message: string() }).nullable().catch(null),
      status: string()
    })
  ])
);
var eventSchema3 = lazy(
  () => discriminatedUnion("type", [
    object({ type: literal(["item.started", "item.completed"]), item: itemSchema }),
    object({ type: literal("error"), message: string() }),
    object({ type: literal("turn.failed"), error: object({ message: string() }) }),
    object({
      type: literal("turn.completed"),
      usage: object({ input_tokens: count3, cached_input_tokens: count3, output_tokens: count3 })
    })
  ])
);
function callsOf(item) {
  if (item.type === "agent_message") return [];
  if (item.type === "command_execution") {
    return [{ kind: "call", id: item.id, tool: "bash", input: { command: item.command } }];
  }
  if (item.type === "mcp_tool_call") {
    return [{ kind: "call", id: item.id, tool: `mcp__${item.server}__${item.tool}`, input: item.arguments }];
  }
  return item.changes.map(({ path, kind }) => ({
    kind: "call",
    id: `${item.id}:${path}`,
    tool: kind === "add" ? "write_file" : "edit_file",
    input: { path }
  }));
}
function resultsOf(item) {
  if (item.type === "agent_message") return [{ kind: "text", text: item.text }];
  const isError = item.status !== "completed";
  if (item.type === "mcp_tool_call") {
    const output2 = item.error?.message ?? item.result.content.map(({ text }) => text).join("\n");
    return [{ kind: "return", id: item.id, output: output2, isError, exitCode: null }];
  }
  const [output, exitCode] = item.type === "command_execution" ? [item.aggregated_output, item.exit_code] : [item.status, null];
  return callsOf(item).map(({ id }) => ({ kind: "return", id, output, isError, exitCode }));
}
function readError(message) {
  const error = { kind: "error", message };
  return /\bstatus:? 401\b/.test(message) ? [error, { kind: "unauthorized" }] : [error];
}
function createCodexReader() {
  const announced = /* @__PURE__ */ new Set();
  function newCallsOf(item) {
    const calls = callsOf(item).filter(({ id }) => !announced.has(id));
    for (const { id } of calls) announced.add(id);
    return calls;
  }
  function read4(event) {
    switch (event.type) {
      case "item.started":
        return newCallsOf(event.item);
      case "item.completed":
        return [...newCallsOf(event.item), ...resultsOf(event.item)];
      case "error":
        return readError(event.message);
      case "turn.failed":
        return readError(event.error.message);
      case "turn.completed": {
        const { input_tokens: input, cached_input_tokens: cached, output_tokens } = event.usage;
        const usage = {
          input_tokens: input - cached,
          output_tokens,
          cache_read_tokens: cached,
          cache_write_tokens: 0
        };
        return [{ kind: "usage", usage }];
      }
    }
  }
  return (line) => readJsonLine(line, eventSchema3, read4);
}

// src/worker/codex.ts
var KEYS2 = ["CODEX_API_KEY", "OPENAI_API_KEY"];
var EFFORT_NAMES = /* @__PURE__ */ new Map([
  ["off", "none"],
  ["max", "xhigh"]
]);
var SETTINGS = [
  'approval_policy="never"',
  'project_doc_fallback_filenames=["CLAUDE.md"]',
  "check_for_update_on_startup=false",
  "analytics.enabled=false",
  "feedback.enabled=false",
  'otel.metrics_exporter="none"',
  "features.hooks=false",
  "features.plugins=false",
  "features.apps=false",
  // Otherwise it waits for an unreachable server until the time-out.
  "features.unbounded_connection_retries=false"
];
function loginFiles2(env) {
  const folder = env.CODEX_HOME || env.HOME && join4(env.HOME, ".codex");
  return { tokens: folder ? [join4(folder, "auth.json")] : [], settings: [] };
}
function isLoggedIn2(env) {
  return loginFiles2(env).tokens.some(existsSync3);
}
function redirection(baseUrl, hasKey) {
  const auth = hasKey ? 'env_key="CODEX_API_KEY"' : "requires_openai_auth=true";
  return [
    'model_provider="vibe"',
    `model_providers.vibe={name="vibe",base_url=${JSON.stringify(baseUrl)},wire_api="responses",${auth}}`
  ];
}
function pluginSettings({ plugins, scratch, env }) {
  return plugins.flatMap(
    (plugin) => Object.entries({
      ...serverCommand(plugin, scratch),
      // A server inherits only the variables that are named.
      env_vars: Object.keys(env).filter((name) => env[name] !== void 0),
      required: plugin.required,
      default_tools_approval_mode: "approve",
      startup_timeout_sec: 60,
      tool_timeout_sec: 600
    }).map(([key, value]) => `mcp_servers.${plugin.name}.${key}=${JSON.stringify(value)}`)
  );
}
function invocation2(request) {
  const { model, effort, env } = request;
  const key = env.CODEX_API_KEY || env.OPENAI_API_KEY || void 0;
  const settings = [
    ...SETTINGS,
    ...pluginSettings(request),
    ...env.OPENAI_BASE_URL ? redirection(env.OPENAI_BASE_URL, key !== void 0) : [],
    ...effort ? [`model_reasoning_effort=${JSON.stringify(EFFORT_NAMES.get(effort) ?? effort)}`] : []
  ];
  return {
    args: [
      ...["exec", "--json", "--ephemeral", "--skip-git-repo-check"],
      // Confinement belongs to the launcher. Where its own sandbox cannot start, it fails every command and exits 0.
      ...["--sandbox", "danger-full-access"],
      // The user's config may trust this repository, which would start the repository's MCP servers.
      ...["--ignore-user-config", "--ignore-rules"],
      ...settings.flatMap((setting) => ["-c", setting]),
      ...model ? ["--model", model] : [],
      "-"
    ],
    env: { CODEX_API_KEY: key }
  };
}
var codex = {
  program: "codex",
  pinnedPackage: "@openai/codex@0.177.3",
  // It refuses more than 2^20 characters, and its models need room to work.
  longestPrompt: 4e5,
  secrets: KEYS2,
  credentials: { variables: KEYS2, login: { command: "codex login", exists: isLoggedIn2, files: loginFiles2 } },
  api: { variable: "OPENAI_BASE_URL", url: "https://api.openai.com/v1" },
  takesPlugins: true,
  invocation: invocation2,
  createReader: createCodexReader
};

// src/worker/fleet.ts
function fleetAgent(entry) {
  const [program = "", ...args] = entry.command;
  return {
    program,
    longestPrompt: Number.POSITIVE_INFINITY,
    secrets: entry.env,
    invocation: ({ model, effort }) => ({ args, env: { VIBE_MODEL: model, VIBE_EFFORT: effort } }),
    createReader: () => (text) => [{ kind: "plain", text }]
  };
}

// src/worker/gemini.ts
import { mkdirSync, writeFileSync as writeFileSync3 } from "node:fs";
import { join as join5 } from "node:path";

// src/worker/gemini-stream.ts
var TOOL_NAMES3 = /* @__PURE__ */ new Map([
  ["run_shell_command", "bash"],
  ["replace", "edit_file"],
  ["grep_search", "grep"],
  ["google_web_search", "web_search"]
]);
var count4 = number().catch(0);
var failure = object({ message: string() }).optional();
var eventSchema4 = lazy(
  () => discriminatedUnion("type", [
    object({ type: literal("init"), model: string() }),
    object({ type: literal("message"), role: literal("assistant"), content: string() }),
    object({
      type: literal("tool_use"),
      tool_id: string(),
      tool_name: string(),
      parameters: record(string(), unknown())
    }),
    object({
      type: literal("tool_result"),
      tool_id: string(),
      status: string(),
      output: string().catch(""),
      error: failure
    }),
    object({ type: literal("error"), message: string() }),
    object({
      type: literal("result"),
      error: failure,
      stats: object({ total_tokens: count4, input_tokens: count4, output_tokens: count4, cached: count4 })
    })
  ])
);
var REJECTED_KEY = /API[_ ]key[_ ](not valid|invalid|expired)/i;
function read(event) {
  switch (event.type) {
    case "init":
      return [{ kind: "model", model: event.model }];
    case "message":
      return [{ kind: "text", text: event.content }];
    case "tool_use": {
      const { file_path: path, ...rest } = event.parameters;
      const tool = TOOL_NAMES3.get(event.tool_name) ?? event.tool_name;
      return [
        { kind: "call", id: event.tool_id, tool, input: path === void 0 ? rest : { path, ...rest } }
      ];
    }
    case "tool_result": {
      const output = event.output || (event.error?.message ?? "");
      return [
        { kind: "return", id: event.tool_id, output, isError: event.status !== "success", exitCode: null }
      ];
    }
    case "error":
      return [{ kind: "error", message: event.message }];
    case "result": {
      const { total_tokens: total, input_tokens: input, output_tokens: output, cached } = event.stats;
      const usage = {
        input_tokens: input - cached,
        output_tokens: Math.max(output, total - input),
        cache_read_tokens: cached,
        cache_write_tokens: 0
      };
      const activities = [{ kind: "usage", usage }];
      if (event.error) activities.push({ kind: "error", message: event.error.message });
      if (REJECTED_KEY.test(event.error?.message ?? "")) activities.push({ kind: "unauthorized" });
      return activities;
    }
  }
}
function createGeminiReader() {
  return joiningFragments((line) => readJsonLine(line, eventSchema4, read));
}

// src/worker/gemini.ts
var KEYS3 = ["GEMINI_API_KEY"];
var THINKING = /* @__PURE__ */ new Map([
  ["off", { thinkingBudget: 512, thinkingLevel: "LOW" }],
  ["low", { thinkingBudget: 1024, thinkingLevel: "LOW" }],
  ["medium", { thinkingBudget: 8192, thinkingLevel: "MEDIUM" }],
  ["high", { thinkingBudget: 16384, thinkingLevel: "HIGH" }],
  ["max", { thinkingBudget: 24576, thinkingLevel: "HIGH" }]
]);
function thinkingOverrides(effort) {
  const thinking = THINKING.get(effort);
  if (!thinking) {
    throw new UserError(
      `gemini has no effort "${effort}".`,
      `Use one of ${[...THINKING.keys()].join(", ")}.`
    );
  }
  return Object.entries({
    "chat-base-2.5": { thinkingBudget: thinking.thinkingBudget },
    "chat-base-3": { thinkingLevel: thinking.thinkingLevel }
  }).map(([model, thinkingConfig]) => ({
    match: { model },
    modelConfig: { generateContentConfig: { thinkingConfig } }
  }));
}
function writeHome({ scratch, cwd, effort }) {
  const folder = join5(scratch, ".gemini");
  const settings = {
    // `useExternal` skips a check of the key that would load the repository's .gemini/.env.
    security: { auth: { selectedType: "gemini-api-key", useExternal: true } },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    hooksConfig: { enabled: false },
    advanced: { ignoreLocalEnv: true },
    modelConfigs: { customOverrides: effort ? thinkingOverrides(effort) : [] }
  };
  mkdirSync(folder);
  writeFileSync3(join5(folder, "settings.json"), JSON.stringify(settings));
  writeFileSync3(join5(folder, "GEMINI.md"), repositoryInstructions(cwd));
}
function invocation3(request) {
  const { model, writable, scratch } = request;
  writeHome(request);
  return {
    args: [
      ...["--output-format", "stream-json", "--approval-mode", "yolo"],
      // Unlike the variable, the flag takes effect after the repository's settings have been passed over.
      "--skip-trust",
      ...writable.flatMap((folder) => ["--include-directories", folder]),
      ...model ? ["--model", model] : []
    ],
    env: {
      GEMINI_CLI_HOME: scratch,
      GEMINI_CLI_TRUST_WORKSPACE: void 0,
      // A second process would start out trusting the repository, and load its settings.
      GEMINI_CLI_NO_RELAUNCH: "true",
      // With either of these it hides nearly every variable from its shell, the report's path too.
      GITHUB_SHA: void 0,
      SURFACE: void 0
    }
  };
}
var gemini = {
  program: "gemini",
  pinnedPackage: "@google/gemini-cli@0.72.0",
  longestPrompt: 4e5,
  secrets: KEYS3,
  credentials: { variables: KEYS3 },
  // The HTTP status, cut to a byte.
  unauthorizedExitCode: 401 % 256,
  invocation: invocation3,
  createReader: createGeminiReader
};

// src/worker/grok.ts
import { writeFileSync as writeFileSync4 } from "node:fs";
import { join as join6 } from "node:path";
var TOOL_NAMES4 = /* @__PURE__ */ new Map([
  ["run_terminal_command", "bash"],
  ["write", "write_file"],
  ["search_replace", "edit_file"]
]);
var eventSchema5 = lazy(
  () => discriminatedUnion("type", [
    object({ type: literal("text"), data: string() }),
    object({
      type: literal("tool_call"),
      toolCallId: string(),
      toolName: string(),
      rawInput: record(string(), unknown()).catch({})
    }),
    object({
      type: literal("tool_call_update"),
      toolCallId: string(),
      status: literal(["completed", "failed"]),
      rawOutput: unknown().optional()
    }),
    object({ type: literal("error"), message: string() }),
    object({
      type: literal("end"),
      usage: anthropicUsageSchema.catch(NO_USAGE),
      total_cost_usd: number().nullish()
    })
  ])
);
function read2(event) {
  switch (event.type) {
    case "text":
      return [{ kind: "text", text: event.data }];
    case "tool_call": {
      const { file_path: path, ...rest } = event.rawInput;
      const tool = TOOL_NAMES4.get(event.toolName) ?? event.toolName;
      return [{ kind: "call", id: event.toolCallId, tool, input: { path, ...rest } }];
    }
    case "tool_call_update": {
      const { toolCallId: id, rawOutput = "", status } = event;
      const output = typeof rawOutput === "string" ? rawOutput : JSON.stringify(rawOutput);
      return [{ kind: "return", id, output, isError: status === "failed", exitCode: null }];
    }
    case "error":
      return [{ kind: "error", message: event.message }];
    case "end": {
      const usage = { kind: "usage", usage: event.usage };
      return typeof event.total_cost_usd === "number" ? [usage, { kind: "cost", usd: event.total_cost_usd }] : [usage];
    }
  }
}
function invocation4({ model, effort, prompt, scratch }) {
  const promptFile = join6(scratch, "prompt.md");
  writeFileSync4(promptFile, prompt);
  return {
    args: [
      ...["--cwd", ".", "--always-approve", "--no-auto-update", "--no-alt-screen"],
      ...["--output-format", "streaming-json", "--prompt-file", promptFile],
      ...model ? ["--model", model] : [],
      ...effort ? ["--reasoning-effort", effort] : []
    ],
    env: {},
    input: ""
  };
}
var grok = {
  program: "grok",
  longestPrompt: 4e5,
  secrets: ["XAI_API_KEY"],
  invocation: invocation4,
  createReader: () => joiningFragments((line) => readJsonLine(line, eventSchema5, read2))
};

// src/worker/junie.ts
var count5 = number().catch(0);
var spendingSchema = object({
  cost: count5,
  inputTokens: count5,
  outputTokens: count5,
  cacheInputTokens: count5,
  cacheCreateTokens: count5
});
var resultSchema = object({
  type: literal("result"),
  result: string().catch(""),
  llmUsage: array(spendingSchema).catch([]),
  // Where the stream has the same list.
  errorCode: array(spendingSchema).catch([])
});
function read3({ result, llmUsage, errorCode }) {
  const said = result ? [{ kind: "text", text: result }] : [];
  const spending = llmUsage.length > 0 ? llmUsage : errorCode;
  if (spending.length === 0) return said;
  const total = (key) => spending.reduce((sum2, model) => sum2 + model[key], 0);
  const usage = {
    input_tokens: total("inputTokens"),
    output_tokens: total("outputTokens"),
    cache_read_tokens: total("cacheInputTokens"),
    cache_write_tokens: total("cacheCreateTokens")
  };
  return [...said, { kind: "usage", usage }, { kind: "cost", usd: total("cost") }];
}
var junie = {
  program: "junie",
  longestPrompt: 4e5,
  secrets: ["JUNIE_API_KEY"],
  invocation: ({ model, effort }) => ({
    args: [
      ...[
        "--project",
        ".",
        "--skip-update-check",
        "--input-format",
        "text",
        "--output-format",
        "json-stream"
      ],
      ...model ? ["--model", model] : [],
      ...effort ? [`--effort=${effort}`] : []
    ],
    env: {}
  }),
  createReader: () => (line) => readJsonLine(line, resultSchema, read3)
};

// src/worker/agents.ts
function agentsOf(config) {
  const agents = new Map(Object.entries({ claude, codex, gemini, agy, junie, grok }));
  for (const [name, entry] of Object.entries(config.fleet)) agents.set(name, fleetAgent(entry));
  return agents;
}
function agentNames(config) {
  return [...agentsOf(config).keys()];
}
function agentNamed(name, config) {
  const agent = agentsOf(config).get(name);
  if (agent) return agent;
  const nearest = nearestName(name, agentNames(config));
  throw new UserError(
    `Unknown agent "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`,
    `Use one of ${agentNames(config).join(", ")}, or define [fleet.${name}] in .vibe/config.toml.`
  );
}
function pinnedPackage(name, config) {
  return agentsOf(config).get(name)?.pinnedPackage;
}
function isAgentInstalled(name, { config, env }, cwd) {
  const agent = agentsOf(config).get(name);
  return agent !== void 0 && findExecutable(agent.program, env, cwd) !== void 0;
}
function keyVariable(agent, env) {
  return agent.credentials?.variables.find((variable) => env[variable]);
}
function assertAgentReady(name, host, cwd) {
  const agent = agentNamed(name, host.config);
  const { program, credentials } = agent;
  if (!isAgentInstalled(name, host, cwd)) {
    const problem = program.includes("/") ? "is not an executable file" : "is not on PATH";
    throw new UserError(
      `The agent "${name}" cannot start: ${program} ${problem}.`,
      agent.pinnedPackage ? `Install it with: npm install --global ${agent.pinnedPackage}` : `Install it, or give its command as [fleet.${name}] in .vibe/config.toml.`
    );
  }
  pluginsFor(agent, host);
  if (credentials && !keyVariable(agent, host.env) && !credentials.login?.exists(host.env)) {
    const { login } = credentials;
    const [preferred, ...others] = credentials.variables;
    const alternatives = others.length > 0 ? ` (or ${others.join(" or ")})` : "";
    throw new UserError(
      `The agent "${name}" has no key${login ? " and is not logged in" : ""}.`,
      `Set ${preferred}${alternatives}, in a workflow through env:${login ? `, or run: ${login.command}` : ""}`
    );
  }
}
function rejectedKeyMessage(agent, env) {
  const variable = keyVariable(agent, env);
  if (variable) return `The model's API rejected the key in ${variable}. Set ${variable} to a valid key.`;
  const { login, variables } = agent.credentials ?? {};
  return `The model's API rejected the login of ${agent.program}. Set ${variables?.[0]}, or run: ${login?.command}`;
}

export {
  NO_USAGE,
  pluginsFor,
  readUntrustedFile,
  agentNames,
  agentNamed,
  pinnedPackage,
  isAgentInstalled,
  assertAgentReady,
  rejectedKeyMessage
};
