import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openForGitHub
} from "./chunk-QNOW34EJ.mjs";
import {
  setExcluded
} from "./chunk-O26HIDOH.mjs";
import {
  asUser,
  serverOf
} from "./chunk-J55GAN2N.mjs";
import {
  folderOf,
  gitCredentials,
  pullRequestBody,
  putPullRequest,
  subjectOf,
  withHistory
} from "./chunk-EHEQ7IJ5.mjs";
import "./chunk-2V3RPSCW.mjs";
import "./chunk-FXFSPJZC.mjs";
import {
  baseBranchOf,
  branchNameOf,
  commitSubject,
  mergeCommits
} from "./chunk-43LAV24C.mjs";
import {
  codeTree,
  usesLfs
} from "./chunk-AF5Y5EQY.mjs";
import {
  nameInUrl
} from "./chunk-HKG4DLPG.mjs";
import "./chunk-LKJ2AVVW.mjs";
import "./chunk-2VX5OLZZ.mjs";
import {
  isRed,
  summariseFinalCheck,
  verifyFile,
  viewOf
} from "./chunk-P6XA3M7W.mjs";
import "./chunk-L2RFPLDC.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-36D6Q46L.mjs";
import "./chunk-DC4PCUG4.mjs";
import "./chunk-POO2Y6M4.mjs";
import "./chunk-YKW4KCVL.mjs";
import "./chunk-4GGSHNEA.mjs";
import {
  GitError,
  blockText,
  holdRunLock
} from "./chunk-VTKWRXYF.mjs";
import "./chunk-NQY4P2PE.mjs";
import "./chunk-HPEZKWPR.mjs";
import {
  UsageError,
  UserError,
  print,
  printJson
} from "./chunk-QUPSUDID.mjs";

// src/github/propose-task.ts
import { existsSync } from "node:fs";

// src/github/user-remote.ts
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
  /** The branch's head there, with its commits fetched. */
  async fetchHead(branch) {
    const ref = `refs/heads/${branch}`;
    const head = (await this.git("ls-remote", "--", this.name, ref)).split("\n").find((line) => line.endsWith(`	${ref}`))?.split("	")[0];
    if (head && !await this.project.commitOf(head))
      await this.git("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", this.name, ref);
    return head;
  }
  /** Never forced. */
  async push(branch) {
    const ref = `refs/heads/${branch}`;
    if (usesLfs(this.project.root)) await this.git("lfs", "push", "--", this.name, branch);
    await this.git("push", "--no-follow-tags", "--recurse-submodules=no", "--", this.name, `${ref}:${ref}`);
  }
  async git(...args) {
    const { code, stdout, stderr } = await this.project.run(args);
    if (code === 0) return stdout.toString();
    if (!lacksCredentials.test(stderr)) throw new GitError(args, stderr);
    return this.project.git(args, { env: await gitCredentials(this.github) });
  }
};

// src/github/propose-task.ts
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
    await assertVerified(project, task, await tipOf(project, branch));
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
  let head = await remote.fetchHead(branch);
  if (head && options.push) await absorb(project, branch, head);
  const show = async () => {
    const commit = options.push ? await tipOf(project, branch) : head;
    if (!commit) throw new UserError(`${options.remote} has no branch ${branch}.`, "Leave out --no-push.");
    await assertVerified(project, task, commit);
    setExcluded(project, task, true);
    const shown = options.push ? await commitHistory(project, task, commit) : commit;
    if (shown !== head) await remote.push(branch);
    head = shown;
    const body = await bodyOf(project, task, shown, github);
    const title = commitSubject(host.redact(task.readTask().title));
    const isDraft = options.draft === true;
    const { number, url } = await putPullRequest(github, { branch, base, title, body, isDraft });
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
  if (!tip) throw new UserError(`The task's branch, ${branch}, is not in this repository.`);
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
      `Mend it, then run: ${command}`
    );
}
async function checkoutOf(project, branch) {
  const path = await project.git(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`]);
  return existsSync(path) ? path : void 0;
}
async function absorb(project, branch, pushed) {
  const merge = await mergeCommits(project, [await tipOf(project, branch), pushed], `Merge ${branch} (vibe)`);
  if ("conflicts" in merge) {
    throw new UserError(
      `What was pushed to ${branch} conflicts with the local branch, in ${merge.conflicts.join(", ")}.`,
      `In the task's worktree, run: git merge ${pushed}`
    );
  }
  const cwd = await checkoutOf(project, branch);
  const env = { GIT_LFS_SKIP_SMUDGE: "1" };
  if (cwd) await project.git(["merge", "--quiet", "--ff-only", merge.commit], { cwd, env });
  else await project.setBranch(branch, merge.commit);
}
async function commitHistory(project, task, tip) {
  const branch = branchNameOf(task);
  const head = await withHistory(project, task, tip);
  if (head === tip) return tip;
  const cwd = await checkoutOf(project, branch);
  if (cwd)
    await project.git(["restore", `--source=${head}`, "--staged", "--worktree", "--", folderOf(task.name)], {
      cwd
    });
  await project.git(["update-ref", `refs/heads/${branch}`, head, tip]);
  return head;
}
async function bodyOf(project, task, head, github) {
  const view = viewOf(task);
  const { links } = await subjectOf(head, { github, project, task });
  const { source } = view.task;
  const reference = source.kind === "issue" && source.provider === "github" ? source.reference : "";
  const [, repository = "", issue] = /^(?:([\w.-]+\/[\w.-]+)#)?(\d+)$/.exec(reference) ?? [];
  const isHere = repository.toLowerCase() === `${github.owner}/${github.repo}`.toLowerCase();
  return pullRequestBody(view, { links, closes: issue && `${isHere ? "" : repository}#${issue}` });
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

// src/cli/pr.ts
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
