import { createCheckTask, runCheck } from "../../run/kinds/check/run-check.ts";
import { viewOf } from "../../task/view.ts";
import { type Clone, openClone } from "../clone.ts";
import { requireReadOnlyToken } from "../fork-guard.ts";
import type { GitHubOptions } from "../options.ts";
import type { Outcome } from "../outcome.ts";
import { LeaseRefused } from "../state/lease.ts";
import { readAcceptance } from "./acceptance.ts";
import { advancePull } from "./advance.ts";
import { withoutSecrets } from "./leased-pull.ts";
import { fetchChange, type Pull, readPull } from "./pull.ts";
import { showCheck, showComment } from "./show.ts";
import { newerPush, whileWanted } from "./watch.ts";

export interface PullJob {
  number: number;
  /** The commit that the event is about, and that the job's own conclusion lands on. */
  head: string;
  /** It has the workflow's own token, on an event for which GitHub makes that read-only for a fork. */
  mayBeReadOnly: boolean;
}

/** Checks the pull request of a job's event. */
export async function checkInJob(job: PullJob, clone: Clone, options: GitHubOptions): Promise<Outcome> {
  const pull = await readPull(options.github, job.number);
  if (pull.isFromFork) await requireReadOnlyToken(options.github, job.mayBeReadOnly);
  // Vibe's own pull requests have checks of these names already.
  const isSilent = pull.isFromFork || pull.isVibes || options.publish === "none";
  if (isSilent || !pull.isOpen) return checkWithoutState(pull, job, clone, { ...options, publish: "none" });
  return advancePull(job.number, clone, options, job.head).catch((error: unknown) => {
    if (!(error instanceof LeaseRefused)) throw error;
    return checkWithoutState(pull, job, { ...clone, directory: `${clone.directory}-read-only` }, options);
  });
}

async function checkWithoutState(
  pull: Pull,
  { head }: PullJob,
  clone: Clone,
  options: GitHubOptions,
): Promise<Outcome> {
  if (pull.head !== head) return { status: "failed", message: newerPush };
  const opened = await openClone(clone, options);
  const host = pull.isFromFork || pull.isDependabots ? withoutSecrets(opened.host) : opened.host;
  const change = await fetchChange(pull, opened);
  const terms = { acceptance: await readAcceptance(pull, opened), obstacle: opened.configError };
  const task = createCheckTask(host, pull.title);
  await whileWanted(pull, options, (signal) =>
    runCheck(task, { ...host, signal: AbortSignal.any([host.signal, signal]) }, change, terms),
  );
  const checked = { view: viewOf(task), commit: head };
  if (checked.view.state.name !== "cancelled") await showComment(options, pull.number, checked, undefined);
  return showCheck(task, checked, host, options);
}
