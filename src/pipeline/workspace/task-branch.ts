import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import pLimit from "p-limit";
import type { Base } from "../../checkout/create.ts";
import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { writeAtomically } from "../../files/files.ts";
import { type Merge, mergeCommits } from "../../git/merge.ts";
import type { Repository } from "../../git/repository.ts";
import { branchNameOf, worktreeOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";

// A worker's commit can name any LFS server.
const noDownloads = { GIT_LFS_SKIP_SMUDGE: "1" };

export async function baseBranchOf(project: Repository, branch: string, config: Config): Promise<string> {
  const chosen =
    (await project.ask(["config", "--get", `branch.${branch}.vibebase`])) ??
    config.base_branch ??
    (await project.currentBranch());
  for (const candidate of chosen ? [chosen] : ["main", "master"]) {
    if (await project.commitOf(candidate)) return candidate;
  }
  throw new UserError(
    chosen
      ? `The base branch ${chosen} has no commit in this repository.`
      : "There is no base branch to start from.",
    "Commit something, check out a branch, or set base_branch in .vibe/config.toml.",
  );
}

/** The branch that gathers a task's verified work. Only the supervisor and people move it. */
export class TaskBranch {
  private readonly merging = pLimit(1);

  readonly name: string;
  /** Names the task's checkouts. */
  readonly label: string;
  readonly baseBranch: string;
  /** Where it is checked out for people, if anywhere. */
  readonly worktree: string | undefined;
  /** Under `in_place` the branch is the user's own, and this is where the task's work on it began. */
  readonly inPlaceSince: string | undefined;

  private constructor(
    private readonly project: Repository,
    task: TaskDirectory,
    facts: { name: string; baseBranch: string; worktree?: string; inPlaceSince?: string },
  ) {
    this.name = facts.name;
    this.label = basename(worktreeOf(task));
    this.baseBranch = facts.baseBranch;
    this.worktree = facts.worktree;
    this.inPlaceSince = facts.inPlaceSince;
  }

  /** A task keeps the kind of workspace that its first run had. */
  static async open(
    project: Repository,
    task: TaskDirectory,
    { config, withWorktree }: { config: Config; withWorktree: boolean },
  ): Promise<TaskBranch> {
    const isInPlace = config.pipeline.workspace === "in_place" || readNotes(task).start_commit !== null;
    if (isInPlace && !task.readTask().branch) return TaskBranch.inPlace(project, task);

    const name = branchNameOf(task);
    const baseBranch = await baseBranchOf(project, name, config);
    task.updateTask({ branch: name });
    await project.git(["config", `branch.${name}.vibebase`, baseBranch]);
    if (!(await project.commitOf(`refs/heads/${name}`))) {
      // In a clone, the work so far may have been fetched.
      const start = (await project.commitOf(`refs/remotes/origin/${name}`)) ?? baseBranch;
      await project.git(["branch", "--no-track", "--end-of-options", name, start]);
    }
    let worktree = await project.git(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${name}`]);
    if (withWorktree && !existsSync(worktree)) {
      worktree = worktreeOf(task);
      writeAtomically(join(worktree, "..", ".gitignore"), "*\n");
      await project.git(["worktree", "add", "--quiet", "--force", worktree, name], { env: noDownloads });
    }
    return new TaskBranch(project, task, {
      name,
      baseBranch,
      worktree: existsSync(worktree) ? worktree : undefined,
    });
  }

  private static async inPlace(project: Repository, task: TaskDirectory): Promise<TaskBranch> {
    const [name, head] = await Promise.all([project.currentBranch(), project.commitOf("HEAD")]);
    if (!name || !head) throw new UserError("in_place needs a branch with a commit.", "Check one out.");
    const start = readNotes(task).start_commit ?? head;
    updateNotes(task, { start_commit: start });
    return new TaskBranch(project, task, {
      name,
      baseBranch: name,
      worktree: project.root,
      inPlaceSince: start,
    });
  }

  tip(): Promise<string> {
    return this.project.git(["rev-parse", "--verify", `refs/heads/${this.name}`]);
  }

  /** Where the task's own changes begin. It moves when the base branch is merged in. */
  async base(): Promise<Base> {
    if (this.inPlaceSince) return { branch: null, commit: this.inPlaceSince };
    return {
      branch: this.baseBranch,
      commit: await this.project.mergeBase(this.baseBranch, await this.tip()),
    };
  }

  /** One merge at a time, each on the tip that the last one left. */
  merge(commit: string, message: string): Promise<Merge> {
    return this.merging(async () => {
      const merge = await mergeCommits(this.project, [await this.tip(), commit], message);
      if ("commit" in merge) await this.advanceTo(merge.commit);
      return merge;
    });
  }

  /** Commits what people have changed in the worktree, so that workers and verifiers see it. */
  async commitManualEdits(): Promise<void> {
    // What is uncommitted in the project's own checkout may have nothing to do with the task.
    if (!this.worktree || this.worktree === this.project.root) return;
    const git = (...args: string[]): Promise<string> => this.project.git(args, { cwd: this.worktree });
    if (!(await git("status", "--porcelain", "--", ":!.vibe"))) return;
    await git("add", "--all");
    await git("reset", "--quiet", "--", ".vibe");
    await git("commit", "--quiet", "--message", "vibe: commit manual edits");
  }

  private async advanceTo(commit: string): Promise<void> {
    if (!this.worktree) return this.project.setBranch(this.name, commit);
    await this.project.git(["merge", "--quiet", "--ff-only", commit], {
      cwd: this.worktree,
      env: noDownloads,
    });
  }
}
