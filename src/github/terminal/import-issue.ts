import { UserError } from "../../errors.ts";
import { nameInUrl } from "../../git/origin.ts";
import type { Host } from "../../run/host/host.ts";
import { folderOf, type TaskDirectory } from "../../task/directory.ts";
import { ensureIgnoreFile } from "../../task/ignore-file.ts";
import { leftOutOf } from "../../task/records/context-file.ts";
import { explain, isDefect } from "../api/errors.ts";
import { TaskContext } from "../context/task-context.ts";
import { readIssue } from "../intake/issue.ts";
import { unreadableAdvice, unreadableText } from "../intake/text/parse-markdown.ts";
import { trustedComments } from "../intake/trusted-text.ts";
import { Writers } from "../intake/writers.ts";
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
  const repository = { ...server, owner, repo };
  const issue = await asUser(host, repository, (github) => readIssue(github, address.number));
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
  if (issue.body === unreadableText) throw new UserError(`${reference} was not read.`, unreadableAdvice);
  ensureIgnoreFile(project.root);
  return asUser(host, repository, async (github) => {
    const writers = new Writers(github, host.config.github.allowed_bots);
    const comments = await trustedComments(github, writers, issue, () => false);
    const task = createIssueTask(host, { owner, repo }, { ...issue, comments }, null);
    const context = new TaskContext(github, host, task, issue);
    try {
      await context.gather(comments, []);
      await context.noteUnreadComments();
    } catch (error) {
      if (isDefect(error)) throw error;
      host.warn(host.redact(`What the issue links was left out. ${explain(error)}`));
    }
    const leftOut = leftOutOf(task);
    for (const { reference, reason } of leftOut) host.warn(`Left out: ${reference}. ${reason}.`);
    if (leftOut.length > 0)
      host.warn(`To let any of that in, add it to "description" in ${folderOf(task.name)}/task.json.`);
    return task;
  });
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
