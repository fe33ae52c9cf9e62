import { UserError } from "../../errors.ts";
import { nameInUrl } from "../../git/origin.ts";
import type { Host } from "../../run/host/host.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { ensureIgnoreFile } from "../../task/ignore-file.ts";
import { readIssue } from "../intake/issue.ts";
import { createIssueTask } from "../issue/issue-task.ts";
import { apiUrlAdvice, asUser, originOf, serverOf } from "./personal-access.ts";

export interface IssueAddress {
  number: number;
  owner?: string;
  repo?: string;
  origin?: string;
}

const forms = [
  /^#?(?<number>\d{1,9})$/,
  /^(?<owner>\w[\w.-]*)\/(?<repo>[\w.-]+)#(?<number>\d{1,9})$/,
  /^https?:\/\/[^/]+\/(?<owner>\w[\w.-]*)\/(?<repo>[\w.-]+)\/issues\/(?<number>\d{1,9})(?:[/?#].*)?$/,
];

export function parseIssueAddress(text: string): IssueAddress | undefined {
  const parts = forms.map((form) => form.exec(text)?.groups).find(Boolean);
  return (
    parts && { number: Number(parts.number), owner: parts.owner, repo: parts.repo, origin: originOf(text) }
  );
}

export async function importIssue(address: IssueAddress, host: Host): Promise<TaskDirectory> {
  const { project, store } = host;
  const originUrl = await project.ask(["config", "--get", "remote.origin.url"]);
  const { owner, repo } = address.owner ? address : (nameInUrl(originUrl ?? "") ?? {});
  if (!owner || !repo) {
    throw new UserError(
      "The remote origin names no repository on GitHub.",
      `Give the issue as owner/repo#${address.number}.`,
    );
  }
  const server = serverOf(host, originUrl);
  // A pasted link must not decide where the token goes.
  if (address.origin && address.origin !== server.serverUrl)
    throw new UserError(
      `The issue is on ${address.origin}, but this project uses ${server.serverUrl}.`,
      apiUrlAdvice,
    );

  const reference = `${owner}/${repo}#${address.number}`;
  const issue = await asUser(host, { ...server, owner, repo }, (github) => readIssue(github, address.number));
  if (!issue) {
    throw new UserError(
      `There is no issue ${reference}.`,
      "Check that it is not a pull request, and that the token can see the repository.",
    );
  }
  const earlier = store.list().find((task) => referenceOf(task)?.toLowerCase() === reference.toLowerCase());
  if (earlier) {
    throw new UserError(
      `${reference} is already imported, as ${earlier.name}.`,
      `To start afresh, first run: vibe task discard ${earlier.name}`,
    );
  }
  ensureIgnoreFile(project.root);
  return createIssueTask(host, { owner, repo }, issue, null);
}

/** A damaged task must not block every import. */
function referenceOf(task: TaskDirectory): string | undefined {
  try {
    const { source } = task.readTask();
    return source.kind === "issue" && source.provider === "github" ? source.reference : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
