import { allows } from "../accounts.ts";
import { forbidden, found, Refusal } from "../refusal.ts";
import { timestamp } from "../stamps.ts";

function createToken({ site, params, body }) {
  const { accounts } = site;
  const installation = found(accounts.installations.find(({ id }) => id === params.installation_id));
  const { repositories: names = [], repository_ids: ids = [], permissions = installation.permissions } = body;
  if (!Object.entries(permissions).every(([name, level]) => allows(installation.permissions, name, level))) {
    throw new Refusal(422, "The permissions requested are not granted to this installation.");
  }

  const installed = site.repositories.filter((repo) => repo.installation === installation);
  const chosen = [
    ...names.map((name) => installed.find(({ shape }) => shape.name === name)),
    ...ids.map((id) => installed.find(({ shape }) => shape.id === id)),
  ];
  if (chosen.includes(undefined)) {
    const reason = "does not exist or is not accessible to the parent installation";
    throw new Refusal(422, `There is at least one repository that ${reason}.`);
  }

  const narrowed = chosen.length > 0;
  const covers = (repo) => (narrowed ? chosen.includes(repo) : repo.installation === installation);
  const grant = accounts.issueToken(accounts.vibe, permissions, covers);
  return {
    status: 201,
    body: {
      token: grant.token,
      expires_at: timestamp(grant.expiresAt),
      permissions: grant.permissions,
      repository_selection: narrowed ? "selected" : "all",
      repositories: narrowed ? chosen.map(({ shape }) => shape) : undefined,
    },
  };
}

export const appRoutes = {
  "GET /app": { jwt: true, answer: ({ grant }) => ({ body: grant.app }) },
  "GET /repos/{owner}/{repo}/installation": {
    jwt: true,
    answer: ({ repo }) => ({ body: repo.installation }),
  },
  "POST /app/installations/{installation_id}/access_tokens": { jwt: true, answer: createToken },
  "DELETE /installation/token": {
    answer({ site, grant }) {
      site.accounts.revoke(grant.token);
      return { status: 204 };
    },
  },
  "GET /user": {
    answer({ grant }) {
      if (grant.app) throw forbidden();
      return { body: grant.user };
    },
  },
  "GET /users/{username}": {
    answer: ({ site, params }) => ({ body: found(site.accounts.findUser(params.username)) }),
  },
};
