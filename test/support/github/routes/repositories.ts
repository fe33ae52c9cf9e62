import { Refusal } from "../refusal.ts";
import { findWorkflowRun } from "../workflow-runs.ts";

const FOLDED_ROLES = { triage: "read", maintain: "write" };

export const repositoryRoutes = {
  "GET /repos/{owner}/{repo}": { needs: "metadata", answer: ({ repo }) => ({ body: repo.shape }) },
  "GET /repos/{owner}/{repo}/collaborators/{username}/permission": {
    needs: "metadata",
    answer({ site, repo, params }) {
      const user = site.accounts.findUser(params.username);
      if (!user) throw new Refusal(404, `${params.username} is not a user`);
      const role = repo.collaborators[user.login];
      return { body: { permission: FOLDED_ROLES[role] ?? role ?? "none", role_name: role ?? "", user } };
    },
  },
  "GET /repos/{owner}/{repo}/actions/runs/{run_id}": {
    needs: "actions",
    answer: ({ repo, params }) => ({ body: findWorkflowRun(repo, params.run_id) }),
  },
};
