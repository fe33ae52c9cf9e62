import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ignoreStatus
} from "./vibe-shared-github-api-client.mjs";
import {
  defaultConfig,
  parseConfig
} from "./vibe-shared-config-config.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/github/api/remote-config.ts
var path = ".vibe/config.toml";
async function readGitHubSettings(github) {
  const text = await readRemoteFile(github, path);
  try {
    return parseConfig(text ?? "", path).config.github;
  } catch (error) {
    const check_pull_requests = /^[^#\n]*\bcheck_pull_requests\s*=\s*true/m.test(text ?? "");
    if (error instanceof UserError) return { ...defaultConfig.github, check_pull_requests };
    throw error;
  }
}
async function readRemoteFile({ api, at }, path2, ref) {
  const file = (await ignoreStatus([404], api.repos.getContent({ ...at, path: path2, ref })))?.data;
  return file && "content" in file ? new TextDecoder().decode(Buffer.from(file.content, "base64")) : void 0;
}

export {
  readGitHubSettings,
  readRemoteFile
};
