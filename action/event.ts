import { UserError } from "../src/errors.ts";
import { advance } from "../src/github/advance.ts";
import { readGitHubSettings } from "../src/github/api/remote-config.ts";
import type { Clone } from "../src/github/clone.ts";
import { screenCommand } from "../src/github/commands/screen.ts";
import { type ChangeHint, changeIn, type Hint, pullIn } from "../src/github/intake/hint.ts";
import type { GitHubOptions } from "../src/github/options.ts";
import { type Outcome, skippedOutcome } from "../src/github/outcome.ts";
import { skipRequiredCheck } from "../src/github/publish/required-check.ts";
import { checkInJob } from "../src/github/pull/check-in-job.ts";
import { checkQueued } from "../src/github/pull/merge-queue.ts";
import { readPull } from "../src/github/pull/pull.ts";
import { forgetPull } from "../src/github/pull/stored-pulls.ts";
import type { Job } from "./job.ts";

/** Does what an event may call for. */
export async function follow(hint: Hint, job: Job, clone: Clone, options: GitHubOptions): Promise<Outcome> {
  const { github } = options;
  switch (hint.kind) {
    case "click":
      return advance(hint.number, clone, options);
    case "look":
    case "command": {
      const screened = hint.command && (await screenCommand(github, hint.command));
      const number = screened?.number ?? (hint.kind === "look" && hint.number);
      return number ? advance(number, clone, options) : skippedOutcome("This command needs no work.");
    }
    case "unmarked": {
      const { issue } = await readPull(github, hint.number);
      if (issue) return advance(issue, clone, options);
      return hint.otherwise
        ? follow(hint.otherwise, job, clone, options)
        : skippedOutcome("This pull request has no task.");
    }
    case "closed":
      await forgetPull(github, hint.number);
      return skippedOutcome("The pull request is closed.");
    case "judged":
      if ((await readGitHubSettings(github)).required_check) await skipRequiredCheck(github, hint.commit);
      return skippedOutcome(notOurs);
    default:
      return checkOrSkip(hint, job, clone, options);
  }
}

const notOurs = "This is not one of Vibe's changes, and this job does not check it.";

/** As the config says. A skipped `vibe` is never posted where a real one is on its way. */
async function checkOrSkip(
  change: ChangeHint,
  job: Job,
  clone: Clone,
  options: GitHubOptions,
): Promise<Outcome> {
  const { check_pull_requests, required_check } = await readGitHubSettings(options.github);
  // Its token can write whoever started it, so such a job runs nobody's code unasked.
  const isTarget = job.GITHUB_EVENT_NAME === "pull_request_target";
  if (check_pull_requests && !isTarget) return check(change, job, clone, options);
  const isFromFork = change.kind === "pull" && change.isFromFork;
  if (required_check && (isFromFork ? isTarget : !check_pull_requests))
    await skipRequiredCheck(options.github, change.head);
  return skippedOutcome(notOurs);
}

/** For the input `check`. */
export function changeToCheck({ GITHUB_EVENT_NAME: event, payload }: Job): ChangeHint {
  const change = changeIn(event, payload) ?? pullIn(payload);
  if (change) return change;
  throw new UserError(
    `The input check needs a pull request or a merge-queue commit, and this ${event} event has neither.`,
    "Run this job on pull_request or merge_group.",
  );
}

export function check(change: ChangeHint, job: Job, clone: Clone, options: GitHubOptions): Promise<Outcome> {
  if (change.kind === "queued") return checkQueued(change, clone, options);
  const hasOwnToken = job.INPUT_IS_WORKFLOW_TOKEN && !job.INPUT_APP_URL;
  const mayBeReadOnly = hasOwnToken && job.GITHUB_EVENT_NAME === "pull_request";
  return checkInJob({ ...change, mayBeReadOnly }, clone, options);
}
