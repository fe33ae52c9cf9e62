import { existsSync } from "node:fs";
import { UserError } from "../../errors.ts";
import { nameInUrl, type RepositoryName } from "../../git/origin.ts";
import type { Repository } from "../../git/repository.ts";
import { codeTree } from "../../git/trees.ts";
import { baseBranchOf } from "../../pipeline/workspace/base-branch.ts";
import type { Host } from "../../run/host/host.ts";
import { kindOf } from "../../run/kinds/kinds.ts";
import { setExcluded } from "../../run/local-exclude.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { folderOf } from "../../task/directory.ts";
import { readBranchRecord, updateBranchRecord } from "../../task/records/branch-file.ts";
import { isRed, summariseFinalCheck, verifyFile } from "../../task/records/verify-file.ts";
import { holdRunLock } from "../../task/run-lock.ts";
import { viewOf } from "../../task/view.ts";
import { blockText } from "../../text/markdown.ts";
import type { GitHub } from "../api/client.ts";
import { bodyFormOf } from "../branch/body-form.ts";
import { composeHead } from "../branch/compose.ts";
import { PushConflict, tipAfterPush } from "../branch/follow.ts";
import { recordsCommit } from "../branch/push.ts";
import { ignoreNoticeOf, recordsRefOf } from "../branch/records.ts";
import { titleFor } from "../branch/wording.ts";
import { pullRequestBody } from "../pages/pull-request-body.ts";
import type { BodyForm } from "../pages/template.ts";
import { withReports } from "../pages/worker-reports.ts";
import { askPeople } from "../publish/people.ts";
import { type PullRequest, putPullRequest } from "../publish/pull-request.ts";
import { shownCommitOf } from "../publish/shown-commit.ts";
import { asUser, serverOf } from "./personal-access.ts";
import { UserRemote } from "./user-remote.ts";

export interface ProposalOptions {
  remote: string;
  repository?: RepositoryName;
  base?: string;
  draft?: boolean;
  push: boolean;
}

export interface Proposal extends PullRequest {
  branch: string;
  base: string;
  created: boolean;
}

/** Opens or updates a ready task's pull request, as the user. A person's token cannot create checks. */
export async function proposeTask(
  task: TaskDirectory,
  options: ProposalOptions,
  host: Host,
): Promise<Proposal> {
  const { project } = host;
  const lock = holdRunLock(task);
  try {
    const { status, branch } = task.readTask();
    if (status !== "ready") {
      throw new UserError(
        `Only a ready task gets a pull request, and the status of ${task.name} is ${status}.`,
        `See what it needs with: vibe task show ${task.name}`,
      );
    }
    if (!branch)
      throw new UserError(
        `${task.name} ran in place, so it has no branch of its own.`,
        "Push yours with git.",
      );
    const tip = await tipOf(project, branch);
    // A published branch is checked once it has followed GitHub's, where a push may have been taken back.
    if (!options.push || !readBranchRecord(task).synced) await assertVerified(project, task, tip);
    const url = await project.ask(["config", "--get", `remote.${options.remote}.url`]);
    if (!url)
      throw new UserError(`There is no remote ${options.remote}.`, "Add it, or name one with --remote.");
    const name = options.repository ?? nameInUrl(url);
    if (!name)
      throw new UserError(`The remote ${options.remote} names no repository.`, "Give --repo owner/repo.");
    return await asUser(host, { ...serverOf(host, url), ...name }, (github) =>
      propose(task, options, host, github),
    );
  } finally {
    lock.release();
  }
}

async function propose(
  task: TaskDirectory,
  options: ProposalOptions,
  host: Host,
  github: GitHub,
): Promise<Proposal> {
  const { project } = host;
  const branch = branchNameOf(task);
  const wanted = { ...github.at, head: `${github.owner}:${branch}`, state: "all" } as const;
  const [existing] = (await github.api.pulls.list(wanted)).data;
  if (existing?.merged_at)
    throw new UserError(`${existing.html_url} is already merged.`, "Get it with: git pull");
  if (existing?.state === "closed")
    throw new UserError(`${existing.html_url} is closed.`, "Reopen it first.");
  if (existing && options.base && options.base !== existing.base.ref)
    throw new UserError(`${existing.html_url} goes into ${existing.base.ref}.`, "Change its base on GitHub.");
  const base = existing?.base.ref ?? options.base ?? (await baseBranchOf(project, branch, host.config));

  const remote = new UserRemote(project, options.remote, github);
  let head = await remote.fetchHead(`refs/heads/${branch}`);
  if (head && options.push) await absorb(project, task, head);
  const show = async (): Promise<PullRequest> => {
    const commit = options.push ? await tipOf(project, branch) : head;
    if (!commit) throw new UserError(`${options.remote} has no branch ${branch}.`, "Leave out --no-push.");
    await assertVerified(project, task, commit);
    setExcluded(project, task, true);
    const shown = options.push ? await commitRecords(task, { tip: commit, published: head }, host) : commit;
    if (shown !== head) await remote.push(`refs/heads/${branch}`, shown);
    head = shown;
    if (options.push)
      updateBranchRecord(task, { synced: head, records: await pushRecords(task, remote, host) });
    const trunk =
      (await project.commitOf(`refs/remotes/${options.remote}/HEAD`)) ??
      (await project.commitOf(base)) ??
      "HEAD";
    const body = await bodyOf(
      host,
      task,
      shown,
      github,
      await bodyFormOf(branch, { github, project, trunk }),
    );
    const title = await titleFor(task, host);
    const stage = options.draft ? "draft" : "ready";
    const { number, url } = await putPullRequest(github, { branch, base, title, body, stage });
    await askPeople(task, { number, isReady: !options.draft }, { github, host });
    return { number, url };
  };

  const pullRequest = await show();
  const note = `Pull request: ${pullRequest.url}`;
  if (!task.readText("progress.md")?.includes(`${blockText(note)}\n`)) {
    task.appendProgress(note);
    // The pull after the merge replaces progress.md, so the note has to be on the branch too.
    if (options.push) await show();
  }
  await warnOfLeftovers(task, host);
  return { ...pullRequest, branch, base, created: !existing };
}

async function tipOf(project: Repository, branch: string): Promise<string> {
  const tip = await project.commitOf(`refs/heads/${branch}`);
  if (!tip)
    throw new UserError(
      `The task's branch, ${branch}, is not in this repository.`,
      "Fetch it, or have vibe verify restore it.",
    );
  return tip;
}

async function assertVerified(project: Repository, task: TaskDirectory, commit: string): Promise<void> {
  const check = task.read(verifyFile);
  const command = `vibe verify ${task.name}`;
  if (check?.tree !== (await codeTree(project, commit))) {
    throw new UserError(
      `The code on ${branchNameOf(task)} is not what the final check saw.`,
      `Check it with: ${command}`,
    );
  }
  if (isRed(check))
    throw new UserError(
      `The final check is red. ${summariseFinalCheck(check)}.`,
      `Fix it, then run: ${command}`,
    );
}

async function checkoutOf(project: Repository, branch: string): Promise<string | undefined> {
  const path = await project.git(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`]);
  return existsSync(path) ? path : undefined;
}

/** Brings what people have pushed into the local branch, where it can be verified. */
async function absorb(project: Repository, task: TaskDirectory, pushed: string): Promise<void> {
  const branch = branchNameOf(task);
  const tip = await tipAfterPush(project, task, pushed).catch((error: unknown) => {
    if (!(error instanceof PushConflict)) throw error;
    throw new UserError(
      `What was pushed to ${branch} conflicts with the local branch, in ${error.files.join(", ")}.`,
      `In the task's worktree, run: git merge ${pushed}`,
    );
  });
  const cwd = await checkoutOf(project, branch);
  // The branch can name any LFS server.
  const env = { GIT_LFS_SKIP_SMUDGE: "1" };
  if (cwd) await project.git(["reset", "--quiet", "--keep", tip], { cwd, env });
  else await project.setBranch(branch, tip);
  updateBranchRecord(task, { synced: pushed });
}

async function commitRecords(
  task: TaskDirectory,
  { tip, published }: { tip: string; published: string | undefined },
  host: Host,
): Promise<string> {
  const { project, config } = host;
  const branch = branchNameOf(task);
  const base =
    kindOf(task).examinedCommit(task) ??
    (await project.mergeBase(await baseBranchOf(project, branch, config), tip));
  const head = await composeHead(task, { tip, published, base }, host);
  if (head === tip) return tip;
  const cwd = await checkoutOf(project, branch);
  const folder = folderOf(task.name);
  // Not a fast-forward, which would fail where the checkout is the one that holds the task's own files.
  if (cwd && (await project.git(["diff-tree", "-r", tip, head, "--", folder])))
    await project.git(["restore", `--source=${head}`, "--staged", "--worktree", "--", folder], { cwd });
  await project.git(["update-ref", `refs/heads/${branch}`, head, tip]);
  return head;
}

async function pushRecords(
  task: TaskDirectory,
  remote: UserRemote,
  { project, config }: Host,
): Promise<string | null> {
  if (config.github.records === "all") return null;
  const last = await remote.fetchHead(recordsRefOf(task));
  const commit = await recordsCommit(project, task, last);
  if (commit !== last) await remote.push(recordsRefOf(task), commit);
  return commit;
}

async function bodyOf(
  host: Host,
  task: TaskDirectory,
  head: string,
  github: GitHub,
  form: BodyForm | undefined,
): Promise<string> {
  const view = withReports(task, viewOf(task));
  const { links } = await shownCommitOf(head, { github, project: host.project, view });
  const ignoreNotice = await ignoreNoticeOf(head, host);
  const { source } = view.task;
  const reference = source.kind === "issue" && source.provider === "github" ? source.reference : "";
  const [, repository = "", issue] = /^(?:([\w.-]+\/[\w.-]+)#)?(\d+)$/.exec(reference) ?? [];
  const isHere = repository.toLowerCase() === `${github.owner}/${github.repo}`.toLowerCase();
  return pullRequestBody(view, {
    links,
    form,
    ignoreNotice,
    closes: issue && `${isHere ? "" : repository}#${issue}`,
  });
}

async function warnOfLeftovers(task: TaskDirectory, { project, warn }: Host): Promise<void> {
  const folder = folderOf(task.name);
  if (await project.git(["status", "--porcelain", "--untracked-files=no", "--", folder])) {
    warn(
      `${folder} is tracked here too, and its changes would stop a pull. ` +
        `After the merge, first run: git restore --staged --worktree ${folder}`,
    );
  }
  const cwd = await checkoutOf(project, branchNameOf(task));
  if (cwd && (await project.git(["status", "--porcelain", "--", ":!.vibe"], { cwd })))
    warn(`${cwd} has uncommitted changes, which are not in the pull request.`);
}
