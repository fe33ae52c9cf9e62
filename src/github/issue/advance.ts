import { defaultConfig } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { openHost } from "../../run/host/host.ts";
import { Remote } from "../api/remote.ts";
import { asksForWork, Intake } from "../intake/intake.ts";
import { issueBehind } from "../intake/issue.ts";
import { type GitHubOptions, hostOptionsFor } from "../options.ts";
import { type Outcome, skippedOutcome } from "../outcome.ts";
import { readIfFree, withLease } from "../state/lease.ts";
import { issueRefOf, StateRef } from "../state/state-ref.ts";
import type { Clone } from "./clone.ts";
import { cloneDefaultBranch } from "./clone.ts";
import type { IssueContext } from "./context.ts";
import { handleRequests } from "./handle-requests.ts";

/**
 * Reads the requests on an issue that are not handled yet, works, and publishes. It is all that
 * the App and the Action do, so a duplicate, late or dropped event does no harm.
 * `number` is the issue's, or that of its pull request.
 */
export async function advance(number: number, clone: Clone, options: GitHubOptions): Promise<Outcome> {
  const { github } = options;
  const issue = await issueBehind(github, number);
  if (!issue)
    return skippedOutcome(`${number} is neither an issue nor the pull request of one of Vibe's tasks.`);
  const context = await openIssue(issue, clone, options);
  let outcome: Outcome | undefined;
  // A request may arrive during a run, and its own event then finds the lease taken. So look again.
  while (!options.signal.aborted) {
    const stored = await readIfFree(context.ref, options);
    if (!stored) return outcome ?? skippedOutcome("Another run is working on it.");
    const { state } = stored;
    const inbox = await context.intake.read(state);
    if (!inbox) break;
    if (!asksForWork(inbox, state) && !state.due) {
      // Where Vibe has kept nothing yet, a stranger must not be able to make it create a ref.
      if (stored.commit && inbox.refusals.length > 0) {
        const handled = [...state.handled, ...inbox.refusals];
        await context.ref.swap(stored, { ...state, handled }, stored.contents);
      }
      break;
    }

    const latest = await withLease(context.ref, stored, options, (lease) =>
      handleRequests(context, inbox, stored, lease),
    );
    if (latest && (!outcome || latest.status !== "skipped")) outcome = latest;
  }
  if (!outcome && context.configError) throw context.configError;
  return outcome ?? skippedOutcome("Nobody with write permission has asked for anything new.");
}

async function openIssue(issue: number, clone: Clone, options: GitHubOptions): Promise<IssueContext> {
  const hostOptions = await hostOptionsFor(options);
  await cloneDefaultBranch(clone, hostOptions, options.github);
  let configError: UserError | undefined;
  const host = await openHost(clone.directory, hostOptions).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    configError = new UserError(error.message.replaceAll(`${clone.directory}/`, ""));
    return openHost(clone.directory, { ...hostOptions, config: defaultConfig });
  });
  const remote = new Remote(host.project.root, options.github, options.env, options.signal);
  const ref = new StateRef(issueRefOf(issue), host.project, remote);
  return {
    options,
    host,
    remote,
    ref,
    intake: new Intake(options.github, issue, host.config.github),
    configError,
  };
}
