import { found } from "./refusal.ts";
import { identity, timestamp } from "./stamps.ts";

export const findWorkflowRun = (repo, id) => found(repo.workflowRuns.find((run) => run.id === Number(id)));

function change(repo, actor, run, fields) {
  Object.assign(run, fields, { updated_at: timestamp() });
  return repo.emit("workflow_run", actor, { action: run.status, workflow_run: run });
}

const attempt = (run_attempt: number) => ({
  run_attempt,
  status: "in_progress",
  conclusion: null,
  run_started_at: timestamp(),
});

export function startWorkflowRun(repo, actor, event: string, fields = {}) {
  const { id, node_id } = identity("WFR");
  const { default_branch, url, html_url } = repo.shape;
  const run = {
    id,
    node_id,
    name: "vibe",
    display_title: "vibe",
    path: ".github/workflows/vibe.yml",
    event,
    run_number: repo.workflowRuns.length + 1,
    head_branch: default_branch,
    head_sha: repo.branches.get(default_branch),
    actor: actor.user,
    url: `${url}/actions/runs/${id}`,
    html_url: `${html_url}/actions/runs/${id}`,
    created_at: timestamp(),
    pull_requests: [],
    ...fields,
  };
  repo.workflowRuns.push(run);
  change(repo, actor, run, attempt(1));
  return run;
}

export const endWorkflowRun = (repo, run, conclusion: string) =>
  change(repo, { user: run.actor }, run, { status: "completed", conclusion });

export const rerunWorkflow = (repo, actor, run) => change(repo, actor, run, attempt(run.run_attempt + 1));

export function startJob(repo, run, { name, runner_name }) {
  const { id, node_id } = identity("CR");
  const { url, html_url } = repo.shape;
  const job = {
    id,
    node_id,
    name,
    run_id: run.id,
    run_attempt: run.run_attempt,
    run_url: run.url,
    workflow_name: run.name,
    head_branch: run.head_branch,
    head_sha: run.head_sha,
    url: `${url}/actions/jobs/${id}`,
    html_url: `${html_url}/actions/runs/${run.id}/job/${id}`,
    check_run_url: `${url}/check-runs/${id}`,
    status: "in_progress",
    conclusion: null,
    created_at: timestamp(),
    started_at: timestamp(),
    completed_at: null,
    labels: ["ubuntu-latest"],
    runner_id: id,
    runner_name,
    runner_group_id: 0,
    runner_group_name: "GitHub Actions",
  };
  repo.jobs.push(job);
  return job;
}

export const endJob = (job, conclusion: string) =>
  Object.assign(job, { status: "completed", conclusion, completed_at: timestamp() });
