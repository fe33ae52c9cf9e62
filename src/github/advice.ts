import { messageOf, UserError } from "../errors.ts";

export const tokenAdvice =
  "The token must be valid, and contents, issues, pull-requests and checks need write. " +
  "In a workflow, see the job's permissions and the input github-token; for the App, its installation's permissions.";

const pullRequestAdvice =
  'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.';

/** An error's message and, where GitHub's API refused a token, what to do about it. */
export function explain(error: unknown): string {
  if (!isFromGitHub(error)) return messageOf(error);
  const answer = `GitHub answered ${error.status}: ${error.message}`;
  if (/not permitted to create/.test(error.message)) return `${answer}\n${pullRequestAdvice}`;
  const isAboutToken = [401, 403, 404].includes(error.status) && !/rate limit/i.test(error.message);
  return isAboutToken ? `${answer}\n${tokenAdvice}` : answer;
}

/** A fault in Vibe itself: the only kind whose stack trace helps anyone. */
export function isDefect(error: unknown): error is Error {
  return error instanceof Error && !(error instanceof UserError) && !isFromGitHub(error);
}

function isFromGitHub(error: unknown): error is Error & { status: number } {
  return error instanceof Error && error.name === "HttpError";
}
