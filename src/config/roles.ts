import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import * as z from "zod";
import { UserError } from "../errors.ts";
import { readStrictText } from "../files/files.ts";
import { namesIn } from "../files/folder-names.ts";
import { nearestName } from "../text/nearest-name.ts";
import { readSettingsFile } from "./problems.ts";
import { configSchema, text, workerChoice } from "./schema.ts";

/** What `.vibe/agents/*.toml` says of one role. */
export interface RoleSettings extends z.output<typeof workerChoice> {
  prompt?: string;
  /** Follows `prompt`, or the built-in instructions. */
  appendedPrompt?: string;
  description?: string;
}

const builtInRoles = [
  ...["complexity_assessor", "spec_gatherer", "spec_researcher", "spec_writer", "spec_critic", "planner"],
  ...["coder", "coder_recovery", "qa_reviewer", "qa_fixer", "merge_resolver", "commit_message", "answerer"],
];
const phaseNames = Object.keys(configSchema.shape.phases.unwrap().shape);

/** Keys that need a built-in model client, with what does their job here. */
const replacements = {
  tools: "An agent's CLI brings its own tools, and a plugin adds more.",
  max_steps: "Set pipeline.max_duration_secs in config.toml instead.",
  max_tokens: "Set pipeline.max_tokens in config.toml instead.",
  structured_output: "Each role's answer has a fixed shape, so remove it.",
};

const roleFile = workerChoice.extend({
  role: z.string().regex(/^[a-z][\w-]{0,63}$/i, "must be a letter, then up to 63 letters, digits, - or _"),
  description: z.string().optional(),
  system_prompt: text.optional(),
  system_prompt_file: text.optional(),
  append_system_prompt: text.optional(),
  append_system_prompt_file: text.optional(),
  tools: z.unknown().optional(),
  max_steps: z.unknown().optional(),
  max_tokens: z.unknown().optional(),
  structured_output: z.unknown().optional(),
});

/** The text under `key`, or in the file that its `_file` twin names. */
function readPrompt(
  key: "system_prompt" | "append_system_prompt",
  settings: z.output<typeof roleFile>,
  origin: string,
  projectRoot: string,
): string | undefined {
  const relative = settings[`${key}_file`];
  if (!relative) return settings[key];
  if (settings[key]) throw new UserError(`${origin} has both ${key} and ${key}_file.`, "Remove one of them.");
  const refusal = (reason: string): UserError =>
    new UserError(
      `${origin}: ${key}_file ${JSON.stringify(relative)} ${reason}.`,
      "Give the path of a prompt in the project, relative to this file.",
    );
  const path = resolve(dirname(origin), relative);
  if (!existsSync(path)) throw refusal("does not exist");
  // The text goes to a model, so neither `..` nor a link may reach this host's other files.
  const real = realpathSync(path);
  const root = realpathSync(projectRoot);
  if (!real.startsWith(root + sep) || real.startsWith(join(root, ".git") + sep)) {
    throw refusal("is outside the project");
  }
  const prompt = readStrictText(real);
  if (!prompt?.trim()) throw refusal("is empty");
  return prompt;
}

function readRoleFile(
  path: string,
  projectRoot: string,
  warn: (message: string) => void,
): [string, RoleSettings] {
  const { settings, unknown } = readSettingsFile(path, roleFile);
  if (unknown.length > 0) throw new UserError(unknown.join("\n"));
  const { role, agent, model, thinking, description } = settings;
  if (phaseNames.includes(role.toLowerCase())) {
    throw new UserError(
      `${path}: the role "${role}" is named like a phase.`,
      `Choose another name, or set [phases.${role.toLowerCase()}] in config.toml.`,
    );
  }
  for (const [key, advice] of Object.entries(replacements)) {
    if (key in settings) warn(`${path}: ${key} has no effect in Vibe Dispatch. ${advice}`);
  }
  const prompt = readPrompt("system_prompt", settings, path, projectRoot);
  const appendedPrompt = readPrompt("append_system_prompt", settings, path, projectRoot);
  const given = Object.entries({ prompt, appendedPrompt, agent, model, thinking, description });
  return [role, Object.fromEntries(given.filter(([, value]) => value !== undefined))];
}

/** A later file overrides only the keys that it sets. */
export function loadRoles(
  projectRoot: string,
  warn: (message: string) => void,
): Record<string, RoleSettings> {
  const folder = join(projectRoot, ".vibe", "agents");
  const roles = new Map<string, RoleSettings>();
  for (const name of namesIn(folder).filter((file) => file.endsWith(".toml"))) {
    const path = join(folder, name);
    const [role, layer] = readRoleFile(path, projectRoot, warn);
    const settings = { ...roles.get(role), ...layer };
    if (settings.model === "phase") delete settings.model;
    if (!settings.prompt && !builtInRoles.includes(role)) {
      const nearest = nearestName(role, builtInRoles);
      throw new UserError(
        `${path}: "${role}" is a new role, and has no prompt.${nearest ? ` Did you mean "${nearest}"?` : ""}`,
        `Set system_prompt or system_prompt_file, or name one of ${builtInRoles.join(", ")}.`,
      );
    }
    roles.set(role, settings);
  }
  return Object.fromEntries(roles);
}
