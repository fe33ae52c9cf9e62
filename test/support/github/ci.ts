import { createCheckRun } from "./checks.ts";
import { found } from "./refusal.ts";
import { endWorkflowRun, startWorkflowRun } from "./workflow-runs.ts";

export const LOG_PATH = "/job-logs/";

/** As on GitHub, a job has the id of its check run, and each line of its log opens with the time. */
export function reportCheck(repo, actions, { sha, name, conclusion, log = "" }) {
  const deliveries = [];
  const watched = { ...repo, emit: (...event) => deliveries.push(repo.emit(...event)) };
  const job = createCheckRun(watched, actions, { head_sha: sha, name, conclusion });
  const stamp = new Date().toISOString().replace("Z", "0000Z");
  repo.jobLogs.set(job.id, log.replace(/^(?=.)/gm, `${stamp} `));
  const run = startWorkflowRun(repo, actions, job.pull_requests.length > 0 ? "pull_request" : "push", {
    name: "CI",
    path: ".github/workflows/ci.yml",
    head_sha: sha,
    head_branch: job.check_suite.head_branch,
    head_repository: repo.shape,
    pull_requests: job.pull_requests,
  });
  return { checkRun: deliveries.at(-1), workflowRun: endWorkflowRun(repo, run, conclusion) };
}

export function logAddress(site, repo, id: number) {
  found(repo.jobLogs.has(id));
  return `${site.url}${LOG_PATH}${id}`;
}

/** The address is the credential, so this asks for no token. */
export function answerLog(site, { path }) {
  const id = Number(path.slice(LOG_PATH.length));
  const { jobLogs } = found(site.repositories.find(({ jobLogs }) => jobLogs.has(id)));
  return { headers: { "content-type": "text/plain" }, body: jobLogs.get(id) };
}
