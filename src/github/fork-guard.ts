import { relative } from "node:path";
import { UserError } from "../errors.ts";
import { Repository } from "../git/repository.ts";
import { type GitHub, httpStatusOf, noBlindRetry } from "./api/client.ts";
import { cloneUrlOf, Remote } from "./api/remote.ts";
import type { GitHubOptions } from "./options.ts";

/** What a job's event says of whose code it may have checked out. */
export interface Provenance {
  /** For a comment, the number of its pull request, because that event does not say. */
  isFromFork: boolean | number;
  /** Commits that the event itself places on this repository's branches. */
  ownCommits: readonly string[];
  /** The workflow's own token, on an event for which GitHub makes that read-only unless told otherwise. */
  mayBeReadOnly: boolean;
}

/** Call it before the checkout's config is loaded. It refuses unless the code is ours or the token is harmless. */
export async function refuseForkCode(
  planPath: string,
  directory: string,
  provenance: Provenance,
  options: GitHubOptions,
): Promise<void> {
  const { github } = options;
  if (!(await concernsFork(github, provenance))) return;
  if (await isOwnCheckout(planPath, directory, provenance, options)) return;
  if (provenance.mayBeReadOnly && !(await mayPush(github))) return;
  throw new UserError(
    "This job is for a pull request from a fork, its token may write, and its checkout or plan is not from a branch of this repository.",
    "Run a fork's plan on the pull_request event, with the workflow's own token and `contents: read`. On other events, check out the base branch, and use a plan that is committed there.",
  );
}

async function concernsFork({ api, at }: GitHub, { isFromFork }: Provenance): Promise<boolean> {
  if (typeof isFromFork === "boolean") return isFromFork;
  const { head, base } = (await api.pulls.get({ ...at, pull_number: isFromFork })).data;
  return head.repo?.id !== base.repo.id;
}

async function isOwnCheckout(
  planPath: string,
  directory: string,
  { ownCommits }: Provenance,
  { github, env }: GitHubOptions,
): Promise<boolean> {
  const project = await Repository.open(directory, { env });
  const plan = relative(project.root, planPath);
  // A fork's files can also be laid over the base branch, or beside it.
  if (!(await project.ask(["ls-files", "--", `:(literal)${plan}`]).catch(() => undefined))) return false;
  if (await project.git(["status", "--porcelain", "--", `:(literal)${plan}`, ".vibe"])) return false;
  const [head, branch] = await Promise.all([project.git(["rev-parse", "HEAD"]), project.currentBranch()]);
  if (ownCommits.includes(head)) return true;
  return !!branch && head === (await new Remote(project.root, github, env).headOf(`refs/heads/${branch}`));
}

/** For a job that is about to check a fork's pull request. */
export async function requireReadOnlyToken(github: GitHub, mayBeReadOnly: boolean): Promise<void> {
  if (mayBeReadOnly && !(await mayPush(github)) && !(await mayPostChecks(github))) return;
  throw new UserError(
    "This pull request is from a fork, and this job's token may write, so its code was not run.",
    "Check it on the pull_request event, with the workflow's own token and only read permissions, as vibe-forks.yml does.",
  );
}

/** GitHub looks at the permission before it looks for the commit, and there is none of this name. */
async function mayPostChecks({ api, at }: GitHub): Promise<boolean> {
  const probe = api.checks.create({ ...at, ...noBlindRetry, name: "vibe", head_sha: "0".repeat(40) });
  return probe.then(
    () => true,
    (error: unknown) => ![403, 404].includes(httpStatusOf(error) ?? 0),
  );
}

/** No API tells a token its permissions, but the first request of a push does, and changes nothing. */
async function mayPush(github: GitHub): Promise<boolean> {
  const response = await fetch(`${cloneUrlOf(github)}/info/refs?service=git-receive-pack`, {
    headers: { authorization: `Basic ${btoa(`x-access-token:${await github.token()}`)}` },
  });
  await response.body?.cancel();
  return ![401, 403, 404].includes(response.status);
}
