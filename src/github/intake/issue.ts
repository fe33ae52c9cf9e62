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
}

/** The issue that one of Vibe's pull requests is for. Anyone can edit a body, so this is only a hint. */
export function issueNamedIn(pullRequestBody: string | null | undefined): number | undefined {
  const digits = /^<!-- vibe:issue (\d+) -->/m.exec(pullRequestBody ?? "")?.[1];
  return digits ? Number(digits) : undefined;
}

export async function readIssue(github: GitHub, number: number): Promise<Issue | undefined> {
  const found = await ignoreStatus([404, 410], github.api.issues.get({ ...github.at, issue_number: number }));
  if (!found || found.data.pull_request) return undefined;
  const { title, body, labels, state, html_url, node_id, user } = found.data;
  return {
    number,
    nodeId: node_id,
    author: user?.login ?? "",
    title: visibleCharacters(title).trim() || `Issue ${number}`,
    body: visibleText(body ?? ""),
    labels: labels.map((label) => (typeof label === "string" ? label : (label.name ?? ""))),
    isOpen: state === "open",
    url: html_url,
  };
}

/** Issues and pull requests share their numbers. Either leads to the issue. */
export async function issueBehind(github: GitHub, number: number): Promise<number | undefined> {
  const found = await ignoreStatus([404, 410], github.api.issues.get({ ...github.at, issue_number: number }));
  return found?.data.pull_request ? issueNamedIn(found.data.body) : found?.data.number;
}
