import { subtasksOf } from "../../task/documents/schemas.ts";
import { githubFile } from "../../task/records/github-file.ts";
import type { TaskView } from "../../task/view.ts";
import { viewOf } from "../../task/view.ts";
import { explain, isDefect, isRefusal } from "../api/errors.ts";
import type { RefUpdate, Remote } from "../api/remote.ts";
import { hasLostBase } from "../branch/base.ts";
import { paragraphs } from "../pages/report.ts";
import type { Closing, CommentFacts } from "../pages/status-comment.ts";
import { closingCommentOf, statusCommentOf } from "../pages/status-comment.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import { RefMoved, type RefState } from "../state/state-ref.ts";
import { hasComment, putComment, statusKey } from "./comment.ts";
import type { Scope } from "./decide.ts";
import type { Publication, PublishOptions } from "./publish.ts";
import { publishTask } from "./publish.ts";

export interface PublisherOptions extends Omit<PublishOptions, "baseBranch" | "pullRequest" | "pushing"> {
  remote: Remote;
  leased: LeasedTask;
}

/** Keeps a leased task's state ref, pull request and status comment in step with its run. */
export class Publisher {
  readonly ids: Pick<RefState, "pull_request" | "comment" | "head" | "published">;
  /** The result was the first thing that the status comment said. */
  isStatusNew = false;
  private shownPhase: string | undefined;
  private hasShownPlan = false;
  private hasWarnedOfComment = false;

  constructor(private readonly options: PublisherOptions) {
    const { pull_request, comment, head, published } = options.leased.lease.state;
    this.ids = { pull_request, comment, head, published };
  }

  /** A run is about to begin, whatever the last one left in the task directory. */
  async announce(): Promise<void> {
    const earlier = this.view();
    const phase = earlier.run?.rejection?.gate === "merge" ? "fix" : (earlier.run?.current_phase ?? "assess");
    const view: TaskView = { ...earlier, state: { name: "running", phase } };
    if (this.ids.pull_request) await this.publish(view, "description");
    await this.comment(view, {});
  }

  /** Saves the state, opens the draft as soon as there is a plan to review, and shows each new phase. */
  checkpoint({ isWorthSaving }: { isWorthSaving: boolean }): Promise<void> {
    return this.options.leased.despiteOutage(this.showProgress(isWorthSaving), this.options.host);
  }

  /**
   * `problem` is what kept the run from starting. `catchUp` merges the base and verifies again, and says
   * whether it had any workflow to bring.
   */
  async conclude(
    problem: string | undefined,
    scope: Scope,
    catchUp: () => Promise<boolean>,
  ): Promise<Publication> {
    let shown = await this.saveAndPublish(problem ? "description" : scope);
    if (shown.isRefusedForWorkflows && (await catchUp())) shown = await this.saveAndPublish(scope);
    const view = this.view();
    const refusal = shown.problem && `Publishing failed. ${shown.problem}`;
    if (shown.isIncomplete) this.ids.published = false;
    else if (!problem && scope === "work") this.ids.published = true;
    if (shown.isIncomplete && shown.notice) this.options.host.warn(shown.notice);
    const isFirst = await this.lacksStatus();
    await this.comment(view, { problem: problem ?? refusal, notice: shown.notice });
    this.isStatusNew = isFirst && this.ids.comment !== null;
    // Where no run has ended, the report would only say so, beside the problem.
    const report = view.state.name === "new" ? "" : paragraphs(shown.report, shown.notice);
    return { ...shown, problem: problem ?? refusal, report };
  }

  showClosed(how: Closing): Promise<void> {
    return this.putStatus(closingCommentOf(how, this.ids.pull_request));
  }

  /** Saves the work, and keeps the comment from saying "Working" for ever. Both may well fail for the same cause. */
  async reportCrash(error: unknown): Promise<void> {
    const { leased, host } = this.options;
    if (leased.lease.lost.aborted) return;
    await leased.save(this.ids).catch(() => {});
    await this.comment(this.view(), { problem: host.redact(explain(error)) }).catch(() => {});
  }

  /** The App may have begun the comment, whose id is then not known yet. */
  private async lacksStatus(): Promise<boolean> {
    const { github, leased } = this.options;
    const issue = leased.task.read(githubFile)?.issue;
    if (this.ids.comment !== null || !issue) return false;
    return !(await hasComment(github, issue, statusKey(leased.lease.state)).catch(() => true));
  }

  private view(): TaskView {
    return viewOf(this.options.leased.task);
  }

  private async showProgress(isWorthSaving: boolean): Promise<void> {
    const { leased } = this.options;
    const run = leased.task.readRun();
    if (!this.hasShownPlan && run?.status === "running" && run.completed_phases.at(-1) === "plan") {
      this.hasShownPlan = true;
      if (await this.mayDraft()) await this.saveAndPublish("work");
      else await leased.save(this.ids);
    } else {
      if (isWorthSaving) await leased.save(this.ids);
      if (run?.current_phase === this.shownPhase) return;
    }
    this.shownPhase = run?.current_phase;
    await this.comment(this.view(), {});
  }

  private async mayDraft(): Promise<boolean> {
    const { host, remote, leased } = this.options;
    const { github, pipeline } = host.config;
    const plan = leased.task.readPlan();
    const hasBegun = plan && subtasksOf(plan).some(({ status }) => status !== "pending");
    // A gate shows the plan itself, and a round that has begun gets its one commit at the end, with its evidence.
    if (github.commits === "tidy" && (hasBegun || pipeline.approvals.includes("plan"))) return false;
    // GitHub would keep a purged commit under the draft for good. The run's end moves to the new base.
    return !(await hasLostBase(host.project, remote, leased.task, leased.lease.state.base_branch ?? ""));
  }

  /** The task is saved in the push of its branch, and by itself where that does not happen. */
  private async saveAndPublish(scope: Scope): Promise<Publication> {
    let isSaved = false;
    try {
      return await this.publish(this.view(), scope, () => {
        isSaved = true;
      });
    } finally {
      if (!isSaved) await this.options.leased.save(this.ids);
    }
  }

  private async publish(view: TaskView, scope: Scope, onSaved?: () => void): Promise<Publication> {
    const { leased, remote } = this.options;
    const send = async (updates: RefUpdate[], head = this.ids.head): Promise<boolean> => {
      try {
        await leased.save({ ...this.ids, head }, updates);
      } catch (error) {
        if (error instanceof RefMoved) return false;
        throw error;
      }
      onSaved?.();
      return true;
    };
    const place = { baseBranch: leased.lease.state.base_branch ?? "", pullRequest: this.ids.pull_request };
    const shown = await publishTask(leased.task, view, scope, {
      ...this.options,
      ...place,
      pushing: { remote, send },
    });
    // A push that has only been described has yet to be verified.
    if (scope !== "description") this.ids.head = shown.head ?? this.ids.head;
    this.ids.pull_request = shown.pullRequest?.number ?? this.ids.pull_request;
    return shown;
  }

  private comment(view: TaskView, facts: Omit<CommentFacts, "pullRequest">): Promise<void> {
    return this.putStatus(statusCommentOf(view, { ...facts, pullRequest: this.ids.pull_request }));
  }

  private async putStatus(body: string): Promise<void> {
    const { github, leased, host } = this.options;
    // A plan has no issue. Its pull request gets the comment, from the first request on.
    const isSteered = leased.lease.state.due || this.ids.comment !== null;
    const issue = leased.task.read(githubFile)?.issue ?? (isSteered ? this.ids.pull_request : null);
    if (!issue) return;
    const wanted = { key: statusKey(leased.lease.state), body, knownId: this.ids.comment };
    // A locked or transferred issue takes no comment. The pull request may, and the work goes on in any case.
    try {
      this.ids.comment = await putComment(github, { ...wanted, issue }).catch((error: unknown) => {
        if (!isRefusal(error) || !this.ids.pull_request) throw error;
        return putComment(github, { ...wanted, issue: this.ids.pull_request, knownId: null }).then(
          () => null,
        );
      });
    } catch (error) {
      if (isDefect(error)) throw error;
      if (!this.hasWarnedOfComment)
        host.warn(host.redact(`The status comment was not posted. ${explain(error)}`));
      this.hasWarnedOfComment = true;
    }
  }
}
