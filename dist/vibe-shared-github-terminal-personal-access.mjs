import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  connect,
  httpStatusOf
} from "./vibe-shared-github-api-client.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/github/terminal/personal-access.ts
var apiUrlAdvice = "Set api_url under [integrations.github] in .vibe/config.toml, or GITHUB_API_URL.";
function serverOf({ config, env }, remoteUrl) {
  const apiUrl = (config.integrations.github.api_url || env.GITHUB_API_URL)?.replace(/\/+$/, "");
  if (apiUrl) {
    if (!/^https?:\/\//.test(apiUrl) || !URL.canParse(apiUrl))
      throw new UserError(`${apiUrl} is not the URL of an API.`, apiUrlAdvice);
    const { origin, pathname } = new URL(apiUrl);
    return { apiUrl, serverUrl: pathname === "/" ? origin.replace("//api.", "//") : origin };
  }
  const serverUrl = originOf(remoteUrl ?? "") ?? "https://github.com";
  const { hostname } = new URL(serverUrl);
  if (/(^|\.)(gitlab|bitbucket|codeberg)\./.test(hostname))
    throw new UserError(`The remote is on ${hostname}, and Vibe works with GitHub only.`, apiUrlAdvice);
  const hasApiHost = hostname === "github.com" || hostname.endsWith(".ghe.com");
  return { serverUrl, apiUrl: hasApiHost ? `https://api.${hostname}` : `${serverUrl}/api/v3` };
}
function originOf(url) {
  const [, scheme, authority] = /^(https?):\/\/(?:[^/]*@)?([^/]+)/i.exec(url) ?? [];
  const sshHost = /^(?:(?:ssh|git):\/\/(?:[^/]*@)?([\w.-]+)|(?:[^/:@]+@)?([\w.-]+):(?!\/\/))/.exec(url);
  const host = authority ?? sshHost?.[1] ?? sshHost?.[2];
  const address = `${scheme ?? "https"}://${host?.replace(/^(ssh|www)\.(?=github\.com$)/, "")}`;
  return host && URL.canParse(address) ? new URL(address).origin : void 0;
}
async function asUser({ config, env }, repository, work) {
  const names = tokenVariables(config);
  const name = names.find((candidate) => env[candidate]);
  const token = name && env[name];
  if (!token) {
    throw new UserError(
      `There is no GitHub token in ${names.join(" or ")}.`,
      `With GitHub's CLI: export ${names[0]}=$(gh auth token)`
    );
  }
  try {
    return await work(connect({ ...repository, token: async () => token, login: "" }));
  } catch (error) {
    const status = httpStatusOf(error);
    if (status === void 0 || !(error instanceof Error)) throw error;
    const { owner, repo, apiUrl } = repository;
    const tokenFix = `The token in ${name} must be valid, and allowed to read the issues and write the pull requests of ${owner}/${repo}.`;
    throw new UserError(
      `A request to ${apiUrl} failed (${status}): ${error.message}`,
      [401, 403, 404].includes(status) ? tokenFix : void 0
    );
  }
}
function tokenVariables({ integrations: { github } }) {
  return github.token_env ? [github.token_env] : ["GITHUB_TOKEN", "GH_TOKEN"];
}

export {
  apiUrlAdvice,
  serverOf,
  originOf,
  asUser,
  tokenVariables
};
