import { commitSubject } from "../../git/commit-message.ts";
import { changedPaths } from "../../git/trees.ts";
import type { Host } from "../../run/host/host.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { githubFile } from "../../task/records/github-file.ts";
import { type TaskView, viewOf } from "../../task/view.ts";
import { type GitHub, workflowBot } from "../api/client.ts";
import { ciNotice, explain, isRefusal, mayNotOpenPullRequests, openByHandNotice } from "../api/errors.ts";
import type { Remote } from "../api/remote.ts";
import type { PublishMode } from "../options.ts";
import type { Annotation } from "../pages/annotations.ts";
import { checksOn, examinationOf, type Subject, type WantedCheck } from "../pages/checks.ts";
import { pullRequestBody } from "../pages/pull-request-body.ts";
import { paragraphs, reportOf } from "../pages/report.ts";
import { type Circumstances, statusCommentOf } from "../pages/status-comment.ts";
import { standingOf } from "../pages/verdict.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import type { RefState } from "../state/state-ref.ts";
import { absorbPushes, pushBranch } from "./branch.ts";
import { putChecks } from "./check-runs.ts";
import { putComment, statusKey } from "./comment.ts";
import { type PullRequest, putPullRequest } from "./pull-request.ts";
import { subjectOf } from "./subject.ts";
import { planMarker, supersede } from "./supersede.ts";

export interface Publication {
  branch?: string;
  pullRequest?: PullRequest;
  report: string;
  /** What GitHub refused. The work is safe in the state ref all the same. */
  problem?: string;
  /** What people have to know or do, though nothing failed. Markdown, and also part of `report`. */
  notice?: string;
  /** The findings that no check could carry. */
  annotations?: Annotation[];
}

interface PublisherOptions {
  github: GitHub;
  publish: PublishMode;
  host: Host;
  remote: Remote;
  leased: LeasedTask;
  hasButtons?: boolean;
  /** Shared by the runs of one plan, whose pull requests supersede each other. */
  series?: string;
}

/** Makes GitHub show a task's files. It runs no repository code, and a second publish changes nothing. */
export class Publisher {
  readonly ids: Pick<RefState, "pull_request" | "comment" | "head">;
  private shownPhase: string | undefined;
  private hasShownPlan = false;

  constructor(private readonly site: PublisherOptions) {
    const { pull_request, comment, head } = site.leased.lease.state;
    this.ids = { pull_request, comment, head };
  }

  announce(): Promise<void> {
    return this.comment({ isStarting: true });
  }

  /** Saves the state, opens the draft as soon as there is a plan to review, and tells of each new phase. */
  checkpoint(): Promise<void> {
    return this.site.leased.despiteOutage(this.showProgress(), this.site.host);
  }

  private async showProgress(): Promise<void> {
    const { leased } = this.site;
    await leased.save(this.ids);
    const run = leased.task.readRun();
    const hasNewPlan = !this.hasShownPlan && run?.completed_phases.at(-1) === "plan";
    if (!hasNewPlan && run?.current_phase === this.shownPhase) return;
    this.shownPhase = run?.current_phase;
    if (hasNewPlan) {
      this.hasShownPlan = true;
      await this.show(true);
      // Otherwise a host that took over would take this push for somebody's.
      await leased.save(this.ids);
    }
    await this.comment({});
  }

  /** Without `push`, the branch and the pull request stay as they are, and so no approval is dismissed. */
  async conclude(
    problem: string | undefined,
    { push }: { push: boolean } = { push: true },
  ): Promise<Publication> {
    await this.site.leased.save(this.ids);
    const publication: Publication = problem ? { report: this.reportSoFar() } : await this.show(push);
    await this.comment({ problem: problem ?? publication.problem, notice: publication.notice });
    return { ...publication, report: paragraphs(publication.report, publication.notice) };
  }

  farewell(how: "merged" | "closed"): Promise<void> {
    return this.comment({ ended: how });
  }

  /** So that the comment does not say "Working" for ever. It may well fail for the same cause. */
  async reportCrash(error: unknown): Promise<void> {
    if (this.site.leased.lease.lost.aborted) return;
    await this.comment({ problem: this.site.host.redact(explain(error)) }).catch(() => {});
  }

  /** Empty where no run has ended, since that report would say "Working" beside the problem. */
  private reportSoFar(): string {
    const view = viewOf(this.site.leased.task);
    return standingOf(view) === "working" ? "" : reportOf(view, undefined);
  }

  private async show(push: boolean): Promise<Publication> {
    const view = viewOf(this.site.leased.task);
    // Filled in step by step, so that a refusal does not hide what was published before it.
    const shown: Publication = { report: reportOf(view, undefined) };
    if (this.site.publish === "none") return shown;
    await this.noting(shown, () => (push ? this.showWork(view, shown) : this.showVerdict(view, shown)));
    return shown;
  }

  private async noting(shown: Publication, write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      shown.problem ??= this.site.host.redact(`Publishing failed. ${explain(error)}`);
    }
  }

  private async showVerdict(view: TaskView, shown: Publication): Promise<void> {
    const { github, host, remote, leased } = this.site;
    const head = await absorbPushes(host.project, remote, branchNameOf(leased.task));
    if (!head) return;
    const subject = await this.showBranch(view, head, shown);
    const number = this.ids.pull_request;
    if (number) shown.pullRequest = { number, url: `${github.url}/pull/${number}` };
    await this.showChecks(head, checksOn(view, subject), shown);
  }

  private async showWork(view: TaskView, shown: Publication): Promise<void> {
    const { github, publish, host, remote, leased } = this.site;
    const { project } = host;
    const { task } = leased;
    const standing = standingOf(view);
    const branch = branchNameOf(task);
    const examined = view.isPlan && task.read(cutsFile)?.base.commit;
    if (examined && (publish === "checks" || (await changedPaths(project, examined, branch)).length === 0)) {
      const subject = await subjectOf(examined, { github, project, task });
      return this.showChecks(examined, [examinationOf(view, subject)], shown);
    }
    if (standing === "unchanged") {
      const pull_number = this.ids.pull_request;
      if (pull_number) await github.api.pulls.update({ ...github.at, pull_number, state: "closed" });
      return;
    }
    if (!view.spec && view.steps.length === 0) return;

    const head = await pushBranch(project, remote, task);
    const subject = await this.showBranch(view, head, shown);
    if (!view.isPlan && (await project.isAncestor(head, leased.lease.state.base_branch ?? ""))) return;
    if (publish === "pr") await this.noting(shown, () => this.showPullRequest(view, head, subject, shown));
    if (standing !== "working") await this.showChecks(head, checksOn(view, subject), shown);
  }

  private async showBranch(view: TaskView, head: string, shown: Publication): Promise<Subject> {
    const { github, host, leased, hasButtons } = this.site;
    const subject = await subjectOf(head, { github, project: host.project, task: leased.task });
    this.ids.head = head;
    shown.branch = branchNameOf(leased.task);
    shown.report = reportOf(view, subject.links);
    return { ...subject, buttons: hasButtons };
  }

  private async showPullRequest(
    view: TaskView,
    head: string,
    { links }: Subject,
    shown: Publication,
  ): Promise<void> {
    const { github, host, leased, series } = this.site;
    const branch = branchNameOf(leased.task);
    const base = leased.lease.state.base_branch ?? "";
    const issue = leased.task.read(githubFile)?.issue;
    const origin = series
      ? { marker: planMarker(series, (await this.isAllOwnWork(head)) ? head : undefined) }
      : { marker: `<!-- vibe:issue ${issue} -->`, closes: `#${issue}` };
    try {
      const { author, ...pullRequest } = await putPullRequest(github, {
        branch,
        base,
        title: commitSubject(view.task.title),
        body: pullRequestBody(view, { links, ...origin }),
        isDraft: standingOf(view) !== "ready",
      });
      this.ids.pull_request = pullRequest.number;
      shown.pullRequest = pullRequest;
      if (author === workflowBot && standingOf(view) === "ready") shown.notice = ciNotice;
      if (series) await supersede(github, { series, base, number: pullRequest.number });
    } catch (error) {
      if (!mayNotOpenPullRequests(error)) throw error;
      shown.notice = openByHandNotice(github.url, base, branch);
      if (standingOf(view) !== "working") host.warn(shown.notice);
    }
  }

  private async isAllOwnWork(head: string): Promise<boolean> {
    const { github, host, leased } = this.site;
    const range = `${leased.task.read(cutsFile)?.base.commit}..${head}`;
    const committers = await host.project.git(["log", "--format=%cn", range]);
    return committers.split("\n").every((name) => name === github.login);
  }

  private async showChecks(commit: string, checks: WantedCheck[], shown: Publication): Promise<void> {
    const { github } = this.site;
    try {
      await putChecks(github, commit, checks, shown.pullRequest?.url ?? github.url);
    } catch (error) {
      shown.annotations = checks.flatMap(({ annotations }) => annotations);
      throw error;
    }
  }

  private async comment(circumstances: Omit<Circumstances, "pullRequest">): Promise<void> {
    const { github, leased } = this.site;
    const issue = leased.task.read(githubFile)?.issue;
    if (!issue) return;
    const body = statusCommentOf(viewOf(leased.task), {
      ...circumstances,
      pullRequest: this.ids.pull_request,
    });
    this.ids.comment = await putComment(github, {
      issue,
      key: statusKey(leased.lease.state),
      body,
      knownId: this.ids.comment,
    });
  }
}
