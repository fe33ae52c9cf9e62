import { join } from "node:path";
import * as z from "zod";
import { UserError } from "../errors.ts";
import { strayKeys, useTheSandbox } from "./config-keys.ts";
import { configSchema } from "./config-schema.ts";
import { readText } from "./files.ts";
import { parseToml } from "./toml.ts";

/** `.vibe/config.toml`, with every default filled in. */
export type Config = z.output<typeof configSchema>;

export interface LoadedConfig {
  config: Config;
  warnings: string[];
}

export const defaultConfig: Config = configSchema.parse({});

export function loadConfig(projectRoot: string): LoadedConfig {
  const path = join(projectRoot, ".vibe", "config.toml");
  return parseConfig(readText(path) ?? "", path);
}

export function parseConfig(text: string, fileName: string): LoadedConfig {
  let table = parseToml(text, fileName);
  const problems: string[] = [];
  const warnings: string[] = [];

  // Whoever writes a security setting relies on it, so ignoring one is not safe.
  for (const { path, message } of strayKeys(table, configSchema)) {
    (path[0] === "security" ? problems : warnings).push(message);
  }
  const inContainer = asksForContainer.safeParse(table).data;
  if (inContainer) {
    warnings.push(`pipeline.workspace = "container" is read as "git_worktree". ${useTheSandbox}`);
    table = { ...inContainer, pipeline: { ...inContainer.pipeline, workspace: "git_worktree" } };
  }

  const parsed = configSchema.safeParse(table, { error: expectation });
  for (const issue of parsed.error?.issues ?? []) {
    problems.push(`${z.core.toDotPath(issue.path)} ${issue.message}.`);
  }
  const located = (message: string): string => `${fileName}: ${message}`;
  // A misspelt key is often why another is missing, so the warnings come along.
  if (!parsed.success || problems.length > 0) {
    throw new UserError([...problems, ...warnings].map(located).join("\n"));
  }
  return { config: parsed.data, warnings: warnings.map(located) };
}

const asksForContainer = z.looseObject({ pipeline: z.looseObject({ workspace: z.literal("container") }) });

const tomlTypes: Record<string, string> = {
  string: "a string in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: 'a list, such as ["a", "b"]',
  object: "a table",
  record: "a table",
};

/** What a key has to hold, in TOML's words. */
function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  const found = issue.input === undefined ? "but is missing" : `not ${JSON.stringify(issue.input)}`;
  switch (issue.code) {
    case "invalid_type":
      return `must be ${tomlTypes[issue.expected] ?? issue.expected}, ${found}`;
    case "invalid_value":
      return `must be one of ${issue.values.map((value) => JSON.stringify(value)).join(", ")}, ${found}`;
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}, ${found}`;
    case "too_big":
      return `must be at most ${issue.maximum}, ${found}`;
    default:
      return undefined;
  }
}
