import type { Config } from "../../store/config.ts";
import { type GitHub, unless } from "../client.ts";
import type { State } from "../state-ref.ts";
import { ciRequests } from "./ci.ts";
import { commentRequests, labelRequests, type Review, readReviews, reviewRequest } from "./conversation.ts";
import { type Issue, readIssue } from "./issue.ts";
import type { Request } from "./request.ts";

export interface Inbox {
  issue: Issue;
  /** Authorised, not handled yet, and oldest first. */
  requests: Request[];
  /** What became of the task's pull request, once it is no longer open. */
  fate?: "merged" | "closed";
}

type Known = Pick<State, "task" | "handled" | "pull_request" | "head" | "ci_fixes">;

const oldestFirst = (a: Request, b: Request): number => a.at.localeCompare(b.at);

/** Reads what has been asked on one issue and on its pull request. */
export class Intake {
  private readonly writers = new Map<string, Promise<boolean>>();

  constructor(
    private readonly github: GitHub,
    private readonly issueNumber: number,
    private readonly settings: Config["github"],
  ) {}

  async read(state: Known): Promise<Inbox | undefined> {
    const { github, issueNumber, settings } = this;
    const issue = await readIssue(github, issueNumber);
    if (!issue) return undefined;
    const isNew = (id: string): boolean => !state.handled.includes(id);
    const [labels, comments] = await Promise.all([
      labelRequests(github, issue, settings.label),
      commentRequests(github, issueNumber),
    ]);
    const lastWord = [...labels, ...comments]
      .sort(oldestFirst)
      .findLast(({ kind }) => kind === "run" || kind === "cancel");
    const pull = await this.readPullRequest(
      state,
      isNew,
      lastWord?.kind === "cancel" && (await this.maySteer(lastWord.actor)),
    );
    const requests: Request[] = [];
    for (const request of [...labels, ...comments, ...(pull?.requests ?? [])]) {
      // A push takes write permission by itself, and only the config can name a check.
      const needsNoActor = request.kind === "push" || request.kind === "ci";
      if (isNew(request.id) && (needsNoActor || (await this.maySteer(request.actor)))) requests.push(request);
    }
    return { issue, requests: requests.sort(oldestFirst), fate: pull?.fate };
  }

  /** Asked of the API: triage can label, and `author_association` is no permission. */
  maySteer(login: string): Promise<boolean> {
    const answer = this.writers.get(login) ?? maySteer(this.github, login, this.settings.allowed_bots);
    this.writers.set(login, answer);
    // A look-up that failed has refused for now, and is not remembered.
    answer.catch(() => this.writers.delete(login));
    return answer;
  }

  /** A finished task has no run to cancel, but once it `isCalledOff` a red check starts none either. */
  private async readPullRequest(
    state: Known,
    isNew: (id: string) => boolean,
    isCalledOff: boolean,
  ): Promise<Omit<Inbox, "issue"> | undefined> {
    const { github, settings } = this;
    const { pull_request: number, task } = state;
    if (!number || !task) return undefined;
    const { data: pull } = await github.api.pulls.get({ ...github.at, pull_number: number });
    if (pull.state !== "open") return { requests: [], fate: pull.merged ? "merged" : "closed" };

    const [requests, reviews] = await Promise.all([
      commentRequests(github, number),
      readReviews(github, number),
    ]);
    for (const review of reviews) {
      if (review.state !== "CHANGES_REQUESTED" || !isNew(`review-${review.id}`)) continue;
      if (await this.maySteer(review.user?.login ?? ""))
        requests.push(await reviewRequest(github, number, review, task));
    }
    const head = pull.head.sha;
    if (state.head && head !== state.head) {
      requests.push({ id: `push-${state.head}-${head}`, kind: "push", actor: "", text: "", at: "" });
    } else if (
      !pull.draft &&
      !isCalledOff &&
      settings.ci_checks.length > 0 &&
      state.ci_fixes < settings.max_ci_fixes &&
      !(await this.isApproved(reviews))
    ) {
      requests.push(
        ...(await ciRequests(github, { number, head, base: pull.base.sha }, settings.ci_checks, isNew)),
      );
    }
    return { requests };
  }

  private async isApproved(reviews: readonly Review[]): Promise<boolean> {
    const latest = new Map(
      reviews
        .filter(({ state }) => state !== "COMMENTED")
        .map(({ user, state }) => [user?.login ?? "", state]),
    );
    for (const [login, state] of latest)
      if (state === "APPROVED" && (await this.maySteer(login))) return true;
    return false;
  }
}

export async function maySteer(
  github: GitHub,
  login: string,
  allowedBots: readonly string[],
): Promise<boolean> {
  const bare = (name: string): string => name.toLowerCase().replace(/\[bot\]$/, "");
  if (login === "") return false;
  if (login.endsWith("[bot]")) return allowedBots.some((bot) => bare(bot) === bare(login));
  const answer = await unless(
    [403, 404],
    github.api.repos.getCollaboratorPermissionLevel({ ...github.at, username: login }),
  );
  return answer?.data.permission === "admin" || answer?.data.permission === "write";
}
