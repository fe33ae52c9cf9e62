import { isUserError, messageOf, UserError } from "../../errors.ts";

const whereToGrant =
  "In a workflow, see the job's permissions and the input github-token; for the App, its installation's permissions.";

export const tokenAdvice = `The token must be valid, and contents, issues, pull-requests and checks need write. ${whereToGrant}`;

export const pullRequestAdvice =
  'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.';

export const ciNotice =
  "The pull request was opened with `GITHUB_TOKEN`, so the repository's CI may not start by itself. " +
  "Approve its runs if GitHub asks, or push a commit to the branch.";

export function openByHandNotice(repositoryUrl: string, base: string, branch: string): string {
  const inUrl = (name: string): string =>
    encodeURIComponent(name).replaceAll("%2F", "/").replaceAll("(", "%28").replaceAll(")", "%29");
  const link = `${repositoryUrl}/compare/${inUrl(base)}...${inUrl(branch)}?expand=1`;
  return `Actions may not open pull requests here. The branch is pushed, so you can [open it yourself](${link}). For next time: ${pullRequestAdvice}`;
}

export function mayNotOpenPullRequests(error: unknown): boolean {
  return isFromGitHub(error) && /not permitted to create/.test(error.message);
}

/** A refusal by GitHub that a retry would not change. */
export function isRefusal(error: unknown): boolean {
  return error instanceof UserError || (isFromGitHub(error) && [403, 404, 410, 422].includes(error.status));
}

/** The permission that each kind of request takes, by what follows the repository in its path. */
const permissions = [
  [/\/repos\/[^/]+\/[^/]+\/(?:commits\/\w+\/)?check-runs/, "checks"],
  [/\/repos\/[^/]+\/[^/]+\/pulls/, "pull-requests"],
  [/\/repos\/[^/]+\/[^/]+\/issues/, "issues"],
] as const;

/** An error's message and, where GitHub's API refused a token, what to do about it. */
export function explain(error: unknown): string {
  if (!isFromGitHub(error)) return messageOf(error);
  const answer = `GitHub answered ${error.status}: ${error.message}`;
  if (mayNotOpenPullRequests(error)) return `${answer}\n${pullRequestAdvice}`;
  if (/is locked/.test(error.message)) return answer;
  const missing = permissions.find(([path]) => path.test(error.request?.url ?? ""))?.[1];
  if (missing && /not accessible by/.test(error.message))
    return `${answer}\nThe token needs ${missing}: write. ${whereToGrant}`;
  const isAboutToken = [401, 403, 404].includes(error.status) && !/rate limit/i.test(error.message);
  return isAboutToken ? `${answer}\n${tokenAdvice}` : answer;
}

/** A fault in Vibe itself: the only kind whose stack trace helps anyone. */
export function isDefect(error: unknown): error is Error {
  return error instanceof Error && !isUserError(error) && !isFromGitHub(error);
}

function isFromGitHub(error: unknown): error is Error & { status: number; request?: { url: string } } {
  return error instanceof Error && error.name === "HttpError";
}
