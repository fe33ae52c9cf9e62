import { githubFile } from "../../task/records/github-file.ts";
import type { TaskView } from "../../task/view.ts";
import { viewOf } from "../../task/view.ts";
import { explain } from "../api/errors.ts";
import { paragraphs } from "../pages/report.ts";
import type { CommentFacts } from "../pages/status-comment.ts";
import { closingCommentOf, statusCommentOf } from "../pages/status-comment.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import type { RefState } from "../state/state-ref.ts";
import { putComment, statusKey } from "./comment.ts";
import type { Scope } from "./decide.ts";
import type { Publication, PublishOptions } from "./publish.ts";
import { publishTask } from "./publish.ts";

export interface PublisherOptions extends Omit<PublishOptions, "baseBranch" | "pullRequest"> {
  leased: LeasedTask;
}

/** Keeps a leased task's state ref, pull request and status comment in step with its run. */
export class Publisher {
  readonly ids: Pick<RefState, "pull_request" | "comment" | "head" | "published">;
  private shownPhase: string | undefined;
  private hasShownPlan = false;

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
  checkpoint(): Promise<void> {
    return this.options.leased.despiteOutage(this.showProgress(), this.options.host);
  }

  /** `problem` is what kept the run from starting. */
  async conclude(problem: string | undefined, scope: Scope): Promise<Publication> {
    const view = this.view();
    const shown = await this.publish(view, problem ? "description" : scope);
    const refusal = shown.problem && `Publishing failed. ${shown.problem}`;
    if (shown.isIncomplete) this.ids.published = false;
    else if (!problem && scope === "work") this.ids.published = true;
    if (shown.isIncomplete && shown.notice) this.options.host.warn(shown.notice);
    await this.comment(view, { problem: problem ?? refusal, notice: shown.notice });
    // Where no run has ended, the report would only say so, beside the problem.
    const report = view.state.name === "new" ? "" : paragraphs(shown.report, shown.notice);
    return { ...shown, problem: problem ?? refusal, report };
  }

  showClosed(how: "merged" | "closed"): Promise<void> {
    return this.putStatus(closingCommentOf(how, this.ids.pull_request));
  }

  /** So that the comment does not say "Working" for ever. It may well fail for the same cause. */
  async reportCrash(error: unknown): Promise<void> {
    const { leased, host } = this.options;
    if (leased.lease.lost.aborted) return;
    await this.comment(this.view(), { problem: host.redact(explain(error)) }).catch(() => {});
  }

  private view(): TaskView {
    return viewOf(this.options.leased.task);
  }

  private async showProgress(): Promise<void> {
    const { leased } = this.options;
    await leased.save(this.ids);
    const run = leased.task.readRun();
    const hasNewPlan =
      !this.hasShownPlan && run?.status === "running" && run.completed_phases.at(-1) === "plan";
    if (!hasNewPlan && run?.current_phase === this.shownPhase) return;
    this.shownPhase = run?.current_phase;
    const view = this.view();
    if (hasNewPlan) {
      this.hasShownPlan = true;
      await this.publish(view, "work");
      // Otherwise a host that took over would take this push for somebody's.
      await leased.save(this.ids);
    }
    await this.comment(view, {});
  }

  private async publish(view: TaskView, scope: Scope): Promise<Publication> {
    const { task, lease } = this.options.leased;
    const place = { baseBranch: lease.state.base_branch ?? "", pullRequest: this.ids.pull_request };
    const shown = await publishTask(task, view, scope, { ...this.options, ...place });
    // A push that has only been described has yet to be verified.
    if (scope !== "description") this.ids.head = shown.head ?? this.ids.head;
    this.ids.pull_request = shown.pullRequest?.number ?? this.ids.pull_request;
    return shown;
  }

  private comment(view: TaskView, facts: Omit<CommentFacts, "pullRequest">): Promise<void> {
    return this.putStatus(statusCommentOf(view, { ...facts, pullRequest: this.ids.pull_request }));
  }

  private async putStatus(body: string): Promise<void> {
    const { github, leased } = this.options;
    const issue = leased.task.read(githubFile)?.issue;
    if (!issue) return;
    const key = statusKey(leased.lease.state);
    this.ids.comment = await putComment(github, { issue, key, body, knownId: this.ids.comment });
  }
}
