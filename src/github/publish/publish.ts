import { changedPaths } from "../../git/trees.ts";
import type { Host } from "../../run/host/host.ts";
import { kindOf } from "../../run/kinds/kinds.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readBranchRecord } from "../../task/records/branch-file.ts";
import { githubFile } from "../../task/records/github-file.ts";
import type { TaskView } from "../../task/view.ts";
import { workflowBot } from "../api/client.ts";
import { ciNotice, explain, isRefusal, mayNotOpenPullRequests, openByHandNotice } from "../api/errors.ts";
import { PushRefused } from "../api/remote.ts";
import { bodyFormOf } from "../branch/body-form.ts";
import { fetchBranchHead, followBranch } from "../branch/follow.ts";
import { type BranchPush, pushBranch, pushRecords } from "../branch/push.ts";
import { ignoreNoticeOf } from "../branch/records.ts";
import { titleFor } from "../branch/wording.ts";
import type { GitHubOptions } from "../options.ts";
import type { Annotation } from "../pages/annotations.ts";
import { reportOf } from "../pages/report.ts";
import { withReports } from "../pages/worker-reports.ts";
import { putChecks } from "./check-runs.ts";
import type { PublishTarget, Scope, WantedFacts } from "./decide.ts";
import { targetOf, wantedFor } from "./decide.ts";
import { askPeople } from "./people.ts";
import type { PullRequest, WantedPullRequest } from "./pull-request.ts";
import { putPullRequest } from "./pull-request.ts";
import { shownCommitOf } from "./shown-commit.ts";
import { planMarker } from "./supersede.ts";

export interface Publication {
  branch?: string;
  /** The branch's head on GitHub. */
  head?: string;
  pullRequest?: PullRequest;
  report: string;
  /** What GitHub refused. */
  problem?: string;
  /** What people have to know or do, though nothing failed. Markdown. */
  notice?: string;
  /** GitHub does not show all that it should, so a later publish has work to do. */
  isIncomplete?: boolean;
  /** The push was refused because its workflows differ from the default branch's. */
  isRefusedForWorkflows?: boolean;
  /** The findings that no check could carry. */
  annotations?: Annotation[];
}

export interface PublishOptions extends Pick<GitHubOptions, "github" | "publish" | "hasButtons"> {
  host: Host;
  /** Undefined where nothing can be pushed. */
  pushing: Pick<BranchPush, "remote" | "send"> | undefined;
  baseBranch: string;
  pullRequest: number | null;
}

/** Makes GitHub show a task, of any kind. It runs no repository code, and a second publish changes nothing. */
export async function publishTask(
  task: TaskDirectory,
  plain: TaskView,
  scope: Scope,
  options: PublishOptions,
): Promise<Publication> {
  const given = withReports(task, plain);
  // Filled in step by step, so that a refusal does not hide what was published before it.
  const shown: Publication = { report: reportOf(given, undefined) };
  const attempt = async (write: () => Promise<unknown>): Promise<void> => {
    try {
      await write();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      shown.problem ??= options.host.redact(explain(error));
      shown.isIncomplete = true;
      shown.isRefusedForWorkflows = error instanceof PushRefused && error.failure === "workflows";
    }
  };
  await attempt(async () => {
    const { github, host, publish: mode, baseBranch: base, pullRequest, hasButtons } = options;
    const { target, id } = await placeTask(task, given, scope, options);
    if (!id) return;
    const view = { ...given, branch: readBranchRecord(task) };
    const branch = branchNameOf(task);
    const commit = {
      ...(await shownCommitOf(id, { github, project: host.project, view })),
      buttons: hasButtons,
    };
    const origin = await originMarker(task, view, id, options);
    const hasBody = mode === "pr" && target !== "examined commit";
    const wanted = wantedFor(view, {
      mode,
      scope,
      target,
      commit,
      branch,
      base,
      origin,
      title: hasBody ? await titleFor(task, host) : "",
      form: hasBody ? await bodyFormOf(branch, { github, project: host.project, trunk: "HEAD" }) : undefined,
      ignoreNotice: hasBody ? await ignoreNoticeOf(id, host) : undefined,
      hasPullRequest: pullRequest !== null,
    });
    if (target === "examined commit") shown.report = wanted.checks[0]?.summary ?? shown.report;
    else Object.assign(shown, { branch, head: id, report: reportOf(view, commit.links) });
    // GitHub takes no pull request that has nothing to merge.
    if (target === "new head" && view.kind !== "plan" && (await host.project.isAncestor(id, base))) return;
    const { pullRequest: wantedPullRequest, checks } = wanted;
    if (wantedPullRequest)
      await attempt(async () => Object.assign(shown, await applyPullRequest(wantedPullRequest, options)));
    if (wantedPullRequest && shown.pullRequest)
      await askPeople(task, { ...shown.pullRequest, isReady: wantedPullRequest.stage === "ready" }, options);
    if (checks.length === 0) return;
    shown.annotations = checks.flatMap(({ annotations }) => annotations);
    await putChecks(github, id, checks, shown.pullRequest?.url ?? github.url);
    shown.annotations = undefined;
  });
  return shown;
}

/** Finds the commit that the task is shown on, and pushes it if it is new. */
async function placeTask(
  task: TaskDirectory,
  view: TaskView,
  scope: Scope,
  { host, github, pushing, publish: mode, baseBranch, pullRequest }: PublishOptions,
): Promise<{ target: PublishTarget; id?: string }> {
  const { project } = host;
  const branch = branchNameOf(task);
  const commit = kindOf(task).examinedCommit(task);
  // Once there is a pull request the verdict goes there, even if someone has taken the whole change back.
  const examined =
    commit && (pullRequest === null || mode === "checks")
      ? { hasChanges: (await changedPaths(project, commit, branch)).length > 0 }
      : undefined;
  const target = targetOf(view, { mode, scope, canPush: pushing !== undefined, examined });
  if (target === "examined commit") return { target, id: commit };
  if (target === "none" || !pushing) return { target };
  const push = { ...pushing, host, github, baseBranch };
  if (target === "new head") return { target, id: await pushBranch(task, push) };
  if (scope === "description") return { target, id: await fetchBranchHead(project, push.remote, branch) };
  // A push that gets a verdict has to be on the local branch too, or nothing would verify it.
  const id = await followBranch(project, push.remote, task);
  if (id) await pushRecords(task, push);
  return { target, id };
}

async function originMarker(
  task: TaskDirectory,
  { kind, run }: TaskView,
  head: string,
  { github, host }: PublishOptions,
): Promise<WantedFacts["origin"]> {
  // The first release stored no series.
  const { issue, series = "unknown" } = task.read(githubFile) ?? {};
  if (kind !== "plan") return { marker: `<!-- vibe:issue ${issue} -->`, closes: `#${issue}` };
  const wasFixed =
    run !== undefined && (run.qa_round > 0 || run.rejection !== null || run.validation_fix_attempts > 0);
  const names = await host.project.git([
    "log",
    "--format=%an%n%cn",
    `${kindOf(task).examinedCommit(task)}..${head}`,
  ]);
  // GitHub is the committer of what it signs.
  const isAllOwnWork = names.split("\n").every((name) => name === github.login || name === "GitHub");
  return { marker: planMarker(series, isAllOwnWork && !wasFixed ? head : undefined) };
}

async function applyPullRequest(
  wanted: WantedPullRequest,
  { github }: PublishOptions,
): Promise<Pick<Publication, "pullRequest" | "notice" | "isIncomplete">> {
  const { base, branch, stage } = wanted;
  try {
    const { author, ...pullRequest } = await putPullRequest(github, wanted);
    return { pullRequest, notice: author === workflowBot && stage === "ready" ? ciNotice : undefined };
  } catch (error) {
    if (!mayNotOpenPullRequests(error)) throw error;
    return { notice: openByHandNotice(github.url, base, branch), isIncomplete: true };
  }
}
