import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configSchema,
  expectation,
  loadPlugins,
  namesIn,
  parseToml,
  readSettingsFile,
  text,
  workerChoice
} from "./vibe-shared-config-network.mjs";
import {
  nearestName
} from "./vibe-shared-text-nearest-name.mjs";
import {
  readStrictText
} from "./vibe-shared-files-files.mjs";
import {
  ZodArray,
  ZodDefault,
  ZodObject,
  ZodOptional,
  ZodPrefault,
  ZodRecord,
  ZodString,
  literal,
  looseObject,
  object,
  string,
  toDotPath,
  unknown
} from "./vibe-shared-config-phases.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/config/config.ts
import { join as join2 } from "node:path";

// src/config/keys.ts
var useTheSandbox = 'Set security.sandbox = "required" to isolate the agents.';
var useTheAgentsSettings = "Set this in the agent's own settings, and remove it here.";
var replacements = /* @__PURE__ */ new Map([
  ["providers", "Agents are CLIs with keys of their own: set default_agent, or add a [fleet.<name>]."],
  ["default_provider", 'Set default_agent instead, such as "claude" or "codex".'],
  ["default_model", "Set model under [phases.<phase>] instead."],
  ["roles", "Give each role a file in .vibe/agents/."],
  ["workspace.container", useTheSandbox],
  ["integrations.gitlab", "Vibe works with GitHub only: use [integrations.github]."],
  ["security.blocked_commands", useTheAgentsSettings],
  ["security.allowed_commands", useTheAgentsSettings],
  ["security.allow_network", useTheAgentsSettings],
  ["security.extra_read_paths", useTheAgentsSettings],
  ["security.web_allowed_domains", useTheAgentsSettings],
  ["security.search_url", useTheAgentsSettings],
  ["security.command_timeout_secs", "Set pipeline.verify_timeout_secs instead."]
]);
function strayKeys(value, wrapped, path = []) {
  const schema = unwrap(wrapped);
  if (schema instanceof ZodArray && Array.isArray(value)) {
    return value.flatMap((item) => strayKeys(item, schema.element, path));
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const innerPath = [...path, key];
    if (schema instanceof ZodRecord) return strayKeys(inner, schema.valueType, innerPath);
    if (!(schema instanceof ZodObject)) return [];
    if (Object.hasOwn(schema.shape, key)) return strayKeys(inner, schema.shape[key], innerPath);
    return [{ path: innerPath, value: inner, message: explain(path, key, Object.keys(schema.shape)) }];
  });
}
function unwrap(schema) {
  const isWrapper = schema instanceof ZodOptional || schema instanceof ZodDefault || schema instanceof ZodPrefault;
  return isWrapper ? unwrap(schema.unwrap()) : schema;
}
function explain(table, key, siblings) {
  const name = toDotPath([...table, key]);
  const replacement = replacements.get(name);
  if (replacement) return `${name} has no effect in Vibe Dispatch. ${replacement}`;
  const home = tableHolding(key);
  if (home) return `unknown key ${name}. It belongs ${home}.`;
  const nearest = nearestName(key, siblings);
  if (nearest) return `unknown key ${name}. Did you mean ${nearest}?`;
  return `unknown key ${name}. The keys here are ${siblings.join(", ")}.`;
}
function tableHolding(key) {
  for (const [name, wrapped] of Object.entries(configSchema.shape)) {
    const schema = unwrap(wrapped);
    if (schema instanceof ZodObject && Object.hasOwn(schema.shape, key)) return `under [${name}]`;
    if (schema instanceof ZodString && name === key) return "at the top, before any [table]";
  }
  return void 0;
}

// src/config/roles.ts
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
var builtInRoles = [
  ...["complexity_assessor", "spec_gatherer", "spec_researcher", "spec_writer", "spec_critic", "planner"],
  ...["coder", "coder_recovery", "qa_reviewer", "qa_fixer", "merge_resolver", "commit_message", "answerer"]
];
var phaseNames = Object.keys(configSchema.shape.phases.unwrap().shape);
var replacements2 = {
  tools: "An agent's CLI brings its own tools, and a plugin adds more.",
  max_steps: "Set pipeline.max_duration_secs in config.toml instead.",
  max_tokens: "Set pipeline.max_tokens in config.toml instead.",
  structured_output: "Each role's answer has a fixed shape, so remove it."
};
var roleFile = workerChoice.extend({
  role: string().regex(/^[a-z][\w-]{0,63}$/i, "must be a letter, then up to 63 letters, digits, - or _"),
  description: string().optional(),
  system_prompt: text.optional(),
  system_prompt_file: text.optional(),
  append_system_prompt: text.optional(),
  append_system_prompt_file: text.optional(),
  tools: unknown().optional(),
  max_steps: unknown().optional(),
  max_tokens: unknown().optional(),
  structured_output: unknown().optional()
});
function readPrompt(key, settings, origin, projectRoot) {
  const relative = settings[`${key}_file`];
  if (!relative) return settings[key];
  if (settings[key]) throw new UserError(`${origin} has both ${key} and ${key}_file.`, "Remove one of them.");
  const refusal = (reason) => new UserError(
    `${origin}: ${key}_file ${JSON.stringify(relative)} ${reason}.`,
    "Give the path of a prompt in the project, relative to this file."
  );
  const path = resolve(dirname(origin), relative);
  if (!existsSync(path)) throw refusal("does not exist");
  const real = realpathSync(path);
  const root = realpathSync(projectRoot);
  if (!real.startsWith(root + sep) || real.startsWith(join(root, ".git") + sep)) {
    throw refusal("is outside the project");
  }
  const prompt = readStrictText(real);
  if (!prompt?.trim()) throw refusal("is empty");
  return prompt;
}
function readRoleFile(path, projectRoot, warn) {
  const { settings, unknown: unknown2 } = readSettingsFile(path, roleFile);
  if (unknown2.length > 0) throw new UserError(unknown2.join("\n"));
  const { role, agent, model, thinking, description } = settings;
  if (phaseNames.includes(role.toLowerCase())) {
    throw new UserError(
      `${path}: the role "${role}" is named like a phase.`,
      `Choose another name, or set [phases.${role.toLowerCase()}] in config.toml.`
    );
  }
  for (const [key, advice] of Object.entries(replacements2)) {
    if (key in settings) warn(`${path}: ${key} has no effect in Vibe Dispatch. ${advice}`);
  }
  const prompt = readPrompt("system_prompt", settings, path, projectRoot);
  const appendedPrompt = readPrompt("append_system_prompt", settings, path, projectRoot);
  const given = Object.entries({ prompt, appendedPrompt, agent, model, thinking, description });
  return [role, Object.fromEntries(given.filter(([, value]) => value !== void 0))];
}
function loadRoles(projectRoot, warn) {
  const folder = join(projectRoot, ".vibe", "agents");
  const roles = /* @__PURE__ */ new Map();
  for (const name of namesIn(folder).filter((file) => file.endsWith(".toml"))) {
    const path = join(folder, name);
    const [role, layer] = readRoleFile(path, projectRoot, warn);
    const settings = { ...roles.get(role), ...layer };
    if (settings.model === "phase") delete settings.model;
    if (!settings.prompt && !builtInRoles.includes(role)) {
      const nearest = nearestName(role, builtInRoles);
      throw new UserError(
        `${path}: "${role}" is a new role, and has no prompt.${nearest ? ` Did you mean "${nearest}"?` : ""}`,
        `Set system_prompt or system_prompt_file, or name one of ${builtInRoles.join(", ")}.`
      );
    }
    roles.set(role, settings);
  }
  return Object.fromEntries(roles);
}

// src/config/config.ts
var defaultConfig = { ...configSchema.parse({}), roles: {}, plugins: [] };
function loadConfig(projectRoot, env) {
  const path = join2(projectRoot, ".vibe", "config.toml");
  const { file, warnings } = parseFile(readStrictText(path) ?? "", path);
  const warn = (message) => void warnings.push(message);
  const roles = loadRoles(projectRoot, warn);
  const declared = file.plugins.map((entry) => ({ ...entry, origin: path }));
  return { config: { ...file, roles, plugins: loadPlugins(projectRoot, declared, env, warn) }, warnings };
}
function parseConfig(text2, fileName) {
  const { file, warnings } = parseFile(text2, fileName);
  return { config: { ...file, roles: {}, plugins: [] }, warnings };
}
function parseFile(text2, fileName) {
  let table = parseToml(text2, fileName);
  const problems = [];
  const warnings = [];
  for (const { path, value, message } of strayKeys(table, configSchema)) {
    (path[0] === "security" || value === "allowlist" ? problems : warnings).push(message);
  }
  const inContainer = asksForContainer.safeParse(table).data;
  if (inContainer) {
    warnings.push(`pipeline.workspace = "container" is read as "git_worktree". ${useTheSandbox}`);
    table = { ...inContainer, pipeline: { ...inContainer.pipeline, workspace: "git_worktree" } };
  }
  const parsed = configSchema.safeParse(table, { error: expectation });
  for (const issue of parsed.error?.issues ?? []) {
    problems.push(`${toDotPath(issue.path)} ${issue.message}.`);
  }
  const located = (message) => `${fileName}: ${message}`;
  if (!parsed.success || problems.length > 0) {
    throw new UserError([...problems, ...warnings].map(located).join("\n"));
  }
  const { allow_hosts, local_ports } = parsed.data.security;
  if (allow_hosts.length + local_ports.length > 0 && !choosesNetwork.safeParse(table).success) {
    warnings.push(
      'security.allow_hosts and local_ports limit nothing while the network is open. Add network = "allowlist" under [security].'
    );
  }
  return { file: parsed.data, warnings: warnings.map(located) };
}
var choosesNetwork = object({ security: object({ network: string() }) });
var asksForContainer = looseObject({ pipeline: looseObject({ workspace: literal("container") }) });

export {
  defaultConfig,
  loadConfig,
  parseConfig
};
