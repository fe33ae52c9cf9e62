import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openForGitHub
} from "./vibe-shared-cli-open-for-github.mjs";
import {
  setExcluded
} from "./vibe-shared-run-local-exclude.mjs";
import {
  PushConflict,
  askPeople,
  bodyFormOf,
  composeHead,
  ignoreNoticeOf,
  pullRequestBody,
  putPullRequest,
  recordsCommit,
  recordsRefOf,
  shownCommitOf,
  tipAfterPush,
  titleFor
} from "./vibe-shared-github-branch-body-form.mjs";
import "./vibe-shared-evidence-detect-unignored-tasks.mjs";
import {
  withReports
} from "./vibe-shared-github-branch-sign.mjs";
import "./vibe-shared-github-api-graphql.mjs";
import {
  viewOf
} from "./vibe-shared-github-pages-verdict.mjs";
import "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import {
  asUser,
  serverOf
} from "./vibe-shared-github-terminal-personal-access.mjs";
import {
  gitCredentials
} from "./vibe-shared-github-api-push-failure.mjs";
import "./vibe-shared-github-api-errors.mjs";
import "./vibe-shared-cli-project-root.mjs";
import "./vibe-shared-github-api-client.mjs";
import "./vibe-shared-task-ignore-file.mjs";
import "./vibe-shared-config-config.mjs";
import {
  UsageError,
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import {
  baseBranchOf,
  kindOf
} from "./vibe-shared-checkout-reader-checkout.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import "./vibe-shared-config-agent-choice.mjs";
import "./vibe-shared-checkout-remove.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import "./vibe-shared-task-records-questions-file.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import {
  branchNameOf
} from "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-task-memory-lesson-ranking.mjs";
import "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-task-records-summary-file.mjs";
import "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-text-gap.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-plan-file-cut-rules.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-plan-records-receipts.mjs";
import {
  readBranchRecord,
  updateBranchRecord
} from "./vibe-shared-task-records-branch-file.mjs";
import {
  usesLfs
} from "./vibe-shared-git-lfs.mjs";
import {
  nameInUrl
} from "./vibe-shared-git-origin.mjs";
import {
  codeTree
} from "./vibe-shared-git-trees.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  folderOf
} from "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import {
  holdRunLock,
  isRed,
  summariseFinalCheck,
  verifyFile
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import {
  blockText
} from "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import {
  GitError
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/github/terminal/propose-task.ts
import { existsSync } from "node:fs";

// src/github/terminal/user-remote.ts
var lacksCredentials = /could not read (Username|Password)|Authentication failed|credentials .*not found/i;
var UserRemote = class {
  constructor(project, name, github) {
    this.project = project;
    this.name = name;
    this.github = github;
  }
  project;
  name;
  github;
  /** The ref's commit there, fetched. */
  async fetchHead(ref) {
    const head = (await this.git("ls-remote", "--", this.name, ref)).split("\n").find((line) => line.endsWith(`	${ref}`))?.split("	")[0];
    if (head && !await this.project.commitOf(head))
      await this.git("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", this.name, ref);
    return head;
  }
  /** Never forced. */
  async push(ref, commit) {
    if (usesLfs(this.project.root)) await this.git("lfs", "push", "--", this.name, commit);
    await this.git(
      "push",
      "--no-follow-tags",
      "--recurse-submodules=no",
      "--",
      this.name,
      `${commit}:${ref}`
    );
  }
  async git(...args) {
    const { code, stdout, stderr } = await this.project.run(args);
    if (code === 0) return stdout.toString();
    if (!lacksCredentials.test(stderr)) throw new GitError(args, stderr);
    return this.project.git(args, { env: await gitCredentials(this.github) });
  }
};

// src/github/terminal/propose-task.ts
async function proposeTask(task, options, host) {
  const { project } = host;
  const lock = holdRunLock(task);
  try {
    const { status, branch } = task.readTask();
    if (status !== "ready") {
      throw new UserError(
        `Only a ready task gets a pull request, and the status of ${task.name} is ${status}.`,
        `See what it needs with: vibe task show ${task.name}`
      );
    }
    if (!branch)
      throw new UserError(
        `${task.name} ran in place, so it has no branch of its own.`,
        "Push yours with git."
      );
    const tip = await tipOf(project, branch);
    if (!options.push || !readBranchRecord(task).synced) await assertVerified(project, task, tip);
    const url = await project.ask(["config", "--get", `remote.${options.remote}.url`]);
    if (!url)
      throw new UserError(`There is no remote ${options.remote}.`, "Add it, or name one with --remote.");
    const name = options.repository ?? nameInUrl(url);
    if (!name)
      throw new UserError(`The remote ${options.remote} names no repository.`, "Give --repo owner/repo.");
    return await asUser(
      host,
      { ...serverOf(host, url), ...name },
      (github) => propose(task, options, host, github)
    );
  } finally {
    lock.release();
  }
}
async function propose(task, options, host, github) {
  const { project } = host;
  const branch = branchNameOf(task);
  const wanted = { ...github.at, head: `${github.owner}:${branch}`, state: "all" };
  const [existing] = (await github.api.pulls.list(wanted)).data;
  if (existing?.merged_at)
    throw new UserError(`${existing.html_url} is already merged.`, "Get it with: git pull");
  if (existing?.state === "closed")
    throw new UserError(`${existing.html_url} is closed.`, "Reopen it first.");
  if (existing && options.base && options.base !== existing.base.ref)
    throw new UserError(`${existing.html_url} goes into ${existing.base.ref}.`, "Change its base on GitHub.");
  const base = existing?.base.ref ?? options.base ?? await baseBranchOf(project, branch, host.config);
  const remote = new UserRemote(project, options.remote, github);
  let head = await remote.fetchHead(`refs/heads/${branch}`);
  if (head && options.push) await absorb(project, task, head);
  const show = async () => {
    const commit = options.push ? await tipOf(project, branch) : head;
    if (!commit) throw new UserError(`${options.remote} has no branch ${branch}.`, "Leave out --no-push.");
    await assertVerified(project, task, commit);
    setExcluded(project, task, true);
    const shown = options.push ? await commitRecords(task, { tip: commit, published: head }, host) : commit;
    if (shown !== head) await remote.push(`refs/heads/${branch}`, shown);
    head = shown;
    if (options.push)
      updateBranchRecord(task, { synced: head, records: await pushRecords(task, remote, host) });
    const trunk = await project.commitOf(`refs/remotes/${options.remote}/HEAD`) ?? await project.commitOf(base) ?? "HEAD";
    const body = await bodyOf(
      host,
      task,
      shown,
      github,
      await bodyFormOf(branch, { github, project, trunk })
    );
    const title = await titleFor(task, host);
    const stage = options.draft ? "draft" : "ready";
    const { number, url } = await putPullRequest(github, { branch, base, title, body, stage });
    await askPeople(task, { number, isReady: !options.draft }, { github, host });
    return { number, url };
  };
  const pullRequest = await show();
  const note = `Pull request: ${pullRequest.url}`;
  if (!task.readText("progress.md")?.includes(`${blockText(note)}
`)) {
    task.appendProgress(note);
    if (options.push) await show();
  }
  await warnOfLeftovers(task, host);
  return { ...pullRequest, branch, base, created: !existing };
}
async function tipOf(project, branch) {
  const tip = await project.commitOf(`refs/heads/${branch}`);
  if (!tip)
    throw new UserError(
      `The task's branch, ${branch}, is not in this repository.`,
      "Fetch it, or have vibe verify restore it."
    );
  return tip;
}
async function assertVerified(project, task, commit) {
  const check = task.read(verifyFile);
  const command = `vibe verify ${task.name}`;
  if (check?.tree !== await codeTree(project, commit)) {
    throw new UserError(
      `The code on ${branchNameOf(task)} is not what the final check saw.`,
      `Check it with: ${command}`
    );
  }
  if (isRed(check))
    throw new UserError(
      `The final check is red. ${summariseFinalCheck(check)}.`,
      `Fix it, then run: ${command}`
    );
}
async function checkoutOf(project, branch) {
  const path = await project.git(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`]);
  return existsSync(path) ? path : void 0;
}
async function absorb(project, task, pushed) {
  const branch = branchNameOf(task);
  const tip = await tipAfterPush(project, task, pushed).catch((error) => {
    if (!(error instanceof PushConflict)) throw error;
    throw new UserError(
      `What was pushed to ${branch} conflicts with the local branch, in ${error.files.join(", ")}.`,
      `In the task's worktree, run: git merge ${pushed}`
    );
  });
  const cwd = await checkoutOf(project, branch);
  const env = { GIT_LFS_SKIP_SMUDGE: "1" };
  if (cwd) await project.git(["reset", "--quiet", "--keep", tip], { cwd, env });
  else await project.setBranch(branch, tip);
  updateBranchRecord(task, { synced: pushed });
}
async function commitRecords(task, { tip, published }, host) {
  const { project, config } = host;
  const branch = branchNameOf(task);
  const base = kindOf(task).examinedCommit(task) ?? await project.mergeBase(await baseBranchOf(project, branch, config), tip);
  const head = await composeHead(task, { tip, published, base }, host);
  if (head === tip) return tip;
  const cwd = await checkoutOf(project, branch);
  const folder = folderOf(task.name);
  if (cwd && await project.git(["diff-tree", "-r", tip, head, "--", folder]))
    await project.git(["restore", `--source=${head}`, "--staged", "--worktree", "--", folder], { cwd });
  await project.git(["update-ref", `refs/heads/${branch}`, head, tip]);
  return head;
}
async function pushRecords(task, remote, { project, config }) {
  if (config.github.records === "all") return null;
  const last = await remote.fetchHead(recordsRefOf(task));
  const commit = await recordsCommit(project, task, last);
  if (commit !== last) await remote.push(recordsRefOf(task), commit);
  return commit;
}
async function bodyOf(host, task, head, github, form) {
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
    closes: issue && `${isHere ? "" : repository}#${issue}`
  });
}
async function warnOfLeftovers(task, { project, warn }) {
  const folder = folderOf(task.name);
  if (await project.git(["status", "--porcelain", "--untracked-files=no", "--", folder])) {
    warn(
      `${folder} is tracked here too, and its changes would stop a pull. After the merge, first run: git restore --staged --worktree ${folder}`
    );
  }
  const cwd = await checkoutOf(project, branchNameOf(task));
  if (cwd && await project.git(["status", "--porcelain", "--", ":!.vibe"], { cwd }))
    warn(`${cwd} has uncommitted changes, which are not in the pull request.`);
}

// src/cli/task/pr.ts
async function pr(options, reference) {
  const [, owner, repo] = /^(\w[\w.-]*)\/([\w.-]+)$/.exec(options.repo ?? "") ?? [];
  const repository = owner && repo ? { owner, repo } : void 0;
  if (options.repo !== void 0 && !repository) throw new UsageError("--repo takes owner/repo.");
  const host = await openForGitHub(options);
  const proposal = await proposeTask(host.store.find(reference), { ...options, repository }, host);
  if (options.json) printJson(proposal);
  else print(`${proposal.created ? "Opened" : "Up to date:"} ${proposal.url}`);
  return 0;
}
export {
  pr
};
