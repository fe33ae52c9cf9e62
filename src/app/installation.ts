import type { Probot } from "probot";
import { connect, type GitHub, noBlindRetry, untilDone } from "../github/api/client.ts";
import { type Minted, renewingToken } from "../github/api/renewing-token.ts";

/** A repository that the App is installed on. */
export interface Installed {
  installation: number;
  repositoryId: number;
  owner: string;
  repo: string;
  serverUrl: string;
}

export function installedOn(
  installation: number,
  { id, name, owner, html_url }: { id: number; name: string; owner: { login: string }; html_url: string },
): Installed {
  return {
    installation,
    repositoryId: id,
    owner: owner.login,
    repo: name,
    serverUrl: new URL(html_url).origin,
  };
}

/** An issue, or a pull request, that may have requests waiting. */
export interface Target extends Installed {
  issue: number;
  /** The caller has already seen that it needs a job. */
  isPullRequest?: boolean;
}

interface AppIdentity {
  login: string;
  owner: string | undefined;
}

const identities = new WeakMap<Probot, Promise<AppIdentity>>();

/** The App's bot, and the account that owns the App. An enterprise that owns one has no login. */
export function identityOfApp(probot: Probot): Promise<AppIdentity> {
  const known = identities.get(probot);
  if (known) return known;
  const identity = untilDone(async () => {
    const { data } = await (await probot.auth()).rest.apps.getAuthenticated({ ...noBlindRetry });
    const owner = data?.owner && "login" in data.owner ? data.owner.login : undefined;
    return { login: `${data?.slug}[bot]`, owner };
  });
  identities.set(probot, identity);
  identity.catch(() => identities.delete(probot));
  return identity;
}

/** A token for one repository. Without `permissions` it has all of the installation's. */
export async function mintToken(
  probot: Probot,
  { installation, repositoryId }: Pick<Installed, "installation" | "repositoryId">,
  permissions?: Record<string, "read" | "write">,
): Promise<Minted> {
  const app = await probot.auth();
  // Not `app.auth()`, which under Probot asks api.github.com even where GHE_HOST names another server.
  const { data } = await untilDone(() =>
    app.rest.apps.createInstallationAccessToken({
      installation_id: installation,
      repository_ids: [repositoryId],
      permissions,
      ...noBlindRetry,
    }),
  );
  return { token: data.token, expires_at: data.expires_at };
}

/** A client whose tokens reach this one repository. `onToken` is called with each, so that it can be redacted. */
export async function connectAsApp(
  probot: Probot,
  target: Installed,
  onToken: (token: string) => void = () => {},
): Promise<GitHub> {
  const app = await probot.auth();
  const { login } = await identityOfApp(probot);
  const token = renewingToken(async () => {
    const minted = await mintToken(probot, target);
    onToken(minted.token);
    return minted;
  });
  return connect({ ...target, apiUrl: app.request.endpoint.DEFAULTS.baseUrl, login, token });
}
