import type { QuestionSubject } from "../../run/ask-about-code.ts";
import { readIssue } from "../intake/issue.ts";
import type { WorkRequest } from "../intake/request.ts";
import { visibleText } from "../intake/text/visible-text.ts";
import { isEditedSince } from "../intake/trusted-text.ts";
import type { LeasedPull, PullContext } from "./leased-pull.ts";
import { fetchChange, type Pull } from "./pull.ts";

const maxIssues = 3;
const closing = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(\S{0,300}?)(?:#|\/issues\/)(\d+)\b/gi;

/** The issues of this repository that a description closes, by GitHub's keywords. */
export function linkedIssuesIn(body: string, repositoryUrl: string): number[] {
  const names = ["", new URL(repositoryUrl).pathname.slice(1), repositoryUrl].map((name) =>
    name.toLowerCase(),
  );
  const own = [...body.matchAll(closing)].filter(([, where = ""]) => names.includes(where.toLowerCase()));
  return [...new Set(own.map(([, , number]) => Number(number)))].slice(0, maxIssues);
}

/** Gives the task the pull request's text and its linked issues, as `request`'s author saw them. */
export async function describeToAgents(
  { task, pull, context }: LeasedPull,
  request: WorkRequest,
): Promise<void> {
  task.updateTask({
    title: task.clean(pull.title),
    description: task.clean(await descriptionOf(pull, context, request)),
  });
}

/** What a question on the pull request is about. */
export async function subjectOfPull(
  pull: Pull,
  context: Omit<PullContext, "onlyHead">,
  request: WorkRequest,
): Promise<QuestionSubject> {
  const { redact } = context.host;
  await fetchChange(pull, context);
  const description = redact(await descriptionOf(pull, context, request));
  return { title: redact(pull.title), description, commit: pull.head, baseBranch: pull.baseBranch };
}

async function descriptionOf(
  pull: Pull,
  context: Pick<PullContext, "options" | "writers">,
  request: WorkRequest,
): Promise<string> {
  const { github } = context.options;
  const body = visibleText(pull.body);
  const parts = [body];
  for (const number of linkedIssuesIn(body, github.url)) {
    const issue = await readIssue(github, number);
    if (!issue) continue;
    const isEdited = await isEditedSince(github, context.writers, issue, request.at);
    parts.push(
      isEdited
        ? `The linked issue #${number} is left out: it was edited after a maintainer asked for this.`
        : `The linked issue #${number}: ${issue.title}\n\n${issue.body}`,
    );
  }
  return parts.filter(Boolean).join("\n\n");
}
