import type { Probot } from "probot";
import { connect, untilDone } from "../github/api/client.ts";
import { type Minted, renewingToken } from "../github/api/renewing-token.ts";
import { type Installed, identityOfApp, installedOn } from "./installation.ts";

/** Those that are not suspended, and that can have repositories: an enterprise's has no login. */
export async function installations(probot: Probot): Promise<{ id: number; owner: string }[]> {
  const app = await probot.auth();
  const all = await untilDone(() => app.paginate(app.rest.apps.listInstallations, { per_page: 100 }));
  return all.flatMap(({ id, account, suspended_at }) =>
    account?.login && !suspended_at ? [{ id, owner: account.login }] : [],
  );
}

/** Those in which an issue can ask for work. */
export async function repositoriesOf(probot: Probot, installation: number): Promise<Installed[]> {
  const app = await probot.auth();
  // The App's only token for more than one repository, so it may do no more than list them.
  const scope = { installation_id: installation, permissions: { metadata: "read" } } as const;
  const mint = async (): Promise<Minted> =>
    (await untilDone(() => app.rest.apps.createInstallationAccessToken(scope))).data;
  const { api } = connect({
    owner: "",
    repo: "",
    serverUrl: "",
    apiUrl: app.request.endpoint.DEFAULTS.baseUrl,
    login: (await identityOfApp(probot)).login,
    token: renewingToken(mint),
  });
  const all = await api.paginate(api.apps.listReposAccessibleToInstallation, { per_page: 100 });
  return all
    .filter(({ archived, has_issues }) => !archived && has_issues !== false)
    .map((repository) => installedOn(installation, repository));
}
