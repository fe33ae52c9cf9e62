import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Environment } from "../../process/command.ts";
import type { LoginFiles } from "./agent.ts";
import { bedrock } from "./clouds/bedrock.ts";
import { type Cloud, firstSet, isOn, readJsonFile } from "./clouds/cloud.ts";
import { foundry } from "./clouds/foundry.ts";
import { vertex } from "./clouds/vertex.ts";

export const KEYS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"];
export const API = { variable: "ANTHROPIC_BASE_URL", url: "https://api.anthropic.com" };
const LOGIN_HOSTS = ["https://platform.claude.com", "https://console.anthropic.com"];

/** By the variable that turns each on, in the order in which Claude Code looks. */
const CLOUDS = new Map([
  ["CLAUDE_CODE_USE_BEDROCK", bedrock],
  ["CLAUDE_CODE_USE_FOUNDRY", foundry],
  ["CLAUDE_CODE_USE_VERTEX", vertex],
]);

const settingsSchema = z.object({ env: z.record(z.string(), z.coerce.string()) });

function mentions(path: string, pattern: RegExp): boolean {
  return existsSync(path) && pattern.test(readFileSync(path, "utf8"));
}

export function loginFiles(env: Environment): LoginFiles {
  const home = env.CLAUDE_CONFIG_DIR || env.HOME;
  if (!home) return { tokens: [], settings: [] };
  const folder = env.CLAUDE_CONFIG_DIR || join(home, ".claude");
  const signs = new Map([
    [join(home, ".claude.json"), /"primaryApiKey"/],
    [join(folder, "settings.json"), new RegExp(`"(apiKeyHelper|${[...KEYS, ...CLOUDS.keys()].join("|")})"`)],
  ]);
  return {
    tokens: [join(folder, ".credentials.json")],
    settings: [...signs].filter(([path, sign]) => mentions(path, sign)).map(([path]) => path),
  };
}

export function isLoggedIn(env: Environment): boolean {
  const home = env.CLAUDE_CONFIG_DIR || env.HOME;
  if (!home) return false;
  const { tokens, settings } = loginFiles(env);
  // On macOS the login itself is in the keychain.
  return [...tokens, ...settings].some(existsSync) || mentions(join(home, ".claude.json"), /"oauthAccount"/);
}

/** Its own wizard sets up a cloud under `env` in the user's settings. The sandbox shows those only without a key. */
function withUserSettings(env: Environment): Environment {
  if (firstSet(env, KEYS)) return env;
  const path = loginFiles(env).settings.find((file) => file.endsWith("settings.json"));
  return { ...env, ...readJsonFile(path, settingsSchema)?.env };
}

export function cloudIn(env: Environment): Cloud | undefined {
  return [...CLOUDS].find(([variable]) => isOn(env[variable]))?.[1](env);
}

export function cloudOf(env: Environment): Cloud | undefined {
  return cloudIn(withUserSettings(env));
}

export function hostsOf(env: Environment): string[] {
  const endpoint = withUserSettings(env)[API.variable] || API.url;
  return cloudOf(env)?.hosts ?? [endpoint, ...(firstSet(env, KEYS) ? [] : LOGIN_HOSTS)];
}
