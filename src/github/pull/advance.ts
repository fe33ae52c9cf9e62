import { setTimeout as sleep } from "node:timers/promises";
import type { QuestionSubject } from "../../run/ask-about-code.ts";
import { readGitHubSettings } from "../api/remote-config.ts";
import { type Clone, openClone } from "../clone.ts";
import { answerAside, isAside } from "../commands/aside.ts";
import { Writers } from "../intake/writers.ts";
import type { GitHubOptions } from "../options.ts";
import { type Outcome, skippedOutcome } from "../outcome.ts";
import { readIfFree, withLease } from "../state/lease.ts";
import { pullRefOf, StateRef } from "../state/state-ref.ts";
import { decidePullRequests } from "./decide.ts";
import { subjectOfPull } from "./description.ts";
import { readPull } from "./pull.ts";
import { readPullInbox } from "./requests.ts";
import { newerPush } from "./watch.ts";
import { workOnPull } from "./work.ts";

const waitForLeaseMs = 3000;

/**
 * Checks someone else's pull request if that is due, and handles the commands on it.
 * A job that a push started gives `onlyHead`. It owes a verdict on that commit, so it waits for the lease.
 */
export async function advancePull(
  number: number,
  clone: Clone,
  options: GitHubOptions,
  onlyHead?: string,
): Promise<Outcome> {
  const { github } = options;
  const [opened, settings] = await Promise.all([openClone(clone, options), readGitHubSettings(github)]);
  const writers = new Writers(github, settings.allowed_bots);
  const ref = new StateRef(pullRefOf(number), opened.host.project, opened.remote);
  let outcome: Outcome | undefined;
  let reply: Outcome | undefined;
  // A command or a push may arrive during the work, and its own job then finds the lease taken. So look again.
  while (!options.signal.aborted) {
    const [stored, pull] = await Promise.all([readIfFree(ref, options), readPull(github, number)]);
    if (!pull.isOpen) {
      if (stored) await ref.delete(stored);
      return outcome ?? skippedOutcome("The pull request is closed.");
    }
    const isOwed = onlyHead !== undefined && !outcome;
    if (isOwed && pull.head !== onlyHead) return { status: "cancelled", message: newerPush };
    if (!stored && !isOwed) return outcome ?? reply ?? skippedOutcome("Another run is working on it.");
    if (!stored) {
      await sleep(waitForLeaseMs);
      continue;
    }

    const { state } = stored;
    const inbox = await readPullInbox(github, number, writers, state.handled);
    const situation = { pull, check: undefined, isJudgedElsewhere: false };
    const aside = decidePullRequests(inbox.requests, situation).accepted.find(isAside);
    // Taken as due, so that a sweep finds the work if this job dies.
    const taken = { ...stored, state: { ...state, due: true } };
    if (aside) {
      const subject = (): Promise<QuestionSubject> =>
        subjectOfPull(pull, { ...opened, options, writers }, aside);
      const given = await withLease(ref, taken, options, (lease) =>
        answerAside(aside, { ...opened, options, subject }, stored, lease),
      );
      if (reply?.status !== "failed") reply = given ?? reply;
      continue;
    }
    const isNew = state.head !== pull.head || state.base_branch !== pull.baseBranch;
    const isAutomatic = settings.check_pull_requests && !onlyHead && !pull.isFromFork;
    const needsCheck = isOwed || (isAutomatic && (isNew || state.due));
    if (!needsCheck && inbox.requests.length === 0 && !state.due) break;
    const context = {
      ...opened,
      options,
      writers,
      onlyHead: inbox.requests.length > 0 ? undefined : onlyHead,
    };
    const latest = await withLease(ref, taken, options, (lease) =>
      workOnPull(context, { pull, inbox, needsCheck }, stored, lease),
    );
    if (latest && (!outcome || latest.status !== "skipped")) outcome = latest;
  }
  if (!outcome && options.signal.aborted) return { status: "cancelled", message: "The job was stopped." };
  return outcome ?? reply ?? skippedOutcome("Nobody with write permission has asked for anything new.");
}
