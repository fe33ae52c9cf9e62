import type { GitHub } from "../client.ts";
import { folderOf } from "../state-ref.ts";
import { clickIn } from "./clicks.ts";
import { commandIn } from "./command.ts";
import type { Issue } from "./issue.ts";
import type { Request } from "./request.ts";

export type Review = Awaited<ReturnType<GitHub["api"]["pulls"]["listReviews"]>>["data"][number];

const page = { per_page: 100 };

/** Adding the label asks for a run while it stays on an open issue. Removing it, or closing, asks to cancel. */
export async function labelRequests({ api, at }: GitHub, issue: Issue, label: string): Promise<Request[]> {
  const isOurs = (name: string): boolean => name.toLowerCase() === label.toLowerCase();
  const all = await api.paginate(api.issues.listEvents, { ...at, ...page, issue_number: issue.number });
  const events = all.filter(
    (event) => event.event === "closed" || ("label" in event && isOurs(event.label.name)),
  );
  const standing =
    issue.isOpen && issue.labels.some(isOurs) && events.findLast(({ event }) => event === "labeled");
  return events
    .filter((event) => event.event !== "labeled" || event === standing)
    .map((event) => ({
      id: `event-${event.id}`,
      kind: event === standing ? "run" : "cancel",
      actor: event.actor?.login ?? "",
      text: "",
      at: event.created_at,
    }));
}

export async function commentRequests(github: GitHub, thread: number): Promise<Request[]> {
  const { api, at } = github;
  const comments = await api.paginate(api.issues.listComments, { ...at, ...page, issue_number: thread });
  return comments.flatMap(({ id, user, body = "", created_at }): Request[] => {
    const author = user?.login ?? "";
    const common = { id: `comment-${id}`, actor: author, text: "", at: created_at, thread };
    const click = clickIn(github, author, body);
    if (click) return [{ ...common, ...click }];
    // Vibe's own comments quote agents and name commands, and with a person's token their author is that person.
    const command = !body.startsWith("<!-- vibe:") && commandIn(body);
    return command ? [{ ...common, ...command, comment: id }] : [];
  });
}

export function readReviews({ api, at }: GitHub, pull_number: number): Promise<Review[]> {
  return api.paginate(api.pulls.listReviews, { ...at, ...page, pull_number });
}

/** A review that requests changes, with its inline comments. */
export async function reviewRequest(
  { api, at }: GitHub,
  pull_number: number,
  review: Review,
  task: string,
): Promise<Request> {
  const all = await api.paginate(api.pulls.listReviewComments, { ...at, ...page, pull_number });
  const inline = all.filter(({ pull_request_review_id }) => pull_request_review_id === review.id);
  const objectsTo = (document: string): boolean =>
    inline.some(({ path }) => path.startsWith(`${folderOf(task)}/${document}.`));
  const remarks = inline.map(
    ({ path, line, original_line, body }) =>
      `${[path, line ?? original_line].filter(Boolean).join(":")}: ${body}`,
  );
  return {
    id: `review-${review.id}`,
    kind: "fix",
    actor: review.user?.login ?? "",
    text: [review.body, ...remarks].filter(Boolean).join("\n\n"),
    at: review.submitted_at ?? "",
    thread: pull_number,
    gate: objectsTo("spec") ? "spec" : objectsTo("plan") ? "plan" : undefined,
  };
}
