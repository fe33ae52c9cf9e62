import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  gitCredentials
} from "./vibe-shared-github-api-push-failure.mjs";
import {
  ignoreStatus,
  noBlindRetry,
  untilDone
} from "./vibe-shared-github-api-client.mjs";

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
  putChecks,
  hostOptionsFor,
  identityOf
};
