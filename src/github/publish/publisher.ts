import { cutsFile } from "../../dispatch/cuts-file.ts";
import { UserError } from "../../errors.ts";
import { commitSubject } from "../../git/commit-message.ts";
import { fields } from "../../git/repository.ts";
import { changedPaths, codeTree } from "../../git/trees.ts";
import { type TaskView, viewOf } from "../../history/task-view.ts";
import { branchNameOf } from "../../pipeline/task-branch.ts";
import type { Host } from "../../run/host.ts";
import { explain } from "../advice.ts";
import { type GitHub, statusOf } from "../client.ts";
import { checksOn, examinationOf, type Subject } from "../evidence/checks.ts";
import { clipMarkdown } from "../evidence/limits.ts";
import { paragraphs, reportOf } from "../evidence/report.ts";
import { type Circumstances, statusCommentOf } from "../evidence/status-comment.ts";
import { standingOf } from "../evidence/verdict.ts";
import { githubFile } from "../github-file.ts";
import type { LeasedTask } from "../leased-task.ts";
import type { Remote } from "../remote.ts";
import type { PublishMode } from "../site.ts";
import { folderOf, type State } from "../state-ref.ts";
import { absorbPushes, pushBranch } from "./branch.ts";
import { putChecks } from "./check-runs.ts";
import { putComment } from "./comment.ts";
import { type PullRequest, putPullRequest } from "./pull-request.ts";

export interface Publication {
  branch?: string;
  pullRequest?: PullRequest;
  report: string;
  /** What GitHub refused. The work is safe in the state ref all the same. */
  problem?: string;
}

// Less than GitHub's limit, to leave room for what people add.
const maxPullRequestBytes = 50_000;

/** Makes GitHub show a task's files. It runs no repository code, and a second publish changes nothing. */
export class Publisher {
  readonly ids: Pick<State, "pull_request" | "comment" | "head">;
  private hasShownPlan = false;

  constructor(
    private readonly site: {
      github: GitHub;
      publish: PublishMode;
      host: Host;
      remote: Remote;
      leased: LeasedTask;
      hasButtons?: boolean;
    },
  ) {
    const { pull_request, comment, head } = site.leased.lease.state;
    this.ids = { pull_request, comment, head };
  }

  announce(): Promise<void> {
    return this.comment({ isStarting: true });
  }

  /** Saves the state, and opens the draft as soon as there is a plan to review. */
  async checkpoint(): Promise<void> {
    const { leased } = this.site;
    await leased.save(this.ids);
    if (this.hasShownPlan || leased.task.readRun()?.completed_phases.at(-1) !== "plan") return;
    this.hasShownPlan = true;
    await this.show(true);
    await this.comment({});
  }

  async conclude(
    problem: string | undefined,
    { push }: { push: boolean } = { push: true },
  ): Promise<Publication> {
    await this.site.leased.save(this.ids);
    const publication = problem
      ? { report: reportOf(viewOf(this.site.leased.task), undefined) }
      : await this.show(push);
    await this.comment({ problem: problem ?? publication.problem });
    return publication;
  }

  farewell(how: "merged" | "closed"): Promise<void> {
    return this.comment({ ended: how });
  }

  /** So that the comment does not say "Working" for ever. It may well fail for the same cause. */
  async reportCrash(error: unknown): Promise<void> {
    if (this.site.leased.lease.lost.aborted) return;
    await this.comment({ problem: this.site.host.redact(explain(error)) }).catch(() => {});
  }

  private async show(push: boolean): Promise<Publication> {
    const view = viewOf(this.site.leased.task);
    try {
      return await this.showWork(view, push);
    } catch (error) {
      const isRefusal = error instanceof UserError || [403, 404, 422].includes(statusOf(error) ?? 0);
      if (!isRefusal) throw error;
      return {
        report: reportOf(view, undefined),
        problem: this.site.host.redact(`Publishing failed. ${explain(error)}`),
      };
    }
  }

  private async showWork(view: TaskView, push: boolean): Promise<Publication> {
    const { github, publish, host, remote, leased } = this.site;
    const { project } = host;
    const { task } = leased;
    const standing = standingOf(view);
    const unlinked = { report: reportOf(view, undefined) };
    if (publish === "none") return unlinked;

    const branch = branchNameOf(task);
    if (!push) {
      const pushed = await absorbPushes(project, remote, branch);
      if (!pushed) return unlinked;
      const number = this.ids.pull_request;
      const pullRequest = number ? { number, url: `${github.url}/pull/${number}` } : undefined;
      const subject = await this.subjectOf(pushed);
      await putChecks(github, pushed, checksOn(view, subject), pullRequest?.url ?? github.url);
      this.ids.head = pushed;
      return { report: reportOf(view, subject.links), branch, pullRequest };
    }
    const examined = view.isPlan && task.read(cutsFile)?.base.commit;
    if (examined && (publish === "checks" || (await changedPaths(project, examined, branch)).length === 0)) {
      await putChecks(github, examined, [examinationOf(view, await this.subjectOf(examined))], github.url);
      return unlinked;
    }
    if (standing === "unchanged") {
      const pull_number = this.ids.pull_request;
      if (pull_number) await github.api.pulls.update({ ...github.at, pull_number, state: "closed" });
      return unlinked;
    }
    if (!view.spec && view.steps.length === 0) return unlinked;

    const head = await pushBranch(project, remote, task);
    this.ids.head = head;
    const subject = await this.subjectOf(head);
    const report = reportOf(view, subject.links);
    const base = leased.lease.state.base_branch ?? "";
    const issue = task.read(githubFile)?.issue;
    const isAhead = view.isPlan || !(await project.isAncestor(head, base));
    const pullRequest =
      publish === "pr" && isAhead
        ? await putPullRequest(github, {
            branch,
            base,
            title: commitSubject(view.task.title),
            body: paragraphs(
              clipMarkdown(report, maxPullRequestBytes, `\`${folderOf(task.name)}\``),
              issue ? `Closes #${issue}\n\n<!-- vibe:issue ${issue} -->` : "<!-- vibe:plan -->",
            ),
            isDraft: standing !== "ready",
          })
        : undefined;
    this.ids.pull_request = pullRequest?.number ?? null;
    if (standing !== "working" && isAhead)
      await putChecks(github, head, checksOn(view, subject), pullRequest?.url ?? github.url);
    return { report, branch, pullRequest };
  }

  private async subjectOf(commit: string): Promise<Subject> {
    const { github, host, leased } = this.site;
    const files = new Set(fields(await host.project.git(["ls-tree", "-r", "-z", "--name-only", commit])));
    const folder = folderOf(leased.task.name);
    return {
      tree: await codeTree(host.project, commit),
      files,
      buttons: this.site.hasButtons,
      links: (file) =>
        files.has(`${folder}/${file}`) ? `${github.url}/blob/${commit}/${folder}/${file}` : undefined,
    };
  }

  private async comment(
    circumstances: Pick<Circumstances, "problem" | "isStarting" | "ended">,
  ): Promise<void> {
    const { github, host, leased } = this.site;
    const issue = leased.task.read(githubFile)?.issue;
    if (!issue) return;
    const context = { ...circumstances, label: host.config.github.label, pullRequest: this.ids.pull_request };
    const body = statusCommentOf(viewOf(leased.task), context);
    this.ids.comment = await putComment(github, {
      issue,
      key: `status ${leased.task.id}`,
      body,
      knownId: this.ids.comment,
    });
  }
}
