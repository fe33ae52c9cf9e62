import { UserError } from "../errors.ts";
import { openHost } from "../run/host.ts";
import { defaultConfig } from "../store/config.ts";
import { asksForWork, Intake } from "./intake/intake.ts";
import { issueBehind } from "./intake/issue.ts";
import { isLive, Lease } from "./lease.ts";
import { type Outcome, skipped } from "./outcome.ts";
import { Remote } from "./remote.ts";
import { type Clone, cloneDefaultBranch, type GitHubOptions, hostOptionsFor } from "./site.ts";
import { issueRefOf, StateRef } from "./state-ref.ts";
import { type Site, takeTurn } from "./turn.ts";

/**
 * Reads the requests on an issue that are not handled yet, works, and publishes. It is all that
 * the App and the Action do, so a duplicate, late or dropped event does no harm.
 * `number` is the issue's, or that of its pull request.
 */
export async function advance(number: number, clone: Clone, options: GitHubOptions): Promise<Outcome> {
  const { github, workflowRun } = options;
  const issue = await issueBehind(github, number);
  if (!issue) return skipped(`${number} is neither an issue nor the pull request of one of Vibe's tasks.`);
  const site = await openSite(issue, clone, options);
  let outcome: Outcome | undefined;
  // A request may arrive during a run, and its own event then finds the lease taken. So look again.
  while (!options.signal.aborted) {
    const stored = await site.ref.read();
    const { state } = stored;
    if (await isLive(state.lease, github, workflowRun))
      return outcome ?? skipped("Another run is working on it.");
    const inbox = await site.intake.read(state);
    if (!inbox) break;
    if (!asksForWork(inbox, state) && !state.due) {
      // Where Vibe has kept nothing yet, a stranger must not be able to make it create a ref.
      if (stored.commit && inbox.refusals.length > 0) {
        const handled = [...state.handled, ...inbox.refusals];
        await site.ref.swap(stored, { ...state, handled }, stored.contents);
      }
      break;
    }

    const lease = await Lease.take(site.ref, stored, workflowRun);
    if (!lease) continue;
    try {
      const latest = await takeTurn(site, inbox, stored, lease);
      if (!outcome || latest.status !== "skipped") outcome = latest;
    } finally {
      await lease.release({});
    }
  }
  if (!outcome && site.configError) throw site.configError;
  return outcome ?? skipped("Nobody with write permission has asked for anything new.");
}

async function openSite(issue: number, clone: Clone, options: GitHubOptions): Promise<Site> {
  const hostOptions = await hostOptionsFor(options);
  await cloneDefaultBranch(clone, hostOptions, options.github);
  let configError: UserError | undefined;
  const host = await openHost(clone.directory, hostOptions).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    configError = new UserError(error.message.replaceAll(`${clone.directory}/`, ""));
    return openHost(clone.directory, { ...hostOptions, config: defaultConfig });
  });
  const remote = new Remote(host.project.root, options.github, options.env);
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
