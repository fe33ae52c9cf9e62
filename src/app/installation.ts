import type { Probot } from "probot";
import { connect, type GitHub } from "../github/client.ts";

/** A repository that the App is installed on. */
export interface Installed {
  installation: number;
  repositoryId: number;
  owner: string;
  repo: string;
  serverUrl: string;
}

/** An issue that may have requests waiting. */
export interface Target extends Installed {
  issue: number;
}

const renewalMarginMs = 5 * 60_000;
const identities = new WeakMap<Probot, { login: string; owner: string | undefined }>();

/** The App's bot, and the account that owns the App. An enterprise that owns one has no login. */
export async function identityOfApp(probot: Probot): Promise<{ login: string; owner: string | undefined }> {
  const known = identities.get(probot);
  if (known) return known;
  const { data } = await (await probot.auth()).rest.apps.getAuthenticated();
  const owner = data?.owner && "login" in data.owner ? data.owner.login : undefined;
  const identity = { login: `${data?.slug}[bot]`, owner };
  identities.set(probot, identity);
  return identity;
}

/** A client whose tokens reach this one repository. `onToken` hears of each, so that it can be redacted. */
export async function connectAsApp(
  probot: Probot,
  target: Installed,
  onToken: (token: string) => void = () => {},
): Promise<GitHub> {
  const app = await probot.auth();
  const { login } = await identityOfApp(probot);
  let current: { token: string; expires_at: string } | undefined;
  const token = async (): Promise<string> => {
    if (current && Date.parse(current.expires_at) - Date.now() > renewalMarginMs) return current.token;
    // Not `app.auth()`, which under Probot asks api.github.com even where GHE_HOST names another server.
    const { data } = await app.rest.apps.createInstallationAccessToken({
      installation_id: target.installation,
      repository_ids: [target.repositoryId],
    });
    onToken(data.token);
    current = data;
    return data.token;
  };
  return connect({ ...target, apiUrl: app.request.endpoint.DEFAULTS.baseUrl, login, token });
}
