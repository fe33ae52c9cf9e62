import { type GitHub, ignoreStatus } from "../api/client.ts";
import { visibleCharacters, visibleText } from "./text/visible-text.ts";

/** Its title and body are as a reader sees them. */
export interface Issue {
  number: number;
  nodeId: string;
  author: string;
  title: string;
  body: string;
  labels: string[];
  isOpen: boolean;
  url: string;
  createdAt?: string;
}

/** The issue that one of Vibe's pull requests is for. Anyone can edit a body, so this is only a hint. */
export function issueNamedIn(pullRequestBody: string | null | undefined): number | undefined {
  const digits = /^<!-- vibe:issue (\d+) -->/m.exec(pullRequestBody ?? "")?.[1];
  return digits ? Number(digits) : undefined;
}

/** Not by the marker alone: deleting it must not earn unverified code a skipped check. */
export function isVibesPull(pull: {
  body?: string | null;
  user?: { type: string } | null;
  head: { ref: string };
}): boolean {
  const { body, user, head } = pull;
  return isMarked(body) || (user?.type === "Bot" && head.ref.startsWith("vibe/"));
}

export function isMarked(pullRequestBody: string | null | undefined): boolean {
  return /^<!-- vibe:(issue|plan) /m.test(pullRequestBody ?? "");
}

/** GitHub redirects to the issue's new place. */
export function isTransferred({ owner, repo }: GitHub, { number, url }: Issue): boolean {
  return !url.toLowerCase().endsWith(`/${owner}/${repo}/issues/${number}`.toLowerCase());
}

/** Every task's branch ends in the start of the task's id, whatever `branch_prefix` says. A date is more likely a person's. */
export function isLikeTaskBranch(branch: string | null | undefined): boolean {
  return /^vibe\/|-(?!20\d{6})[0-9a-f]{8}$/.test(branch ?? "");
}

export async function readIssue(github: GitHub, number: number): Promise<Issue | undefined> {
  const found = await ignoreStatus([404, 410], github.api.issues.get({ ...github.at, issue_number: number }));
  if (!found || found.data.pull_request) return undefined;
  return issueOf(number, found.data);
}

export function issueOf(
  number: number,
  data: Awaited<ReturnType<GitHub["api"]["issues"]["get"]>>["data"],
): Issue {
  const { title, body, labels, state, html_url, node_id, user, created_at } = data;
  return {
    number,
    nodeId: node_id,
    author: user?.login ?? "",
    title: visibleCharacters(title).trim() || `Issue ${number}`,
    body: visibleText(body ?? ""),
    labels: labels.map((label) => (typeof label === "string" ? label : (label.name ?? ""))),
    isOpen: state === "open",
    url: html_url,
    createdAt: created_at,
  };
}

/** Stands for an issue that is no longer in this repository. Nothing more can be asked on it. */
export function goneIssue(number: number): Issue {
  return { number, nodeId: "", author: "", title: "", body: "", labels: [], isOpen: true, url: "" };
}
