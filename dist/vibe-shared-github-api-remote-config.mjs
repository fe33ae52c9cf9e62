import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  gitCredentials
} from "./vibe-shared-github-api-push-failure.mjs";
import {
  ignoreStatus,
  noBlindRetry,
  untilDone
} from "./vibe-shared-github-api-client.mjs";
import {
  defaultConfig,
  parseConfig
} from "./vibe-shared-config-config.mjs";
import {
  UserError
} from "./vibe-shared-cli-terminal.mjs";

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

// src/github/publish/check-runs.ts
import { createHash } from "node:crypto";
var annotationsPerRequest = 50;
function putChecks(github, commit, checks, detailsUrl) {
  const { api, at } = github;
  return untilDone(async () => {
    const existing = await api.paginate(api.checks.listForRef, { ...at, ref: commit, per_page: 100 });
    for (const { name, conclusion, annotations, actions, ...text } of checks) {
      const external_id = createHash("sha256").update(JSON.stringify([conclusion, text, annotations, actions])).digest("hex");
      const batchFrom = (start) => ({
        ...text,
        annotations: annotations.slice(start, start + annotationsPerRequest)
      });
      const wanted = {
        name,
        head_sha: commit,
        external_id,
        status: "completed",
        conclusion,
        details_url: detailsUrl,
        ...actions && { actions }
      };
      const run = existing.find((run2) => run2.name === name && run2.external_id === external_id) ?? (await api.checks.create({ ...at, ...noBlindRetry, ...wanted, output: batchFrom(0) })).data;
      for (let sent = run.output.annotations_count; sent < annotations.length; sent += annotationsPerRequest) {
        await api.checks.update({ ...at, ...noBlindRetry, check_run_id: run.id, output: batchFrom(sent) });
      }
    }
  });
}

// src/github/options.ts
var defaultBudget = { max_cost_usd: 25, max_tokens: 5e6 };
var unattended = { auto_merge: false, workspace: "git_worktree" };
async function hostOptionsFor(options) {
  const { github, adjust = (config) => config } = options;
  return {
    ...options,
    requiresSandbox: true,
    identity: await identityOf(github),
    credentials: () => gitCredentials(github),
    adjust: (config) => adjust({ ...config, pipeline: { ...defaultBudget, ...config.pipeline, ...unattended } })
  };
}
async function identityOf({ api, login, serverUrl }) {
  const user = await ignoreStatus([401, 403, 404], api.users.getByUsername({ username: login }));
  return {
    name: login,
    email: `${user ? `${user.data.id}+` : ""}${login}@users.noreply.${new URL(serverUrl).hostname}`
  };
}

export {
  readGitHubSettings,
  readRemoteFile,
  putChecks,
  hostOptionsFor,
  identityOf
};
