import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readNotes,
  updateNotes
} from "./chunk-P6XA3M7W.mjs";
import {
  GitError,
  fields
} from "./chunk-VTKWRXYF.mjs";
import {
  slugOf
} from "./chunk-NQY4P2PE.mjs";
import {
  writeAtomically
} from "./chunk-HPEZKWPR.mjs";
import {
  UserError
} from "./chunk-QUPSUDID.mjs";

// src/git/merge.ts
var groupSize = 32;
async function mergeCommits(project, commits, message) {
  let tips = await independent(project, [...new Set(commits)]);
  while (tips.length > 1) {
    const merged = [];
    for (const [index, first] of tips.entries()) {
      if (index % groupSize !== 0) continue;
      const merge = await mergeInTurn(project, first, tips.slice(index + 1, index + groupSize), message);
      if ("conflicts" in merge) return merge;
      merged.push(merge.commit);
    }
    tips = merged;
  }
  return { commit: tips[0] ?? commits[0] };
}
async function mergeInTurn(project, first, rest, message) {
  let merged = first;
  for (const next of rest) {
    const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", merged, next];
    const result = await project.run(args);
    const [tree, ...conflicts] = fields(result.stdout.toString());
    if (!tree) throw new GitError(args, result.stderr);
    if (result.code !== 0) return { conflicts: [...new Set(conflicts)] };
    merged = await project.commitTree(tree, [merged, next], message);
  }
  return { commit: merged };
}
async function independent(project, commits) {
  if (commits.length === 1) return commits;
  if (project.isShallow)
    await project.deepenUntil(() => project.ask(["merge-base", "--octopus", ...commits]));
  const tips = new Set((await project.git(["merge-base", "--independent", ...commits])).split("\n"));
  return commits.filter((commit) => tips.has(commit));
}

// src/git/commit-message.ts
var maxSubjectChars = 100;
var skipsCi = /\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi;
var reference = /(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi;
var mention = /(?<![a-z\d+\]])@(?=[a-z\d])/gi;
function commitSubject(text) {
  const characters = [...disarmed(text.replace(/[\p{Cc}\p{Cf}\s]+/gu, " ")).trim()];
  return characters.length > maxSubjectChars ? `${characters.slice(0, maxSubjectChars - 1).join("")}\u2026` : characters.join("");
}
function isInert(messages) {
  return disarmed(messages) === messages && !new RegExp("^skip-checks:|(?![\\n\\t])\\p{Cc}", "imu").test(messages);
}
function disarmed(text) {
  return text.replace(skipsCi, "($1)").replace(reference, "$1 ").replace(mention, "@ ");
}
function withoutDirectives(markdown) {
  return markdown.replace(skipsCi, "($1)").replace(/(skip)-(checks:)/gi, "$1 $2").replace(
    /\b(clos(?:e|es|ed)|fix(?:es|ed)?|resolve[sd]?)(?=\W{1,4}(?:[\w.-]+\/[\w.-]+)?#\d|\W{1,4}(?:GH-\d|https?:))/gi,
    "$1 (ref.)"
  );
}

// src/pipeline/task-branch.ts
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
var noDownloads = { GIT_LFS_SKIP_SMUDGE: "1" };
function branchNameOf(task) {
  const { branch, title } = task.readTask();
  return branch ?? `vibe/${slugOf(title)}-${task.id.slice(0, 8)}`;
}
function worktreeOf(task) {
  return join(task.projectRoot, ".vibe", "worktrees", branchNameOf(task).replace(/^.*\//, ""));
}
async function baseBranchOf(project, branch, config) {
  const chosen = await project.ask(["config", "--get", `branch.${branch}.vibebase`]) ?? config.base_branch ?? await project.currentBranch();
  for (const candidate of chosen ? [chosen] : ["main", "master"]) {
    if (await project.commitOf(candidate)) return candidate;
  }
  throw new UserError(
    chosen ? `The base branch ${chosen} has no commit in this repository.` : "There is no base branch to start from.",
    "Commit something, check out a branch, or set base_branch in .vibe/config.toml."
  );
}
var TaskBranch = class _TaskBranch {
  constructor(project, task, facts) {
    this.project = project;
    this.name = facts.name;
    this.label = basename(worktreeOf(task));
    this.baseBranch = facts.baseBranch;
    this.worktree = facts.worktree;
    this.inPlaceSince = facts.inPlaceSince;
  }
  project;
  merging = Promise.resolve();
  name;
  /** Names the task's checkouts. */
  label;
  baseBranch;
  /** Where it is checked out for people, if anywhere. */
  worktree;
  /** Under `in_place` the branch is the user's own, and this is where the task's work on it began. */
  inPlaceSince;
  /** A task keeps the kind of workspace that its first run had. */
  static async open(project, task, { config, withWorktree }) {
    const isInPlace = config.pipeline.workspace === "in_place" || readNotes(task).start_commit !== null;
    if (isInPlace && !task.readTask().branch) return _TaskBranch.inPlace(project, task);
    const name = branchNameOf(task);
    const baseBranch = await baseBranchOf(project, name, config);
    task.updateTask({ branch: name });
    await project.git(["config", `branch.${name}.vibebase`, baseBranch]);
    if (!await project.commitOf(`refs/heads/${name}`)) {
      const start = await project.commitOf(`refs/remotes/origin/${name}`) ?? baseBranch;
      await project.git(["branch", "--no-track", "--end-of-options", name, start]);
    }
    let worktree = await project.git(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${name}`]);
    if (withWorktree && !existsSync(worktree)) {
      worktree = worktreeOf(task);
      writeAtomically(join(worktree, "..", ".gitignore"), "*\n");
      await project.git(["worktree", "add", "--quiet", "--force", worktree, name], { env: noDownloads });
    }
    return new _TaskBranch(project, task, {
      name,
      baseBranch,
      worktree: existsSync(worktree) ? worktree : void 0
    });
  }
  static async inPlace(project, task) {
    const [name, head] = await Promise.all([project.currentBranch(), project.commitOf("HEAD")]);
    if (!name || !head) throw new UserError("in_place needs a branch with a commit.", "Check one out.");
    const start = readNotes(task).start_commit ?? head;
    updateNotes(task, { start_commit: start });
    return new _TaskBranch(project, task, {
      name,
      baseBranch: name,
      worktree: project.root,
      inPlaceSince: start
    });
  }
  tip() {
    return this.project.git(["rev-parse", "--verify", `refs/heads/${this.name}`]);
  }
  /** Where the task's own changes begin. It moves when the base branch is merged in. */
  async base() {
    if (this.inPlaceSince) return { branch: null, commit: this.inPlaceSince };
    return {
      branch: this.baseBranch,
      commit: await this.project.mergeBase(this.baseBranch, await this.tip())
    };
  }
  /** One merge at a time, each on the tip that the last one left. */
  merge(commit, message) {
    const merged = this.merging.then(async () => {
      const merge = await mergeCommits(this.project, [await this.tip(), commit], message);
      if ("commit" in merge) await this.advanceTo(merge.commit);
      return merge;
    });
    this.merging = merged.catch(() => {
    });
    return merged;
  }
  /** Commits what people have changed in the worktree, so that workers and verifiers see it. */
  async checkpoint(message) {
    if (!this.worktree || this.worktree === this.project.root) return;
    const git = (...args) => this.project.git(args, { cwd: this.worktree });
    if (!await git("status", "--porcelain", "--", ":!.vibe")) return;
    await git("add", "--all");
    await git("reset", "--quiet", "--", ".vibe");
    await git("commit", "--quiet", "--message", message);
  }
  async advanceTo(commit) {
    if (!this.worktree) return this.project.setBranch(this.name, commit);
    await this.project.git(["merge", "--quiet", "--ff-only", commit], {
      cwd: this.worktree,
      env: noDownloads
    });
  }
};

export {
  mergeCommits,
  commitSubject,
  isInert,
  withoutDirectives,
  branchNameOf,
  worktreeOf,
  baseBranchOf,
  TaskBranch
};
