import type { GitHub } from "../api/client.ts";
import { clickIn } from "./clicks.ts";
import type { Issue } from "./issue.ts";
import type { WorkRequest } from "./request.ts";
import { commandIn, mayHoldCommand } from "./text/command.ts";
import { visibleText } from "./text/visible-text.ts";
import type { Post, Writers } from "./writers.ts";

export type Comment = Awaited<ReturnType<GitHub["api"]["issues"]["listComments"]>>["data"][number];
type IssueEvent = Awaited<ReturnType<GitHub["api"]["issues"]["listEvents"]>>["data"][number];

const page = { per_page: 100 };

export function readEvents({ api, at }: GitHub, issue: Issue): Promise<IssueEvent[]> {
  return api.paginate(api.issues.listEvents, { ...at, ...page, issue_number: issue.number });
}

export function readComments({ api, at }: GitHub, thread: number): Promise<Comment[]> {
  return api.paginate(api.issues.listComments, { ...at, ...page, issue_number: thread });
}

/** Vibe's own comments quote agents and name commands, and with a person's token their author is that person. */
export function isVibes(body: string): boolean {
  return body.startsWith("<!-- vibe:");
}

/** A command has to be one both as it was typed and as it is shown. */
export function commandOf(body: string): ReturnType<typeof commandIn> {
  return isVibes(body) ? undefined : commandIn(body) && commandIn(visibleText(body));
}

/** Adding the label asks for a run while it stays on an open issue. Removing it, or closing, asks to cancel. */
export async function labelRequests(github: GitHub, issue: Issue, label: string): Promise<WorkRequest[]> {
  const isOurs = (name: string): boolean => name.toLowerCase() === label.toLowerCase();
  const all = await readEvents(github, issue);
  const events = all.filter(
    (event) => event.event === "closed" || ("label" in event && isOurs(event.label.name)),
  );
  const current =
    issue.isOpen && issue.labels.some(isOurs) && events.findLast(({ event }) => event === "labeled");
  return events
    .filter((event) => event.event !== "labeled" || event === current)
    .map((event) => ({
      id: `event-${event.id}`,
      kind: event === current ? "run" : "cancel",
      actor: event.actor?.login ?? "",
      text: "",
      at: event.created_at,
    }));
}

export async function commentRequests(
  github: GitHub,
  thread: number,
  writers: Writers,
  isNew: (id: string) => boolean,
): Promise<WorkRequest[]> {
  const requests: WorkRequest[] = [];
  for (const comment of await readComments(github, thread)) {
    const { id, user, body = "", created_at, updated_at } = comment;
    const author = user?.login ?? "";
    const common = { id: `comment-${id}`, actor: author, text: "", at: created_at, thread };
    const click = clickIn(github, author, body);
    // The App never edits its record of a click.
    if (click && created_at === updated_at) requests.push({ ...common, ...click });
    const command = await commandBy(comment, writers, isNew(common.id));
    if (command) requests.push({ ...common, ...command, comment: id });
  }
  return requests;
}

/** A stranger's text is never parsed. Their command has no kind, and is only there to be refused. */
export async function commandBy(
  post: Post,
  writers: Writers,
  isNew: boolean,
): Promise<Pick<WorkRequest, "kind" | "text"> | undefined> {
  const { body = "", user } = post;
  if (isVibes(body) || !mayHoldCommand(body)) return undefined;
  if (!(await writers.has(user?.login ?? ""))) return { kind: "", text: "" };
  const command = commandOf(body);
  return command && (!isNew || (await writers.wrote(post))) ? command : undefined;
}
