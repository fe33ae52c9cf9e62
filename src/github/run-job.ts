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
import type { Stored } from "./state/state-ref.ts";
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

/** Executes a run on a workflow's checkout, and publishes the result, even a failure. */
export async function runJob(
  runOn: (base: Base) => StandaloneRun,
  job: RunJob,
  given: GitHubOptions,
): Promise<Outcome> {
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
  const run = runOn({ commit: await examinedCommit(head.commit, job, project, remote), branch: baseBranch });
  await options.provision?.(run.agents(host.config), host);
  const started = { run, job, host, options, baseBranch };
  if (options.publish === "none") return runWithoutState(started);

  const { ref, stored } = await stateOfJob(job.key, project, remote, options);
  try {
    const outcome = stored && (await runOrSteer(started, ref, stored, remote));
    // A job that is being stopped has only seconds left.
    if (!host.signal.aborted)
      await pruneRunRefs(github, remote, ref.name).catch((error: unknown) =>
        host.warn(host.redact(explain(error))),
      );
    return outcome ?? skippedOutcome("Another job is running this.");
  } catch (error) {
    if (error instanceof LeaseRefused) return runWithoutState(started);
    throw error;
  }
}

interface StartedJob {
  run: StandaloneRun;
  job: RunJob;
  host: Host;
  options: GitHubOptions;
  baseBranch: string;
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
async function runOrSteer(
  started: StartedJob,
  ref: StateRef,
  stored: Stored,
  remote: Remote,
): Promise<Outcome | undefined> {
  const { job, host, options } = started;
  const steer = (number: number): Promise<Outcome> => advanceIssue(number, job.clone, options, ref.name);
  const outcome = await withLease(ref, stored, options, async (lease) => {
    const task = await restoreTask(ref, stored, host);
    const { pull_request, todo } = stored.state;
    if (!task || !pull_request || !isPastItsCuts(task, stored.state))
      return runWithState(started, task, lease, remote);
    // The branch may hold fixes by now, so a re-run is what `/vibe run` would be.
    const isDue = !isFinished(stateOf(task)) || !isPublished(stored.state);
    await lease.release({ due: true, todo: isDue ? [...new Set([...todo, "run"])] : todo });
    return pull_request;
  });
  if (typeof outcome === "number") {
    const steered = await steer(outcome);
    return { ...steered, isUnfinished: steered.status === "paused" };
  }
  const number = outcome?.pullRequest?.number;
  if (!number || host.signal.aborted) return outcome;
  const { github } = options;
  const look = async (pull: number): Promise<IssueSnapshot | undefined> =>
    snapshotOf(github, pull, host.config.github);
  try {
    await supersede(github, { series: job.series, base: started.baseBranch, number }, async (earlier) => {
      const found = await look(earlier);
      const isAsked = found?.inbox.requests.some(({ isAutomatic }) => !isAutomatic);
      return Boolean(isAsked || found?.isHeld || found?.state.due);
    });
    // The event of a request that came during the run found the lease taken.
    if ((await look(number))?.isWaiting) await steer(number);
  } catch (error) {
    if (isDefect(error)) throw error;
    host.warn(host.redact(explain(error)));
  }
  return outcome;
}

async function runWithState(
  { run, job, host, options, baseBranch }: StartedJob,
  earlier: TaskDirectory | undefined,
  lease: Lease,
  remote: Remote,
): Promise<Outcome> {
  const { owner, repo } = options.github;
  const task = earlier ?? (await run.createTask(host));
  task.write(githubFile, {
    repository: `${owner}/${repo}`,
    issue: null,
    requested_by: job.actor ?? null,
    series: job.series,
  });
  const leased = new LeasedTask(task, lease, host.project);
  const publisher = new Publisher({ ...options, host, remote, leased });
  await leased.despiteOutage(leased.save({ base_branch: baseBranch }), host);
  const signal = AbortSignal.any([host.signal, lease.lost]);
  const result = await savingProgress(
    leased,
    { ...host, signal, checkpoint: (progress) => publisher.checkpoint(progress) },
    (saving) => run.execute(task, saving),
  );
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
  if (!job_finished || pull_request)
    await leased.release({ ...publisher.ids, job_finished, due: lease.state.due || Boolean(isStale) });
  else if (!(await lease.deleteRef())) await leased.end();
  return { ...published, ...outcomeOf(view, kindOf(task), published.problem), task, result };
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
