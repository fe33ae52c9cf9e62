import { parseEnvelope } from "../../../src/task/events/events.ts";

const pullsOf = ({ repo, issue }) =>
  repo.pulls.filter(({ body }) => body?.includes(`<!-- vibe:issue ${issue} -->`));

export const isReady = ({ repo, issue }) =>
  repo.comments(issue).some(({ body }) => body.includes("Ready for review"));

/** All that is wrong with how an issue ended. */
export function findingsOn({ repo, issue }) {
  const found = [];
  const demand = (holds, problem) => holds || found.push(`${repo.name}#${issue}: ${problem}`);
  const pulls = pullsOf({ repo, issue });
  const comments = repo.comments(issue).map(({ body }) => body.slice(0, 200));
  demand(comments.length === 1 && isReady({ repo, issue }), `its comments are ${JSON.stringify(comments)}`);
  demand(pulls.length === 1, `${pulls.length} pull requests`);
  if (pulls.length === 0) return found;

  const [{ number, draft }] = pulls;
  demand(!draft, "its pull request is a draft");
  const commits = repo.git("rev-list", `HEAD..refs/pull/${number}/head`).split("\n");
  const checks = commits.flatMap((commit) => repo.checkRuns(commit, "all"));
  const distinct = new Set(checks.map((check) => `${check.head_sha} ${check.name} ${check.external_id}`));
  demand(distinct.size === checks.length, "a check is doubled");
  demand(
    checks.every(({ status }) => status === "completed"),
    "a check is in progress",
  );
  const verdicts = repo.checkRuns(commits[0]).map(({ conclusion }) => conclusion);
  demand(verdicts.join() === "success,success,success", `its checks are [${verdicts}]`);

  const ref = `refs/vibe/issues/${issue}`;
  const { task, due, lease } = JSON.parse(repo.git("show", `${ref}:state.json`));
  demand(!due && !lease, "it is still due or leased");
  const finished = new Set();
  for (const line of repo.git("show", `${ref}:.vibe/tasks/${task}/events.jsonl`).split("\n")) {
    const event = parseEnvelope(line)?.event;
    if (event?.type === "phase_started") demand(!finished.has(event.phase), `${event.phase} was redone`);
    if (event?.type === "phase_finished" && event.success) finished.add(event.phase);
  }
  demand(finished.has("qa"), "its events show no finished qa");
  return found;
}
