import type { GitHub } from "../../api/client.ts";
import { commandBy } from "../conversation.ts";
import { asksForChanges, type WorkRequest } from "../request.ts";
import { visibleText } from "../text/visible-text.ts";
import type { Writers } from "../writers.ts";

export type Review = Awaited<ReturnType<GitHub["api"]["pulls"]["listReviews"]>>["data"][number];
export type ReviewComment = Awaited<ReturnType<GitHub["api"]["pulls"]["listReviewComments"]>>["data"][number];

/** What has been submitted on one pull request. */
export interface Reviews {
  number: number;
  reviews: Review[];
  /** Oldest first. */
  comments: ReviewComment[];
}

export async function readReviews({ api, at }: GitHub, number: number): Promise<Reviews> {
  const pull = { ...at, pull_number: number, per_page: 100 };
  const all = await api.paginate(api.pulls.listReviews, pull);
  // A person's token is shown their own pending review.
  const pending = new Set<number | null>(all.flatMap(({ id, state }) => (state === "PENDING" ? id : [])));
  const comments = all.length > 0 ? await api.paginate(api.pulls.listReviewComments, pull) : [];
  return {
    number,
    reviews: all.filter(({ id }) => !pending.has(id)),
    comments: comments
      .filter((comment) => !pending.has(comment.pull_request_review_id))
      .sort((a, b) => a.id - b.id),
  };
}

export interface ReviewRules {
  writers: Writers;
  isNew(id: string): boolean;
  /** A review that requests changes is a request by itself. Not so on someone else's pull request. */
  takesChangeRequests: boolean;
}

/** The new requests in reviews and in their inline comments, whoever wrote them. */
export async function reviewRequests(
  { number, reviews, comments }: Reviews,
  rules: ReviewRules,
): Promise<WorkRequest[]> {
  const { writers, isNew } = rules;
  const requests: WorkRequest[] = [];
  for (const review of reviews) {
    const actor = review.user?.login ?? "";
    const common = { actor, at: review.submitted_at ?? "", thread: number };
    const [id, commandId] = [`review-${review.id}`, `review-command-${review.id}`];
    const isChangeRequest = rules.takesChangeRequests && review.state === "CHANGES_REQUESTED";
    if (!isNew(id) && !isNew(commandId)) continue;
    const command = review.state === "DISMISSED" ? undefined : await commandBy(review, writers, true);
    if (command && asksForChanges(command)) {
      // What a review says before its command is part of what it asks for.
      const text = withoutCommand(visibleText(review.body), command.kind);
      requests.push({ ...common, id, kind: command.kind, text });
      continue;
    }
    if (isChangeRequest && isNew(id)) {
      if (await writers.wrote(review))
        requests.push({ ...common, id, kind: "fix", text: visibleText(review.body) });
      else if (await writers.excludes(actor)) requests.push({ ...common, id, kind: "", text: "" });
    }
    if (command) requests.push({ ...common, ...command, id: commandId });
  }
  for (const comment of comments) {
    const id = `review-comment-${comment.id}`;
    const command = isNew(id) && (await commandBy(comment, writers, true));
    if (!command) continue;
    // A comment's own time is that of its draft.
    const submitted = reviews.find((review) => review.id === comment.pull_request_review_id)?.submitted_at;
    requests.push({
      ...command,
      id,
      actor: comment.user?.login ?? "",
      at: submitted ?? comment.created_at,
      thread: number,
      comment: comment.id,
      reviewThread: comment.in_reply_to_id ?? comment.id,
    });
  }
  return requests.filter(({ id }) => isNew(id));
}

/** The rest of a text that holds this command. */
export function withoutCommand(text: string, kind: string): string {
  return text.replace(new RegExp(`^ {0,3}/vibe[^\\S\\n]+${kind}\\b[.,:;!]*[^\\S\\n]*`, "im"), "").trim();
}
