import type { RepositoryName } from "../../git/origin.ts";
import type { Redact } from "../../process/redact.ts";
import type { Host } from "../../run/host/host.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { githubFile } from "../../task/records/github-file.ts";
import type { Issue } from "../intake/issue.ts";
import type { TrustedComment } from "../intake/trusted-text.ts";

/** An issue, with those of its comments that may reach a prompt. */
export type IssueText = Issue & { comments?: readonly TrustedComment[] };

export function createIssueTask(
  { store, redact }: Pick<Host, "store" | "redact">,
  name: RepositoryName,
  issue: IssueText,
  requestedBy: string | null,
): TaskDirectory {
  const repository = `${name.owner}/${name.repo}`;
  const task = store.create({
    ...wordsOf(name, issue, redact),
    labels: issue.labels,
    source: { kind: "issue", provider: "github", reference: `${repository}#${issue.number}` },
  });
  task.write(githubFile, { repository, issue: issue.number, requested_by: requestedBy });
  return task;
}

export function refreshIssueTask(task: TaskDirectory, name: RepositoryName, issue: IssueText): void {
  const words = wordsOf(name, issue, task.clean);
  const { title, description } = task.readTask();
  if (words.title !== title || words.description !== description) task.updateTask(words);
}

function wordsOf(
  { owner, repo }: RepositoryName,
  { number, title, body, url, comments = [] }: IssueText,
  redact: Redact,
): { title: string; description: string } {
  const parts = [
    // Blank lines only: the first line's indent may make it code.
    body.replace(/^\s*\n/, "").trimEnd(),
    ...comments.map(({ author, text }) => `Comment by ${author}:\n\n${text}`),
    `Imported from ${owner}/${repo}#${number} (${url})`,
  ];
  return { title: redact(title), description: redact(parts.filter(Boolean).join("\n\n")) };
}
