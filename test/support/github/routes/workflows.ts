import { parse } from "yaml";
import { found, Refusal } from "../refusal.ts";
import { repositoryHandle } from "../repository.ts";
import { findWorkflowRun, startWorkflowRun } from "../workflow-runs.ts";
import { paginate } from "./listing.ts";

/** As on GitHub, a workflow exists only if the default branch has its file. */
function findWorkflow({ bare }, name: string) {
  const path = `.github/workflows/${name}`;
  found(bare.git("ls-tree", "HEAD", path));
  return { path, workflow: parse(bare.git("show", `HEAD:${path}`)) };
}

function dispatch({ site, repo, grant, params, body }) {
  const { path, workflow } = findWorkflow(repo, params.workflow_id);
  const { ref, inputs = {} } = body;
  const trigger = workflow?.on?.workflow_dispatch;
  if (trigger === undefined) throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
  if (!repo.branches.has(ref.replace("refs/heads/", ""))) throw new Refusal(422, `No ref found for: ${ref}`);
  const unknown = Object.keys(inputs).filter((name) => !(name in (trigger?.inputs ?? {})));
  if (unknown.length > 0) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unknown)}`);

  const name = workflow.name ?? path;
  const title = workflow["run-name"]?.replace(
    /\$\{\{ inputs\.(\w+) \}\}/g,
    (_, input) => inputs[input] ?? "",
  );
  const fields = { name, path, display_title: title ?? name };
  const { id } = startWorkflowRun(repo, grant, "workflow_dispatch", fields);
  const job = { repo: repositoryHandle(site, repo), run: { id, attempt: 1 }, inputs };
  for (const listener of site.dispatchListeners) listener(job);
  return { status: 204 };
}

function listRuns(call) {
  const { repo, params, query } = call;
  const { path } = findWorkflow(repo, params.workflow_id);
  const runs = repo.workflowRuns
    .filter((run) => run.path === path && (query.event ?? run.event) === run.event)
    .filter((run) => !query.status || [run.status, run.conclusion].includes(query.status))
    .filter(
      (run) => !query.created || Date.parse(run.created_at) >= Date.parse(query.created.replace(/^>=?/, "")),
    )
    .toReversed();
  const page = paginate(runs, call.url);
  return { ...page, body: { total_count: runs.length, workflow_runs: page.body } };
}

function listJobs({ repo, params, query, url }) {
  const run = findWorkflowRun(repo, params.run_id);
  const jobs = repo.jobs.filter(
    ({ run_id, run_attempt }) =>
      run_id === run.id && (query.filter === "all" || run_attempt === run.run_attempt),
  );
  const page = paginate(jobs, url);
  return { ...page, body: { total_count: jobs.length, jobs: page.body } };
}

export const workflowRoutes = {
  "GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs": { needs: "actions", answer: listJobs },
  "POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches": {
    needs: "actions",
    answer: dispatch,
  },
  "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs": { needs: "actions", answer: listRuns },
};
