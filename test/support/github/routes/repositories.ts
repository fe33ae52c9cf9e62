import { logAddress } from "../ci.ts";
import { found, Refusal } from "../refusal.ts";
import { findWorkflowRun } from "../workflow-runs.ts";

const FOLDED_ROLES = { triage: "read", maintain: "write" };

function readFile({ repo, params: { path }, query, headers }) {
  const commit = found(repo.bare.resolve(query.ref ?? "HEAD"));
  const sha = found(repo.bare.attempt("rev-parse", "--verify", `${commit}:${path}`));
  const bytes = repo.bare.blob(sha);
  if (/\.raw\b/.test(headers.accept))
    return { headers: { "content-type": "application/vnd.github.raw; charset=utf-8" }, body: bytes };
  const content = bytes.toString("base64").replace(/.{1,60}/g, "$&\n");
  const name = path.split("/").at(-1);
  return { body: { type: "file", name, path, sha, size: bytes.length, encoding: "base64", content } };
}

function listSecrets(names: string[] = []) {
  const time = "2026-01-01T00:00:00Z";
  const secrets = names.map((name) => ({ name, created_at: time, updated_at: time }));
  return { body: { total_count: secrets.length, secrets } };
}

export const repositoryRoutes = {
  "GET /repos/{owner}/{repo}/git/ref/{ref}": {
    needs: "contents",
    answer({ repo, params }) {
      const ref = `refs/${params.ref}`;
      return { body: { ref, object: { type: "commit", sha: found(repo.bare.resolve(ref)) } } };
    },
  },
  "GET /repos/{owner}/{repo}/git/matching-refs/{ref}": {
    needs: "contents",
    answer({ repo, params }) {
      const lines = repo.bare.git("for-each-ref", "--format=%(refname) %(objectname)").split("\n");
      const refs = lines
        .map((line) => line.split(" "))
        .filter(([ref]) => ref.startsWith(`refs/${params.ref}`));
      return { body: refs.map(([ref, sha]) => ({ ref, object: { type: "commit", sha } })) };
    },
  },
  "DELETE /repos/{owner}/{repo}/git/refs/{ref}": {
    needs: "contents",
    answer({ repo, params }) {
      if (!repo.bare.resolve(`refs/${params.ref}`)) throw new Refusal(422, "Reference does not exist");
      repo.bare.git("update-ref", "-d", `refs/${params.ref}`);
      return { status: 204 };
    },
  },
  "POST /repos/{owner}/{repo}/git/commits": {
    needs: "contents",
    answer({ repo, grant, body: { tree, parents = [], message, author, committer } }) {
      if (repo.bare.attempt("cat-file", "-t", tree) !== "tree")
        throw new Refusal(422, "Tree SHA does not exist");
      // Only an App's commit is signed, and only one that names no author or committer.
      const verified = Boolean(grant.app) && !author && !committer;
      const name = author?.name ?? grant.user.login;
      const sha = repo.bare.commitTree({
        tree,
        parents,
        message,
        author: name,
        committer: verified ? "GitHub" : name,
      });
      if (verified) repo.signed.add(sha);
      const verification = { verified, reason: verified ? "valid" : "unsigned" };
      return { status: 201, body: { sha, message, tree: { sha: tree }, verification } };
    },
  },
  "GET /repos/{owner}/{repo}/git/commits/{commit_sha}": {
    needs: "contents",
    answer({ repo, params }) {
      const sha = found(repo.bare.resolve(params.commit_sha));
      const [name, email, time, message] = repo.bare
        .git("log", "-1", "--format=%cn%n%ce%n%cI%n%s", sha)
        .split("\n");
      const committer = { name, email, date: new Date(time).toISOString().replace(".000", "") };
      return { body: { sha, message, author: committer, committer } };
    },
  },
  "GET /repos/{owner}/{repo}/contents/{path}": { needs: "contents", answer: readFile },
  "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs": {
    needs: "actions",
    answer: ({ site, repo, params }) => ({
      status: 302,
      headers: { location: logAddress(site, repo, params.job_id) },
    }),
  },
  "GET /repos/{owner}/{repo}/labels/{name}": {
    needs: "issues",
    answer: ({ repo, params }) => ({ body: found(repo.labels.get(params.name.toLowerCase())) }),
  },
  "GET /repos/{owner}/{repo}/actions/permissions/workflow": {
    needs: "administration",
    answer: ({ repo }) => ({
      body: {
        default_workflow_permissions: "read",
        can_approve_pull_request_reviews: repo.settings.actionsMayOpenPulls,
      },
    }),
  },
  "GET /repos/{owner}/{repo}/actions/secrets": {
    needs: "secrets",
    answer: ({ repo }) => listSecrets(repo.settings.secrets),
  },
  "GET /repos/{owner}/{repo}/actions/organization-secrets": {
    needs: "secrets",
    answer: ({ repo }) => listSecrets(repo.settings.organizationSecrets),
  },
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
