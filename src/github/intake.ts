import type { Config } from "../store/config.ts";
import { type GitHub, unless } from "./client.ts";

/** Something that a person has asked of Vibe. Events are only hints that there may be one. */
export interface Request {
  id: string;
  kind: "label";
  actor: string;
  text: string;
}

export interface Issue {
  number: number;
  title: string;
  body: string;
  labels: string[];
  isOpen: boolean;
  url: string;
}

export async function readIssue(github: GitHub, number: number): Promise<Issue | undefined> {
  const found = await unless([404, 410], github.api.issues.get({ ...github.at, issue_number: number }));
  if (!found || found.data.pull_request) return undefined;
  const { title, body, labels, state, html_url } = found.data;
  return {
    number,
    title,
    body: body ?? "",
    labels: labels.map((label) => (typeof label === "string" ? label : (label.name ?? ""))),
    isOpen: state === "open",
    url: html_url,
  };
}

/** The requests on an issue that authorised people have made, and that are not handled yet. */
export async function pendingRequests(
  github: GitHub,
  issue: Issue,
  handled: readonly string[],
  settings: Config["github"],
): Promise<Request[]> {
  const isOurs = (label: string): boolean => label.toLowerCase() === settings.label.toLowerCase();
  if (!issue.isOpen || !issue.labels.some(isOurs)) return [];
  const events = await github.api.paginate(github.api.issues.listEvents, {
    ...github.at,
    issue_number: issue.number,
    per_page: 100,
  });
  const labelling = events.findLast(
    (event) => event.event === "labeled" && "label" in event && isOurs(event.label.name),
  );
  if (!labelling?.actor) return [];
  const request: Request = {
    id: `event-${labelling.id}`,
    kind: "label",
    actor: labelling.actor.login,
    text: "",
  };
  return !handled.includes(request.id) && (await maySteer(github, request.actor, settings)) ? [request] : [];
}

/** Asked of the API: triage can label, and `author_association` is no permission. */
async function maySteer(github: GitHub, login: string, { allowed_bots }: Config["github"]): Promise<boolean> {
  const bare = (name: string): string => name.toLowerCase().replace(/\[bot\]$/, "");
  if (login.endsWith("[bot]")) return allowed_bots.some((bot) => bare(bot) === bare(login));
  const answer = await unless(
    [403, 404],
    github.api.repos.getCollaboratorPermissionLevel({ ...github.at, username: login }),
  );
  return answer?.data.permission === "admin" || answer?.data.permission === "write";
}
