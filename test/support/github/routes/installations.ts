import { paginate } from "./listing.ts";

export const installationRoutes = {
  "GET /app/installations": {
    jwt: true,
    answer: ({ site, url }) => paginate(site.accounts.installations, url),
  },
  "GET /installation/repositories": {
    answer({ site, grant, url }) {
      const covered = site.repositories.filter(grant.covers).map(({ shape }) => shape);
      const { headers, body } = paginate(covered, url);
      return { headers, body: { total_count: covered.length, repositories: body } };
    },
  },
};
