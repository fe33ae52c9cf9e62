import type { Config } from "../../config/config.ts";
import type { GitHub } from "../api/client.ts";
import { isResumeDue, type RefState } from "../state/state-ref.ts";
import { ciRequests } from "./ci.ts";
import { commentRequests, labelRequests } from "./conversation.ts";
import { goneIssue, type Issue, isTransferred, readIssue } from "./issue.ts";
import type { WorkRequest } from "./request.ts";
import { type Review, type Reviews, readReviews, reviewRequests } from "./reviews/reviews.ts";
import { withThreads } from "./reviews/threads.ts";
import { isEditedSince, type TrustedComment, trustedComments } from "./trusted-text.ts";
import { Writers } from "./writers.ts";

export interface Inbox {
  issue: Issue;
  /** The task's pull request, with its base as it is now. */
  pull?: { number: number; base: string };
  /** Authorised, not handled yet, and oldest first. */
  requests: WorkRequest[];
  /** Recorded as handled, so that a refused request is not run once its author gains permission. */
  refusals: string[];
  /** What became of the task's pull request, once it is no longer open. */
  closedAs?: "merged" | "closed";
  closedAt?: string | null;
}

type KnownState = Pick<
  RefState,
  "task" | "branch" | "handled" | "pull_request" | "head" | "ci_fixes" | "closed" | "resume_at"
>;

const automatic = { isAutomatic: true, actor: "", text: "", at: "" };
const resumePrefix = "resume-";
const refusalOf = (id: string): string => `refused-${id}`;
const oldestFirst = (a: WorkRequest, b: WorkRequest): number => a.at.localeCompare(b.at);

/** The end of an outage asks once for the run that it paused. */
function resumeRequests(state: KnownState, now: number): WorkRequest[] {
  const at = state.resume_at;
  return at && isResumeDue(state, now) ? [{ ...automatic, id: resumePrefix + at, kind: "resume", at }] : [];
}

/** How often work was resumed after an outage, since anything else was asked. */
export function resumesInARow({ handled }: Pick<KnownState, "handled">): number {
  return handled.length - 1 - handled.findLastIndex((id) => !id.startsWith(resumePrefix));
}

/** A label that came and went, or an issue that was closed, is ignored if the issue has no task. */
export function asksForWork({ requests, closedAs }: Inbox, { task, closed }: KnownState): boolean {
  return (
    closedAs !== (closed ? "closed" : undefined) ||
    requests.some(({ kind, thread }) => task || thread || kind === "run")
  );
}

/** Reads what has been asked on one issue and on its pull request. */
export class Intake {
  private readonly writers: Writers;

  constructor(
    private readonly github: GitHub,
    private readonly issueNumber: number,
    private readonly settings: Config["github"],
  ) {
    this.writers = new Writers(github, settings.allowed_bots);
  }

  async read(state: KnownState): Promise<Inbox | undefined> {
    const { github, issueNumber, settings } = this;
    const answer = await readIssue(github, issueNumber);
    const found = answer && !isTransferred(github, answer) ? answer : undefined;
    // A task outlives its issue's transfer or deletion, and is then steered from its pull request.
    if (!found && !state.task) return undefined;
    const issue = found ?? goneIssue(issueNumber);
    const isNew = (id: string): boolean =>
      !state.handled.includes(id) && !state.handled.includes(refusalOf(id));
    const [labels = [], comments = []] = await Promise.all([
      found && labelRequests(github, issue, settings.label),
      found && commentRequests(github, issueNumber, this.writers, isNew),
    ]);
    const lastWord = [...labels, ...comments]
      .sort(oldestFirst)
      .findLast(({ kind }) => kind === "run" || kind === "cancel");
    const pull = await this.readPullRequest(
      state,
      isNew,
      lastWord?.kind === "cancel" && (await this.writers.has(lastWord.actor)),
    );
    const resumes = issue.isOpen && !pull?.closedAs ? resumeRequests(state, github.now()) : [];
    const requests: WorkRequest[] = [];
    const refusals: string[] = [];
    for (const request of [...labels, ...comments, ...(pull?.requests ?? []), ...resumes]) {
      // A push takes write permission by itself, and only the config can name a check.
      if (!isNew(request.id)) continue;
      if (request.isAutomatic || (await this.writers.has(request.actor))) requests.push(request);
      else if (await this.writers.excludes(request.actor)) refusals.push(refusalOf(request.id));
    }
    return {
      issue,
      requests: await withThreads(requests.sort(oldestFirst), pull?.reviews, github, this.writers),
      refusals,
      pull: pull?.pull,
      closedAs: pull?.closedAs,
      closedAt: pull?.closedAt,
    };
  }

  /** The comments that go with the issue into its task. Undefined if the issue is not what `run`'s author saw. */
  async trustedComments(
    issue: Issue,
    run: WorkRequest,
    { handled }: KnownState,
  ): Promise<TrustedComment[] | undefined> {
    const { github, writers } = this;
    if (await isEditedSince(github, writers, issue, run.at)) return undefined;
    return trustedComments(github, writers, issue, (id) => handled.includes(refusalOf(id)));
  }

  /** A finished task has no run to cancel, but `isCalledOff` keeps a red check from starting one. */
  private async readPullRequest(
    state: KnownState,
    isNew: (id: string) => boolean,
    isCalledOff: boolean,
  ): Promise<
    (Pick<Inbox, "pull" | "requests" | "closedAs" | "closedAt"> & { reviews?: Reviews }) | undefined
  > {
    const { github, settings } = this;
    const { task } = state;
    const number = task && (state.pull_request ?? (await this.findPullRequest(state)));
    if (!number || !task) return undefined;
    const { data: pull } = await github.api.pulls.get({ ...github.at, pull_number: number });
    const facts = { number, base: pull.base.ref };
    if (pull.state !== "open") {
      const requests = await commentRequests(github, number, this.writers, isNew);
      return { pull: facts, requests, closedAs: pull.merged ? "merged" : "closed", closedAt: pull.closed_at };
    }

    const [requests, reviews] = await Promise.all([
      commentRequests(github, number, this.writers, isNew),
      readReviews(github, number),
    ]);
    requests.push(
      ...(await reviewRequests(reviews, { writers: this.writers, isNew, takesChangeRequests: true })),
    );
    const head = pull.head.sha;
    if (state.head && head !== state.head) {
      requests.push({ ...automatic, id: `push-${state.head}-${head}`, kind: "push" });
    } else if (pull.mergeable === false && !pull.draft) {
      requests.push({ ...automatic, id: `conflict-${head}`, kind: "conflict" });
    } else if (
      !pull.draft &&
      !isCalledOff &&
      settings.ci_checks.length > 0 &&
      state.ci_fixes < settings.max_ci_fixes &&
      !(await this.isApproved(reviews.reviews))
    ) {
      requests.push(
        ...(await ciRequests(github, { number, head, base: pull.base.sha }, settings.ci_checks, isNew)),
      );
    }
    return { pull: facts, requests, reviews };
  }

  /** The state is saved in the push of the branch, before there is a pull request. People open one by hand too. */
  private async findPullRequest({ branch, head }: KnownState): Promise<number | undefined> {
    if (!branch || !head) return undefined;
    const { api, at } = this.github;
    return (await api.pulls.list({ ...at, head: `${at.owner}:${branch}`, state: "open" })).data[0]?.number;
  }

  private async isApproved(reviews: readonly Review[]): Promise<boolean> {
    const latest = new Map(
      reviews
        .filter(({ state }) => state !== "COMMENTED")
        .map(({ user, state }) => [user?.login ?? "", state]),
    );
    for (const [login, state] of latest)
      if (state === "APPROVED" && (await this.writers.has(login))) return true;
    return false;
  }
}
