import { messageOf, UserError } from "../errors.ts";
import { pipelineAgents } from "../pipeline/roles.ts";
import { type Host, openHost } from "../run/host.ts";
import { runTask } from "../run/run-task.ts";
import { summaryOf } from "../run/summary.ts";
import { defaultConfig } from "../store/config.ts";
import { type Issue, pendingRequests, type Request, readIssue } from "./intake.ts";
import { createIssueTask } from "./issue-task.ts";
import { isLive, Lease } from "./lease.ts";
import { LeasedTask, restoreTask } from "./leased-task.ts";
import { type Outcome, skipped, statusOfTask } from "./outcome.ts";
import { Publisher } from "./publish/publisher.ts";
import { Remote } from "./remote.ts";
import { type Clone, cloneDefaultBranch, type GitHubOptions, hostOptionsFor } from "./site.ts";
import { StateRef, type Stored } from "./state-ref.ts";

interface Site {
  options: GitHubOptions;
  host: Host;
  remote: Remote;
  ref: StateRef;
  /** Kept until someone asks for work, who can then be told. */
  configError?: UserError;
}

/**
 * Reads the requests on an issue that are not handled yet, works, and publishes. It is all that
 * the App and the Action do, so a duplicate, late or dropped event does no harm.
 */
export async function advance(issueNumber: number, clone: Clone, options: GitHubOptions): Promise<Outcome> {
  const { github, workflowRun } = options;
  const site = await openSite(issueNumber, clone, options);
  let outcome: Outcome | undefined;
  // A request may arrive during a run, and its own event then finds the lease taken. So look again.
  while (!options.signal.aborted) {
    const [stored, issue] = await Promise.all([site.ref.read(), readIssue(github, issueNumber)]);
    if (!issue) return skipped(`There is no issue ${issueNumber}.`);
    if (await isLive(stored.state.lease, github, workflowRun))
      return outcome ?? skipped("Another run is working on it.");
    const requests = await pendingRequests(github, issue, stored.state.handled, site.host.config.github);
    if (requests.length === 0 && !stored.state.due) break;

    const lease = await Lease.take(site.ref, stored, workflowRun);
    if (!lease) continue;
    try {
      outcome = await takeTurn(site, { issue, requests, stored, lease });
    } finally {
      await lease.release({});
    }
  }
  if (!outcome && site.configError) throw site.configError;
  return outcome ?? skipped("Nobody with write permission has asked for anything new.");
}

async function openSite(issueNumber: number, clone: Clone, options: GitHubOptions): Promise<Site> {
  const hostOptions = await hostOptionsFor(options);
  await cloneDefaultBranch(clone, hostOptions, options.github);
  let configError: UserError | undefined;
  const host = await openHost(clone.directory, hostOptions).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    configError = new UserError(error.message.replaceAll(`${clone.directory}/`, ""));
    return openHost(clone.directory, { ...hostOptions, config: defaultConfig });
  });
  const remote = new Remote(host.project.root, options.github, options.env);
  const ref = new StateRef(`refs/vibe/issues/${issueNumber}`, host.project, remote);
  return { options, host, remote, ref, configError };
}

interface Turn {
  issue: Issue;
  requests: readonly Request[];
  stored: Stored;
  lease: Lease;
}

async function takeTurn(site: Site, { issue, requests, stored, lease }: Turn): Promise<Outcome> {
  const { options, host, ref, remote } = site;
  const { project, config } = host;
  const task =
    (await restoreTask(ref, stored, host)) ??
    createIssueTask(host, options.github, issue, requests.at(-1)?.actor ?? null);
  const leased = new LeasedTask(task, lease, ref, project);
  const base_branch = stored.state.base_branch ?? config.base_branch ?? (await project.currentBranch()) ?? "";
  await leased.save({
    due: true,
    base_branch,
    handled: [...stored.state.handled, ...requests.map(({ id }) => id)],
  });
  const publisher = new Publisher({ ...options, host, remote, leased });
  return workAndPublish(site, leased, publisher).catch(async (error: unknown) => {
    await publisher.reportCrash(error);
    throw error;
  });
}

async function workAndPublish(site: Site, leased: LeasedTask, publisher: Publisher): Promise<Outcome> {
  const { options, host, remote } = site;
  const { project, config } = host;
  const { task, lease } = leased;
  const { base_branch } = lease.state;
  let phases: Awaited<ReturnType<typeof runTask>>["phases"] = [];
  let problem: string | undefined;
  try {
    if (site.configError) throw site.configError;
    if (base_branch !== (await project.currentBranch()))
      await remote.fetch(`+refs/heads/${base_branch}:refs/heads/${base_branch}`);
    const previous = task.readRun();
    if (previous?.status !== "finished") {
      await publisher.announce();
      await options.provision?.(pipelineAgents(config), host);
      const signal = AbortSignal.any([host.signal, lease.lost]);
      const checkpoint = (): Promise<void> => publisher.checkpoint();
      ({ phases } = await runTask(
        task,
        { resume: previous !== undefined, withWorktree: false },
        { ...host, signal, checkpoint },
      ));
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problem = host.redact(messageOf(error));
  }

  const published = await publisher.conclude(problem);
  const record = task.readRun();
  if (task.readTask().status === "done") await leased.end();
  else await leased.release({ due: false, ...publisher.ids });
  problem ??= published.problem;
  return {
    ...published,
    status: problem ? "failed" : statusOfTask(task),
    message: problem ?? record?.last_error ?? "The change is ready for review.",
    task,
    result: record && summaryOf(task, { record, phases }),
  };
}
