import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  UserError,
  isUserError,
  messageOf
} from "./vibe-shared-errors.mjs";

// src/github/api/errors.ts
var whereToGrant = "In a workflow, see the job's permissions and the input github-token; for the App, its installation's permissions.";
var tokenAdvice = `The token must be valid, and contents, issues, pull-requests and checks need write. ${whereToGrant}`;
var pullRequestAdvice = 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.';
var ciNotice = "The pull request was opened with `GITHUB_TOKEN`, so the repository's CI may not start by itself. Approve its runs if GitHub asks, or push a commit to the branch.";
function openByHandNotice(repositoryUrl, base, branch) {
  const inUrl = (name) => encodeURIComponent(name).replaceAll("%2F", "/").replaceAll("(", "%28").replaceAll(")", "%29");
  const link = `${repositoryUrl}/compare/${inUrl(base)}...${inUrl(branch)}?expand=1`;
  return `Actions may not open pull requests here. The branch is pushed, so you can [open it yourself](${link}). For next time: ${pullRequestAdvice}`;
}
function mayNotOpenPullRequests(error) {
  return isFromGitHub(error) && /not permitted to create/.test(error.message);
}
function isRefusal(error) {
  return error instanceof UserError || isFromGitHub(error) && [403, 404, 410, 422].includes(error.status);
}
var permissions = [
  [/\/repos\/[^/]+\/[^/]+\/(?:commits\/\w+\/)?check-runs/, "checks"],
  [/\/repos\/[^/]+\/[^/]+\/pulls/, "pull-requests"],
  [/\/repos\/[^/]+\/[^/]+\/issues/, "issues"]
];
function explain(error) {
  if (!isFromGitHub(error)) return messageOf(error);
  const answer = `GitHub answered ${error.status}: ${error.message}`;
  if (mayNotOpenPullRequests(error)) return `${answer}
${pullRequestAdvice}`;
  if (/is locked/.test(error.message)) return answer;
  const missing = permissions.find(([path]) => path.test(error.request?.url ?? ""))?.[1];
  if (missing && /not accessible by/.test(error.message))
    return `${answer}
The token needs ${missing}: write. ${whereToGrant}`;
  const isAboutToken = [401, 403, 404].includes(error.status) && !/rate limit/i.test(error.message);
  return isAboutToken ? `${answer}
${tokenAdvice}` : answer;
}
function isDefect(error) {
  return error instanceof Error && !isUserError(error) && !isFromGitHub(error);
}
function isFromGitHub(error) {
  return error instanceof Error && error.name === "HttpError";
}

export {
  tokenAdvice,
  pullRequestAdvice,
  ciNotice,
  openByHandNotice,
  mayNotOpenPullRequests,
  isRefusal,
  explain,
  isDefect
};
