import type { Repository } from "../../git/repository.ts";
import type { ComparedChange } from "../../run/kinds/check/kind.ts";
import type { GitHub } from "../api/client.ts";
import type { Remote } from "../api/remote.ts";
import type { OpenClone } from "../clone.ts";
import { isLikeTaskBranch, isMarked, issueNamedIn, isVibesPull } from "../intake/issue.ts";
import { visibleCharacters } from "../intake/text/visible-text.ts";
import { issueOfPull } from "../state/find-issue.ts";
import { runRefOfPull } from "../state/run-refs.ts";

/** A pull request, as it is now. */
export interface Pull {
  number: number;
  url: string;
  title: string;
  /** As it was typed. */
  body: string;
  isOpen: boolean;
  head: string;
  headBranch: string;
  baseBranch: string;
  /** The last push to any branch of the head's repository. */
  pushedAt: string;
  isFromFork: boolean;
  isFromDefaultBranch: boolean;
  isDependabots: boolean;
  /** A task's or a plan's, which that run publishes its own checks on. */
  isVibes: boolean;
  /** The issue whose task it belongs to. A plan has none, and goes by its pull request's own number. */
  issue: number | undefined;
  /** The state ref of the plan that it belongs to. */
  planRef: string | undefined;
}

export async function readPull(github: GitHub, number: number): Promise<Pull> {
  const { data } = await github.api.pulls.get({ ...github.at, pull_number: number });
  const { head, base } = data;
  // A fork that has been deleted has no repository.
  const isFromFork = head.repo?.id !== base.repo.id;
  const mayBeUnmarked = isLikeTaskBranch(head.ref) && !isMarked(data.body);
  const place = { number, branch: head.ref };
  const tasks = isFromFork
    ? undefined
    : (issueNamedIn(data.body) ?? (mayBeUnmarked ? await issueOfPull(github, place) : undefined));
  const mayBePlans = !isFromFork && !tasks && (mayBeUnmarked || isMarked(data.body));
  const planRef = mayBePlans ? await runRefOfPull(github, place) : undefined;
  const issue = planRef ? number : tasks;
  const isVibes = issue !== undefined || (!isFromFork && isVibesPull(data));
  return {
    number,
    url: data.html_url,
    title: visibleCharacters(data.title).trim() || `Pull request ${number}`,
    body: data.body ?? "",
    isOpen: data.state === "open",
    head: head.sha,
    headBranch: head.ref,
    baseBranch: base.ref,
    pushedAt: head.repo?.pushed_at ?? "",
    isFromFork,
    isFromDefaultBranch: head.ref === base.repo.default_branch,
    isDependabots: data.user?.login === "dependabot[bot]",
    isVibes,
    issue,
    planRef,
  };
}

/** The pull request's head, and where it left the base branch. */
export async function fetchChange(
  { head, baseBranch }: Pull,
  { host, remote }: OpenClone,
): Promise<ComparedChange> {
  const { project } = host;
  const fetched = `refs/remotes/origin/${baseBranch}`;
  await remote.fetch(`+refs/heads/${baseBranch}:${fetched}`);
  await project.setBranch(baseBranch, fetched);
  await fetchCommit(project, remote, head);
  return { head, base: { branch: baseBranch, commit: await project.mergeBase(fetched, head) } };
}

export async function fetchCommit(project: Repository, remote: Remote, commit: string): Promise<void> {
  if (!(await project.commitOf(commit))) await remote.fetch(commit);
}
