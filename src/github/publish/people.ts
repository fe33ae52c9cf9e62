import type { Host } from "../../run/host/host.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readBranchRecord, updateBranchRecord } from "../../task/records/branch-file.ts";
import type { GitHub } from "../api/client.ts";
import { explain, isRefusal } from "../api/errors.ts";

/** Labels a new pull request, and asks for reviews once it is ready. Each happens once, so people can undo it. */
export async function askPeople(
  task: TaskDirectory,
  { number, isReady }: { number: number; isReady: boolean },
  { github: { api, at }, host }: { github: GitHub; host: Pick<Host, "config" | "warn" | "redact"> },
): Promise<void> {
  const { pull_request_labels: labels, reviewers } = host.config.github;
  const { labelled, review_requested } = readBranchRecord(task);
  const orWarn = (what: string, request: Promise<unknown>): Promise<unknown> =>
    request.catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      host.warn(host.redact(`${what} ${explain(error)}`));
    });
  if (labels.length > 0 && labelled !== number) {
    await orWarn("The labels were not added.", api.issues.addLabels({ ...at, issue_number: number, labels }));
    updateBranchRecord(task, { labelled: number });
  }
  if (reviewers.length === 0 || !isReady || review_requested === number) return;
  // One by one, because GitHub refuses them all if one has left or is the author.
  for (const name of reviewers) {
    const [person = "", team] = name.replace(/^@/, "").split("/");
    const who = team ? { team_reviewers: [team] } : { reviewers: [person] };
    await orWarn(
      `${name} was not asked to review.`,
      api.pulls.requestReviewers({ ...at, pull_number: number, ...who }),
    );
  }
  updateBranchRecord(task, { review_requested: number });
}
