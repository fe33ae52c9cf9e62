import type { Base } from "../checkout/create.ts";
import { mergeCommits } from "../git/merge.ts";
import type { Repository } from "../git/repository.ts";
import { codeTree } from "../git/trees.ts";
import type { Host } from "../run/host/host.ts";
import { openHost } from "../run/host/host.ts";
import type { StandaloneRun } from "../run/kinds/kind.ts";
import { kindOf } from "../run/kinds/kinds.ts";
import { checkedOut } from "../run/kinds/plan/run-plan.ts";
import { verifyTask } from "../run/verify-task.ts";
import { branchNameOf } from "../task/branch-name.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { updateBranchRecord } from "../task/records/branch-file.ts";
import { githubFile } from "../task/records/github-file.ts";
import { stateOf } from "../task/state/read-state.ts";
import { isFinished } from "../task/state/state.ts";
import { viewOf } from "../task/view.ts";
import { blockText } from "../text/markdown.ts";
import { explain, isDefect } from "./api/errors.ts";
import { Remote } from "./api/remote.ts";
import { isBehindOnWorkflows } from "./branch/base.ts";
import { fetchBranchHead } from "./branch/follow.ts";
import type { Clone } from "./clone.ts";
import { advanceIssue } from "./issue/advance.ts";
import { type IssueSnapshot, snapshotOf } from "./issue/waiting.ts";
import { type GitHubOptions, hostOptionsFor } from "./options.ts";
import { type Outcome, outcomeOf, skippedOutcome } from "./outcome.ts";
import { paragraphs } from "./pages/report.ts";
import { publishTask } from "./publish/publish.ts";
import { Publisher } from "./publish/publisher.ts";
import { supersede } from "./publish/supersede.ts";
import { isLive, type Lease, LeaseRefused, withLease } from "./state/lease.ts";
import { isPastItsCuts, LeasedTask, restoreTask } from "./state/leased-task.ts";
import { savingProgress } from "./state/progress-saves.ts";
import { pruneRunRefs, runRefOf } from "./state/run-refs.ts";
import type { RefState, Stored } from "./state/state-ref.ts";
import { isPublished, StateRef } from "./state/state-ref.ts";

export interface RunJob {
  /** The workflow's checkout. */
  directory: string;
  /** Where the requests on its pull request are worked on. */
  clone: Clone;
  /** The same for every attempt of one job, so that a re-run finds the state of the last. */
  key: string;
  /** The same for every run of this job. */
  series: string;
  /** The pull request that the job runs for. */
  pullRequest: { head: string; isFromFork: boolean } | undefined;
  /** The branch that a pull request would go to. */
  baseBranch: string | undefined;
  actor: string | undefined;
}

/** A job that is ready to work. */
export interface OpenJob {
  job: RunJob;
  host: Host;
  options: GitHubOptions;
  remote: Remote;
  base: Base;
  baseBranch: string;
}

interface StartedJob extends OpenJob {
  run: StandaloneRun;
}

export async function openJob(job: RunJob, given: GitHubOptions): Promise<OpenJob> {
  // A fork's branch is not in this repository, so no pull request can go into it.
  const isForkPullRequest = job.pullRequest?.isFromFork && given.publish === "pr";
  const options: GitHubOptions = isForkPullRequest ? { ...given, publish: "checks" } : given;
  const { github } = options;
  const host = await openHost(job.directory, await hostOptionsFor(options));
  const { project } = host;
  const head = await checkedOut(project);
  const remote = new Remote(project.root, github, options.env, options.signal);
  const baseBranch =
    head.branch ?? job.baseBranch ?? (await github.api.repos.get({ ...github.at })).data.default_branch;
  const base = { commit: await examinedCommit(head.commit, job, project, remote), branch: baseBranch };
  return { job, host, options, remote, base, baseBranch };
}

/** Executes a run on a workflow's checkout, and publishes the result, even a failure. */
export async function runJob(
  runOn: (base: Base) => StandaloneRun,
  job: RunJob,
  given: GitHubOptions,
): Promise<Outcome> {
  const opened = await openJob(job, given);
  const { host, options, remote } = opened;
  const started = { ...opened, run: runOn(opened.base) };
  await options.provision?.(started.run.agents(host.config), host);
  if (options.publish === "none") return runWithoutState(started);

  const { ref, stored } = await stateOfJob(job.key, host.project, remote, options);
  try {
    const outcome = stored && (await runOrSteer(started, ref, stored));
    await pruneAfter(opened, ref);
    return outcome ?? skippedOutcome("Another job is running this.");
  } catch (error) {
    if (error instanceof LeaseRefused) return runWithoutState(started);
    throw error;
  }
}

export async function pruneAfter({ host, options, remote }: OpenJob, ref: StateRef): Promise<void> {
  // A job that is being stopped has only seconds left.
  if (host.signal.aborted) return;
  await pruneRunRefs(options.github, remote, ref.name).catch((error: unknown) =>
    host.warn(host.redact(explain(error))),
  );
}

/** A finished job's state stays with its pull request, so the job's next attempt takes a ref of its own. */
async function stateOfJob(
  key: string,
  project: Repository,
  remote: Remote,
  options: GitHubOptions,
): Promise<{ ref: StateRef; stored: Stored | undefined }> {
  for (let count = 1; ; count++) {
    const ref = new StateRef(runRefOf(count === 1 ? key : `${key}-${count}`), project, remote);
    const stored = await ref.read();
    if (!stored.state.job_finished)
      return { ref, stored: (await isLive(stored.state.lease, options)) ? undefined : stored };
  }
}

/** Runs the job's own work, and then whatever waits on its pull request. */
export async function runOrSteer(
  started: StartedJob,
  ref: StateRef,
  stored: Stored,
): Promise<Outcome | undefined> {
  const { job, host, options } = started;
  const outcome = await withLease(ref, stored, options, async (lease) => {
    const task = await restoreTask(ref, stored, host);
    const { pull_request, todo } = stored.state;
    if (!task || !pull_request || !isPastItsCuts(task, stored.state))
      return runWithState(started, task, lease);
    // The branch may hold fixes by now, so a re-run is what `/vibe run` would be.
    const isDue = !isFinished(stateOf(task)) || !isPublished(stored.state);
    await lease.release({ due: true, todo: isDue ? [...new Set([...todo, "run"])] : todo });
    return pull_request;
  });
  if (typeof outcome === "number") {
    const steered = await advanceIssue(outcome, job.clone, options, ref.name);
    return { ...steered, isUnfinished: steered.status === "paused" };
  }
  if (outcome) await followUp(started, ref, outcome);
  return outcome;
}

/** Closes the pull request that this one replaces, and takes up the requests that came during the run. */
export async function followUp(
  { job, host, options, baseBranch }: OpenJob,
  ref: StateRef,
  outcome: Outcome,
): Promise<void> {
  const number = outcome.pullRequest?.number;
  if (!number || host.signal.aborted) return;
  const { github } = options;
  const look = async (pull: number, planRef?: string): Promise<IssueSnapshot | undefined> =>
    snapshotOf(github, pull, host.config.github, planRef);
  try {
    await supersede(github, { series: job.series, base: baseBranch, number }, async (earlier) => {
      const found = await look(earlier);
      const isAsked = found?.inbox.requests.some(({ isAutomatic }) => !isAutomatic);
      return Boolean(isAsked || found?.isHeld || found?.state.due);
    });
    // Their events found the lease taken.
    if ((await look(number, ref.name))?.isWaiting) await advanceIssue(number, job.clone, options, ref.name);
  } catch (error) {
    if (isDefect(error)) throw error;
    host.warn(host.redact(explain(error)));
  }
}

export function noteOrigin(task: TaskDirectory, { job, options: { github } }: OpenJob): void {
  task.write(githubFile, {
    repository: `${github.owner}/${github.repo}`,
    issue: null,
    requested_by: job.actor ?? null,
    series: job.series,
  });
}

async function runWithState(
  started: StartedJob,
  earlier: TaskDirectory | undefined,
  lease: Lease,
): Promise<Outcome> {
  const { run, host, options, remote, baseBranch } = started;
  const task = earlier ?? (await run.createTask(host));
  noteOrigin(task, started);
  const leased = new LeasedTask(task, lease, host.project);
  const publisher = new Publisher({ ...options, host, remote, leased });
  await leased.despiteOutage(leased.save({ base_branch: baseBranch }), host);
  const signal = AbortSignal.any([host.signal, lease.lost]);
  const result = await savingProgress(
    leased,
    { ...host, signal, checkpoint: (progress) => publisher.checkpoint(progress) },
    (saving) => run.execute(task, saving),
  );
  const { outcome, changes } = await publishRun(started, leased, publisher);
  if (!changes.job_finished || changes.pull_request) await leased.release(changes);
  else if (!(await lease.deleteRef())) await leased.end();
  return { ...outcome, result };
}

/** Publishes a run that has ended. `changes` is what its state is to be released with. */
export async function publishRun(
  { host, remote, baseBranch }: OpenJob,
  { task, lease }: LeasedTask,
  publisher: Publisher,
): Promise<{ outcome: Outcome; changes: Partial<RefState> }> {
  const signal = AbortSignal.any([host.signal, lease.lost]);
  const published = await publisher.conclude(undefined, "work", () =>
    catchUp(task, { ...host, signal }, remote, baseBranch),
  );
  const view = viewOf(task);
  // While something is still unpublished, a re-run can publish it without working again.
  const job_finished = isFinished(view.state) && !published.isIncomplete;
  // Publishing merges what people have pushed, which the run's own check has not seen.
  const { head, pull_request } = publisher.ids;
  const isStale =
    pull_request && head && view.check && view.check.tree !== (await codeTree(host.project, head));
  return {
    outcome: { ...published, ...outcomeOf(view, kindOf(task), published.problem), task },
    changes: { ...publisher.ids, job_finished, due: lease.state.due || Boolean(isStale) },
  };
}

/** Merges the base, if it has changed a workflow since the run began, and verifies again. */
async function catchUp(
  task: TaskDirectory,
  host: Host,
  remote: Remote,
  baseBranch: string,
): Promise<boolean> {
  const { project } = host;
  const latest = await fetchBranchHead(project, remote, baseBranch);
  if (!latest || !(await isBehindOnWorkflows(project, task, latest))) return false;
  const branch = branchNameOf(task);
  const tip = await project.git(["rev-parse", `refs/heads/${branch}`]);
  const merge = await mergeCommits(project, [tip, latest], `Merge ${baseBranch} (vibe)`);
  if ("conflicts" in merge) return false;
  await project.setBranch(branch, merge.commit);
  updateBranchRecord(task, { base_commit: latest });
  await verifyTask(task, host);
  return true;
}

/** Where nothing can be pushed, a run is shown in a check if GitHub takes one, and else in the log. */
async function runWithoutState({ run, host, options, baseBranch }: StartedJob): Promise<Outcome> {
  const task = await run.createTask(host);
  const result = await run.execute(task, host);
  const view = viewOf(task);
  const kind = kindOf(task);
  const nowhere = { pushing: undefined, pullRequest: null };
  const { report, problem, annotations } = await publishTask(task, view, "work", {
    ...options,
    host,
    baseBranch,
    ...nowhere,
  });
  const base = options.publish === "pr" && kind.examinedCommit(task);
  const patch = base ? await patchOf(host.project, base, branchNameOf(task)) : undefined;
  const notices = [
    patch &&
      "GitHub refused the push, so there is no pull request: that takes contents: write. " +
        "The change is kept as change.patch in the folder that the output artifacts-path names.",
    problem && `No check was posted, so the findings are in the log and the step summary. ${problem}`,
  ].flatMap((notice) => notice || []);
  for (const notice of notices) host.warn(notice);
  const shown = { report: paragraphs(report, ...notices.map(blockText)), annotations, patch };
  return { ...shown, ...outcomeOf(view, kind, undefined), task, result };
}

async function patchOf(project: Repository, from: string, to: string): Promise<string | undefined> {
  return (await project.run(["diff-tree", "--patch", "--binary", from, to])).stdout.toString() || undefined;
}

/** For a pull request a job checks out a trial merge, which is on no branch and shows no checks. */
async function examinedCommit(
  checkedOutCommit: string,
  { pullRequest }: RunJob,
  project: Repository,
  remote: Remote,
): Promise<string> {
  if (!pullRequest) return checkedOutCommit;
  // A shallow clone hides a commit's parents from everything but its raw text.
  const raw = await project.git(["cat-file", "commit", checkedOutCommit]);
  if (!raw.split("\n\n")[0]?.includes(`\nparent ${pullRequest.head}`)) return checkedOutCommit;
  if (!(await project.commitOf(pullRequest.head))) await remote.fetch(pullRequest.head);
  return pullRequest.head;
}
