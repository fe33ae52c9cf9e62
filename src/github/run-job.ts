import type { Base } from "../checkout/create.ts";
import { mergeCommits } from "../git/merge.ts";
import type { Repository } from "../git/repository.ts";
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
import { isFinished } from "../task/state/state.ts";
import { viewOf } from "../task/view.ts";
import { blockText } from "../text/markdown.ts";
import { explain } from "./api/errors.ts";
import { Remote } from "./api/remote.ts";
import { isBehindOnWorkflows } from "./branch/base.ts";
import { fetchBranchHead } from "./branch/follow.ts";
import { type GitHubOptions, hostOptionsFor } from "./options.ts";
import { type Outcome, outcomeOf, skippedOutcome } from "./outcome.ts";
import { paragraphs } from "./pages/report.ts";
import { publishTask } from "./publish/publish.ts";
import { Publisher } from "./publish/publisher.ts";
import { type Lease, LeaseRefused, readIfFree, withLease } from "./state/lease.ts";
import { LeasedTask, restoreTask } from "./state/leased-task.ts";
import { pruneRunRefs, runRefOf } from "./state/run-refs.ts";
import type { Stored } from "./state/state-ref.ts";
import { StateRef } from "./state/state-ref.ts";

export interface RunJob {
  /** The workflow's checkout. */
  directory: string;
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

  const ref = new StateRef(runRefOf(job.key), project, remote);
  const stored = await readIfFree(ref, options);
  try {
    const outcome =
      stored &&
      (await withLease(ref, stored, options, (lease) => runWithState(started, stored, lease, remote)));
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

async function runWithState(
  { run, job, host, options, baseBranch }: StartedJob,
  stored: Stored,
  lease: Lease,
  remote: Remote,
): Promise<Outcome> {
  const { owner, repo } = options.github;
  const task = (await restoreTask(lease.ref, stored, host)) ?? (await run.createTask(host));
  task.write(githubFile, { repository: `${owner}/${repo}`, issue: null, requested_by: job.actor ?? null });
  const leased = new LeasedTask(task, lease, host.project);
  const publisher = new Publisher({ ...options, host, remote, leased, series: job.series });
  await leased.despiteOutage(leased.save({ base_branch: baseBranch }), host);
  const signal = AbortSignal.any([host.signal, lease.lost]);
  const result = await run.execute(task, {
    ...host,
    signal,
    checkpoint: (progress) => publisher.checkpoint(progress),
  });
  const published = await publisher.conclude(undefined, "work", () =>
    catchUp(task, { ...host, signal }, remote, baseBranch),
  );
  const view = viewOf(task);
  // While something is still unpublished, a re-run can publish it without working again.
  if (!isFinished(view.state) || published.isIncomplete) await leased.release(publisher.ids);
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
