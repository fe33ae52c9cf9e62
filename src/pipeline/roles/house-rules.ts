import { commitSubject } from "../../git/commit-message.ts";
import { commitStyleOf } from "../../git/style/commit-style.ts";
import type { Convention } from "../../git/style/conventional.ts";
import type { Pipeline } from "../pipeline.ts";

const shownSubjects = 15;

/** Undefined unless commits are tidy. Only then is a worker asked for a message. */
export async function commitStyleText({ project, run }: Pipeline): Promise<string | undefined> {
  if (run.context.config.github.commits !== "tidy") return undefined;
  const { subjects, convention } = await commitStyleOf(project);
  return [
    ...(convention ? [describeConvention(convention)] : []),
    subjects.length > 0
      ? "Recent subjects:"
      : "There is no history to go by. Use a short imperative sentence.",
    ...subjects.slice(0, shownSubjects).map((subject) => `- ${commitSubject(subject)}`),
  ].join("\n");
}

function describeConvention({ types, scopes, scope, maxHeader }: Convention): string {
  return [
    `Conventional commits are required, in at most ${maxHeader} characters. Types: ${types.join(", ")}.`,
    `A scope is ${scope}${scopes.length > 0 ? `, and one of: ${scopes.join(", ")}` : ""}.`,
  ].join(" ");
}

export function messageRequest(isForWholeChange: boolean): string {
  const subject = isForWholeChange
    ? "the whole change once it is built. It is also the pull request's title"
    : "what you changed";
  return `## The commit's message

Add two lines to your report's frontmatter, in the style and the language that \`commit_style\` shows. Name no issue and no person.

commit_subject: <one line that describes ${subject}>
commit_body: <why, in up to three sentences on one line>`;
}
