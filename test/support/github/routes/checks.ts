import { asCheckRun, checkRunsOn, createCheckRun, unknownCommit, updateCheckRun } from "../checks.ts";
import { found } from "../refusal.ts";
import { paginate } from "./listing.ts";

const onRun = (answer) => ({
  needs: "checks",
  answer: (call) =>
    answer(found(call.repo.checkRuns.find(({ id }) => id === call.params.check_run_id)), call),
});

function listForRef({ repo, params, query, url }) {
  const sha = repo.bare.resolve(params.ref);
  if (!sha) throw unknownCommit(params.ref);
  const runs = checkRunsOn(repo, sha, query.filter)
    .filter(({ name }) => !query.check_name || name === query.check_name)
    .filter(({ status }) => !query.status || status === query.status)
    .filter(({ app }) => !query.app_id || app.id === Number(query.app_id))
    .map(asCheckRun)
    .reverse();
  const { headers, body } = paginate(runs, url);
  return { headers, body: { total_count: runs.length, check_runs: body } };
}

export const checkRoutes = {
  "POST /repos/{owner}/{repo}/check-runs": {
    needs: "checks",
    answer: ({ repo, grant, body }) => ({ status: 201, body: asCheckRun(createCheckRun(repo, grant, body)) }),
  },
  "GET /repos/{owner}/{repo}/check-runs/{check_run_id}": onRun((run) => ({ body: asCheckRun(run) })),
  "PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}": onRun((run, { repo, grant, body }) => ({
    body: asCheckRun(updateCheckRun(repo, grant, run, body)),
  })),
  "GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations": onRun((run, { url }) =>
    paginate(run.annotations, url),
  ),
  "GET /repos/{owner}/{repo}/commits/{ref}/check-runs": { needs: "checks", answer: listForRef },
};
