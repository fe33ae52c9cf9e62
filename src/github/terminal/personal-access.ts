import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import type { RepositoryName } from "../../git/origin.ts";
import type { Host } from "../../run/host/host.ts";
import { connect, type GitHub, httpStatusOf } from "../api/client.ts";

type AccessSettings = Pick<Host, "config" | "env">;

interface Server {
  serverUrl: string;
  apiUrl: string;
}

export const apiUrlAdvice =
  "Set api_url under [integrations.github] in .vibe/config.toml, or GITHUB_API_URL.";

/** The GitHub that the settings name, else the one that hosts the remote, else github.com. */
export function serverOf({ config, env }: AccessSettings, remoteUrl: string | undefined): Server {
  const apiUrl = (config.integrations.github.api_url || env.GITHUB_API_URL)?.replace(/\/+$/, "");
  if (apiUrl) {
    if (!/^https?:\/\//.test(apiUrl) || !URL.canParse(apiUrl))
      throw new UserError(`${apiUrl} is not the URL of an API.`, apiUrlAdvice);
    const { origin, pathname } = new URL(apiUrl);
    return { apiUrl, serverUrl: pathname === "/" ? origin.replace("//api.", "//") : origin };
  }
  const serverUrl = originOf(remoteUrl ?? "") ?? "https://github.com";
  const { hostname } = new URL(serverUrl);
  // Any other host is taken for GitHub Enterprise Server, and gets the token.
  if (/(^|\.)(gitlab|bitbucket|codeberg)\./.test(hostname))
    throw new UserError(`The remote is on ${hostname}, and Vibe works with GitHub only.`, apiUrlAdvice);
  const hasApiHost = hostname === "github.com" || hostname.endsWith(".ghe.com");
  return { serverUrl, apiUrl: hasApiHost ? `https://api.${hostname}` : `${serverUrl}/api/v3` };
}

/** The web address of the host in an HTTP, SSH or scp-style URL. */
export function originOf(url: string): string | undefined {
  const [, scheme, authority] = /^(https?):\/\/(?:[^/]*@)?([^/]+)/i.exec(url) ?? [];
  const sshHost = /^(?:(?:ssh|git):\/\/(?:[^/]*@)?([\w.-]+)|(?:[^/:@]+@)?([\w.-]+):(?!\/\/))/.exec(url);
  const host = authority ?? sshHost?.[1] ?? sshHost?.[2];
  const address = `${scheme ?? "https"}://${host?.replace(/^(ssh|www)\.(?=github\.com$)/, "")}`;
  return host && URL.canParse(address) ? new URL(address).origin : undefined;
}

/** Does `work` with the user's own token, and turns what GitHub refuses into advice. */
export async function asUser<T>(
  { config, env }: AccessSettings,
  repository: Server & RepositoryName,
  work: (github: GitHub) => Promise<T>,
): Promise<T> {
  const names = tokenVariables(config);
  const name = names.find((candidate) => env[candidate]);
  const token = name && env[name];
  if (!token) {
    throw new UserError(
      `There is no GitHub token in ${names.join(" or ")}.`,
      `With GitHub's CLI: export ${names[0]}=$(gh auth token)`,
    );
  }
  try {
    // The login only serves to recognise Vibe's own comments, and a terminal posts none.
    return await work(connect({ ...repository, token: async () => token, login: "" }));
  } catch (error) {
    const status = httpStatusOf(error);
    if (status === undefined || !(error instanceof Error)) throw error;
    const { owner, repo, apiUrl } = repository;
    const tokenFix = `The token in ${name} must be valid, and allowed to read the issues and write the pull requests of ${owner}/${repo}.`;
    throw new UserError(
      `A request to ${apiUrl} failed (${status}): ${error.message}`,
      [401, 403, 404].includes(status) ? tokenFix : undefined,
    );
  }
}

/** In the order in which they are tried. */
export function tokenVariables({ integrations: { github } }: Config): string[] {
  return github.token_env ? [github.token_env] : ["GITHUB_TOKEN", "GH_TOKEN"];
}
