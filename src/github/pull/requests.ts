import type { GitHub } from "../api/client.ts";
import { commentRequests, readComments } from "../intake/conversation.ts";
import type { WorkRequest } from "../intake/request.ts";
import { type Reviews, readReviews, reviewRequests } from "../intake/reviews/reviews.ts";
import { withThreads } from "../intake/reviews/threads.ts";
import type { Writers } from "../intake/writers.ts";

export interface PullInbox {
  /** By writers, not handled yet, and oldest first. */
  requests: WorkRequest[];
  /** Recorded as handled, so that they are not run once their authors gain permission. */
  refused: string[];
}

/** The commands on someone else's pull request. */
export async function readPullInbox(
  github: GitHub,
  number: number,
  writers: Writers,
  handled: readonly string[],
): Promise<PullInbox> {
  const inbox: PullInbox = { requests: [], refused: [] };
  const isNew = (id: string): boolean => !handled.includes(id);
  const [comments, reviews] = await Promise.all([
    commentRequests(github, number, writers, isNew),
    readReviews(github, number),
  ]);
  const found = [
    ...comments,
    ...(await reviewRequests(reviews, { writers, isNew, takesChangeRequests: false })),
  ]
    .filter(({ id }) => isNew(id))
    .sort((a, b) => a.at.localeCompare(b.at));
  if (found.length === 0) return inbox;
  const isPast = await pastRequests(github, reviews);
  for (const request of found) {
    if (isPast(request)) continue;
    if (await writers.has(request.actor)) inbox.requests.push(request);
    else if (await writers.excludes(request.actor)) inbox.refused.push(request.id);
  }
  return { ...inbox, requests: await withThreads(inbox.requests, reviews, github, writers) };
}

/** No state says that these were handled: a close deletes it, and a mere reply stores none. */
async function pastRequests(
  github: GitHub,
  { number, comments: inline }: Reviews,
): Promise<(request: WorkRequest) => boolean> {
  const { api, at, login } = github;
  const [comments, events] = await Promise.all([
    readComments(github, number),
    api.paginate(api.issues.listEvents, { ...at, issue_number: number, per_page: 100 }),
  ]);
  const own = [...comments, ...inline].filter(({ user }) => user?.type === "Bot" || user?.login === login);
  const answered = own.map(({ body = "" }) => /^<!-- vibe:answer (\S+) -->/.exec(body)?.[1]);
  const reopenedAt = events.findLast(({ event }) => event === "reopened")?.created_at ?? "";
  return ({ id, at: askedAt }) => answered.includes(id) || askedAt < reopenedAt;
}
