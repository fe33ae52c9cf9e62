import { type Config, defaultConfig, parseConfig } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { type GitHub, ignoreStatus } from "./client.ts";

const path = ".vibe/config.toml";

/** The default branch's `[github]` table, for questions that are not worth a clone. A run reports a bad config. */
export async function readGitHubSettings(github: GitHub): Promise<Config["github"]> {
  const text = await readRemoteFile(github, path);
  try {
    return parseConfig(text ?? "", path).config.github;
  } catch (error) {
    // A mistake elsewhere in the file must not quietly turn the checks off. They then fail, and name it.
    const check_pull_requests = /^[^#\n]*\bcheck_pull_requests\s*=\s*true/m.test(text ?? "");
    if (error instanceof UserError) return { ...defaultConfig.github, check_pull_requests };
    throw error;
  }
}

/** A small file's text, by default from the default branch. Undefined if there is none. */
export async function readRemoteFile(
  { api, at }: GitHub,
  path: string,
  ref?: string,
): Promise<string | undefined> {
  const file = (await ignoreStatus([404], api.repos.getContent({ ...at, path, ref })))?.data;
  return file && "content" in file
    ? new TextDecoder().decode(Buffer.from(file.content, "base64"))
    : undefined;
}
