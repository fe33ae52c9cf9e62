import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import pLimit from "p-limit";
import type { Base } from "../../checkout/create.ts";
import { reconnectWorktrees, worktreeWith } from "../../checkout/worktrees.ts";
import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { writeAtomically } from "../../files/files.ts";
import { type Merge, mergeCommits } from "../../git/merge.ts";
import type { Repository } from "../../git/repository.ts";
import { branchNameOf, worktreeOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";
import { baseBranchOf } from "./base-branch.ts";
import { recordedWork } from "./recorded-work.ts";

// A worker's commit can name any LFS server.
const noDownloads = { GIT_LFS_SKIP_SMUDGE: "1" };

interface BranchOptions {
  config: Config;
  warn(message: string): void;
  withWorktree: boolean;
  /** A new plan will be made, so nothing counts on the work of a branch that was deleted. */
  startsAfresh?: boolean;
}

/** The branch that gathers a task's verified work. Only the supervisor and people move it. */
export class TaskBranch {
  private readonly merging = pLimit(1);

  readonly name: string;
  /** Names the task's checkouts. */
  readonly label: string;
  readonly baseBranch: string;
  /** Under `in_place` the branch is the user's own, and this is where the task's work on it began. */
  readonly inPlaceSince: string | undefined;

  private constructor(
    private readonly project: Repository,
    task: TaskDirectory,
    facts: { name: string; baseBranch: string; inPlaceSince?: string },
  ) {
    this.name = facts.name;
    this.label = basename(worktreeOf(task));
    this.baseBranch = facts.baseBranch;
    this.inPlaceSince = facts.inPlaceSince;
  }

  /** A task keeps the kind of workspace that its first run had. */
  static async open(
    project: Repository,
    task: TaskDirectory,
    { config, warn, withWorktree, startsAfresh }: BranchOptions,
  ): Promise<TaskBranch> {
    const isInPlace = config.pipeline.workspace === "in_place" || readNotes(task).start_commit !== null;
    if (isInPlace && !task.readTask().branch) return TaskBranch.inPlace(project, task);

    const name = branchNameOf(task);
    const recordedBase = startsAfresh ? undefined : task.read(cutsFile)?.base.branch;
    const baseBranch = await baseBranchOf(project, name, config, recordedBase);
    task.updateTask({ branch: name });
    if (!(await project.commitOf(`refs/heads/${name}`))) {
      // In a clone, the work so far may have been fetched.
      const fetched = await project.commitOf(`refs/remotes/origin/${name}`);
      const restored = startsAfresh
        ? undefined
        : await recordedWork(project, task, { name, baseBranch, fetched });
      await project.git([
        "branch",
        "--no-track",
        "--end-of-options",
        name,
        restored ?? fetched ?? baseBranch,
      ]);
      if (restored) warn(`The branch ${name} was missing, and is restored at ${restored.slice(0, 12)}.`);
    }
    await project.git(["config", `branch.${name}.vibebase`, baseBranch]);
    reconnectWorktrees(project, dirname(worktreeOf(task)));
    if (withWorktree && !(await worktreeWith(project, name)))
      await addWorktree(project, worktreeOf(task), name);
    return new TaskBranch(project, task, { name, baseBranch });
  }

  private static async inPlace(project: Repository, task: TaskDirectory): Promise<TaskBranch> {
    const [name, head] = await Promise.all([project.currentBranch(), project.commitOf("HEAD")]);
    if (!name || !head) throw new UserError("in_place needs a branch with a commit.", "Check one out.");
    const start = readNotes(task).start_commit ?? head;
    updateNotes(task, { start_commit: start });
    return new TaskBranch(project, task, {
      name,
      baseBranch: name,
      inPlaceSince: start,
    });
  }

  /** Where it is checked out for people, if anywhere. They can switch branches there during a run. */
  worktree(): Promise<string | undefined> {
    return worktreeWith(this.project, this.name);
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
    const cwd = await this.worktree();
    // What is uncommitted in the project's own checkout may have nothing to do with the task.
    if (!cwd || cwd === this.project.root) return;
    const git = (...args: string[]): Promise<string> => this.project.git(args, { cwd });
    if (!(await git("status", "--porcelain", "--", ":!.vibe"))) return;
    await git("add", "--all");
    await git("reset", "--quiet", "--", ".vibe");
    await git("commit", "--quiet", "--message", "vibe: commit manual edits");
  }

  private async advanceTo(commit: string): Promise<void> {
    const cwd = await this.worktree();
    if (!cwd) return this.project.setBranch(this.name, commit);
    await this.project.git(["merge", "--quiet", "--ff-only", commit], { cwd, env: noDownloads });
  }
}

async function addWorktree(project: Repository, path: string, branch: string): Promise<void> {
  if (existsSync(path) && readdirSync(path).length > 0) {
    const isWorktree = (await project.ask(["rev-parse", "--show-toplevel"], { cwd: path })) === path;
    throw new UserError(
      `${path} does not have the task's branch checked out.`,
      isWorktree
        ? `Go back to it there, with: git switch ${branch}`
        : "It is no worktree of this repository. Move it aside.",
    );
  }
  writeAtomically(join(path, "..", ".gitignore"), "*\n");
  await project.git(["worktree", "add", "--quiet", "--force", path, branch], { env: noDownloads });
}
