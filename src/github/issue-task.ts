import type { RepositoryName } from "../git/origin.ts";
import type { Host } from "../run/host.ts";
import type { TaskDirectory } from "../store/task-directory.ts";
import { githubFile } from "./github-file.ts";
import type { Issue } from "./intake/issue.ts";

export function createIssueTask(
  { store, redact }: Pick<Host, "store" | "redact">,
  { owner, repo }: RepositoryName,
  issue: Issue,
  requestedBy: string | null,
): TaskDirectory {
  const repository = `${owner}/${repo}`;
  const reference = `${repository}#${issue.number}`;
  const task = store.create({
    title: redact(issue.title),
    description: redact(`${issue.body.trim()}\n\nImported from ${reference} (${issue.url})`.trim()),
    labels: issue.labels,
    source: { kind: "issue", provider: "github", reference },
  });
  task.write(githubFile, { repository, issue: issue.number, requested_by: requestedBy });
  return task;
}
