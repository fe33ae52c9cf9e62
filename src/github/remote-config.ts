import { UserError } from "../errors.ts";
import { type Config, defaultConfig, parseConfig } from "../store/config.ts";
import { type GitHub, unless } from "./client.ts";

const path = ".vibe/config.toml";

/** The default branch's `[github]` table, for questions that are not worth a clone. A run reports a bad config. */
export async function readGitHubSettings({ api, at }: GitHub): Promise<Config["github"]> {
  const file = (await unless([404], api.repos.getContent({ ...at, path })))?.data;
  if (!file || !("content" in file)) return defaultConfig.github;
  try {
    return parseConfig(new TextDecoder().decode(Buffer.from(file.content, "base64")), path).config.github;
  } catch (error) {
    if (error instanceof UserError) return defaultConfig.github;
    throw error;
  }
}
