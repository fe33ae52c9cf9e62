import { ignoreStatus } from "./api/client.ts";
import type { Clone } from "./clone.ts";
import { advanceIssue } from "./issue/advance.ts";
import type { GitHubOptions } from "./options.ts";
import { type Outcome, skippedOutcome } from "./outcome.ts";
import { advancePull } from "./pull/advance.ts";
import { checkQueued, uncheckedInQueue } from "./pull/merge-queue.ts";
import { readPull } from "./pull/pull.ts";
import { readStateByApi } from "./state/state-ref.ts";

/**
 * Does whatever waits on an issue or a pull request, which share their numbers. It reads that from
 * GitHub and not from an event, so a duplicate, late or dropped event does no harm.
 */
export async function advance(number: number, clone: Clone, options: GitHubOptions): Promise<Outcome> {
  const { github } = options;
  const found = await ignoreStatus([404, 410], github.api.issues.get({ ...github.at, issue_number: number }));
  if (!found && !(await readStateByApi(github, number)).task)
    return skippedOutcome(`${number} is neither an issue nor a pull request.`);
  if (!found?.data.pull_request) return advanceIssue(number, clone, options);

  const pull = await readPull(github, number);
  const queued = await uncheckedInQueue(github, pull);
  if (queued) await checkQueued(queued, { ...clone, directory: `${clone.directory}-queue` }, options);
  if (pull.issue) return advanceIssue(pull.issue, clone, options, pull.planRef);
  return pull.isVibes
    ? skippedOutcome("This pull request has no task.")
    : advancePull(number, clone, options);
}
