import type { Repository } from "../../git/repository.ts";
import type { Host } from "../../run/host/host.ts";
import { commandFile } from "../../run/kinds/plan/command-file.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { branchFile, readBranchRecord, updateBranchRecord } from "../../task/records/branch-file.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { kindNameOf } from "../../task/records/status-file.ts";
import { resumeTimeOf } from "../../task/state/read-state.ts";
import type { TaskStore } from "../../task/store.ts";
import { explain, isDefect } from "../api/errors.ts";
import { PushRefused, type RefUpdate } from "../api/remote.ts";
import type { Lease } from "./lease.ts";
import {
  type Contents,
  emptyRefState,
  noContents,
  type RefState,
  type StateRef,
  type Stored,
} from "./state-ref.ts";

/** Puts a stored task back on this host: its directory, and its branch. */
export async function restoreTask(
  ref: StateRef,
  stored: Stored,
  { project, store }: { project: Repository; store: TaskStore },
): Promise<TaskDirectory | undefined> {
  const { task: name, tip, base_branch, head } = stored.state;
  if (!name) return undefined;
  await ref.restore(stored);
  const task = store.adopt(name);
  // A rewrite of a mirror changes this ref's parents, and not the ids that its files name.
  const { commits } = stored.contents;
  const kept = tip && (commits.includes(tip) ? tip : (commits[0] ?? tip));
  if (kept) await project.setBranch(branchNameOf(task), kept);
  if (kept !== tip && readBranchRecord(task).synced === tip) updateBranchRecord(task, { synced: kept });
  if (base_branch) await project.git(["config", `branch.${branchNameOf(task)}.vibebase`, base_branch]);
  // The first release kept only the head that it had published.
  if (head && !task.read(branchFile)) updateBranchRecord(task, { synced: head });
  return task;
}

/** A plan that is built and has its pull request. From then on it is worked on as an issue's task is, on its branch. */
export function isPastItsCuts(task: TaskDirectory, { pull_request }: RefState): boolean {
  return pull_request !== null && task.read(commandFile)?.is_built === true;
}

/** A task that this host has the lease of. */
export class LeasedTask {
  constructor(
    readonly task: TaskDirectory,
    readonly lease: Lease,
    private readonly project: Repository,
    /** What becomes true of the state when this task is first saved. */
    private readonly onceSaved: Partial<RefState> = {},
  ) {}

  save(changes: Partial<RefState> = {}, along: readonly RefUpdate[] = []): Promise<void> {
    const names = { task: this.task.name, branch: this.task.readTask().branch ?? null };
    return this.lease.save({ ...names, ...this.onceSaved, ...changes }, () => this.capture(), along);
  }

  /** An outage of GitHub's is no reason to stop paid work: the next checkpoint saves it all. */
  async despiteOutage(
    checkpoint: Promise<void>,
    { warn, redact }: Pick<Host, "warn" | "redact">,
  ): Promise<void> {
    try {
      await checkpoint;
    } catch (error) {
      if (this.lease.lost.aborted || error instanceof PushRefused || isDefect(error)) throw error;
      warn(redact(explain(error)));
    }
  }

  release(changes: Partial<RefState>): Promise<void> {
    const facts = { task: this.task.name, resume_at: resumeTimeOf(this.task), ...this.onceSaved };
    return this.lease.release({ ...facts, ...changes }, () => this.capture());
  }

  /** Leaves a parentless record of what was handled, so that the ref holds on to no commit. */
  end(alsoHandled: readonly string[] = []): Promise<void> {
    const { handled, ended_tasks, pool } = this.lease.state;
    const ended = { ...emptyRefState, handled: [...handled, ...alsoHandled], ended_tasks: ended_tasks + 1 };
    const message = "The pull request of this run was merged or closed. Start the workflow anew for more.";
    const over = pool && {
      job_finished: true,
      pool: { ...pool, outcome: { status: "skipped", message } as const },
    };
    return this.lease.release({ ...ended, ...over }, async () => ({ ...noContents, tip: null }));
  }

  private capture(): Promise<Contents & { tip: string | null }> {
    return captureTask(this.task, this.lease.ref, this.lease.state, this.project);
  }
}

/** The files are read before the commits, so that the snapshot has every commit that the files name. */
export async function captureTask(
  task: TaskDirectory,
  ref: StateRef,
  state: RefState,
  project: Repository,
): Promise<Contents & { tip: string | null }> {
  const tree = await ref.snapshot(task);
  const tip = (await project.commitOf(`refs/heads/${branchNameOf(task)}`)) ?? null;
  // An issue's verified work is on its branch, and older commits may hold what a person has purged.
  const isOnBranch = kindNameOf(task) === "issue" || isPastItsCuts(task, state);
  const cuts = isOnBranch ? [] : (task.read(cutsFile)?.cuts ?? []);
  const built = isOnBranch ? null : readBranchRecord(task).built;
  const verified = cuts.flatMap(({ state, commit }) => (state === "[x]" && commit) || []);
  const commits = [tip, built, ...verified].flatMap((commit) => commit ?? []);
  return { tree, tip, commits };
}
