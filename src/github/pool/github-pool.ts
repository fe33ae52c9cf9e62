import { randomUUID } from "node:crypto";
import { isUserError, UserError } from "../../errors.ts";
import type { Repository } from "../../git/repository.ts";
import type { Claim, PoolEntry } from "../../run/pool/entry.ts";
import type { MatrixPlace, Pool } from "../../run/pool/pool.ts";
import { folderOf } from "../../task/directory.ts";
import { explain, isDefect } from "../api/errors.ts";
import type { Remote } from "../api/remote.ts";
import type { GitHubOptions } from "../options.ts";
import { isLive, type Lease, takeLease } from "../state/lease.ts";
import { poolPrefixOf } from "../state/run-refs.ts";
import type { StateRef, Stored } from "../state/state-ref.ts";
import { EntryRefs } from "./entry-refs.ts";
import type { RunJobs } from "./jobs.ts";

/** What the runner tells a job of itself. */
export interface PoolJob extends MatrixPlace {
  runId: number;
  attempt: number;
  jobId: number | undefined;
  runner: string | undefined;
  /** One job's failure makes GitHub cancel the others. */
  isFailFast: boolean;
}

export interface PoolAccess {
  job: PoolJob;
  ref: StateRef;
  jobs: RunJobs;
  project: Repository;
  remote: Remote;
  options: GitHubOptions;
}

/** The finisher's lease says by itself when it runs out. */
const finalCheckLimitMs = 365 * 60_000;

async function taskTreeOf({ commit, state }: Stored, project: Repository): Promise<string | undefined> {
  return commit && state.task ? project.ask(["rev-parse", `${commit}:${folderOf(state.task)}`]) : undefined;
}

/** A pool whose jobs meet in a repository's refs. */
export class GitHubPool implements Pool {
  isClosed = false;
  /** Once this job has claimed the final check. */
  lease: Lease | undefined;
  private readonly loss = new AbortController();
  /** Of its claims to the final check. GitHub may have taken one whose answer was lost. */
  private readonly nonces = new Set<string>();
  private readonly round: string | null | undefined;

  private constructor(
    private readonly access: PoolAccess,
    /** The run's state, as last polled. */
    public stored: Stored,
    /** The task directory that this job started from. */
    private readonly taskTree: string | undefined,
    private readonly refs: EntryRefs,
  ) {
    this.round = stored.state.pool?.round;
  }

  static async join(access: PoolAccess, stored: Stored): Promise<GitHubPool> {
    const { project, remote, ref, options } = access;
    const tree = await taskTreeOf(stored, project);
    const start = stored.contents.commits[0] ?? "HEAD";
    const prefix = `${poolPrefixOf(ref.name)}${stored.state.pool?.round}/`;
    return new GitHubPool(access, stored, tree, new EntryRefs(prefix, start, project, remote, options.warn));
  }

  get place(): MatrixPlace {
    return this.access.job;
  }

  get attempt(): number {
    return this.access.job.attempt;
  }

  get entries(): ReadonlyMap<string, PoolEntry> {
    return this.refs.entries;
  }

  /** Aborts if another job takes the final check over. */
  get lost(): AbortSignal {
    return this.loss.signal;
  }

  /** False where a request on the pull request has taken the task from the pool, and so no job will end the run. */
  get isLeftToAJob(): boolean {
    const { pool } = this.stored.state;
    return Boolean(pool?.finisher) || pool?.attempt !== this.attempt || pool.round !== this.round;
  }

  now(): number {
    return this.access.options.github.now();
  }

  async poll(): Promise<void> {
    const { ref, project } = this.access;
    const commit = (await this.refs.poll(ref.folder)).get(ref.name);
    if (commit === this.stored.commit) return;
    this.stored = await ref.readAt(commit);
    const { pool } = this.stored.state;
    this.isClosed ||=
      Boolean(pool?.finisher && !this.nonces.has(pool.finisher.nonce)) ||
      pool?.attempt !== this.attempt ||
      pool.round !== this.round ||
      (await taskTreeOf(this.stored, project)) !== this.taskTree;
  }

  put(entries: ReadonlyMap<string, PoolEntry>): Promise<boolean> {
    return this.refs.put(entries);
  }

  newClaim(limitMs: number): Claim {
    const { attempt, jobId, runner } = this.access.job;
    const now = this.now();
    return {
      nonce: randomUUID(),
      attempt,
      job_id: jobId ?? null,
      runner: runner ?? null,
      claimed_at: new Date(now).toISOString(),
      expires_at: new Date(now + limitMs).toISOString(),
    };
  }

  isAlive(claim: Claim): boolean {
    return this.access.jobs.isAlive(claim);
  }

  claimFinalCheck(): Promise<boolean> {
    return this.swapLease().catch((error: unknown) => {
      throw isUserError(error) || isDefect(error) ? error : new UserError(explain(error));
    });
  }

  /** Swaps the pool's lease for one of this job's own. */
  private async swapLease(): Promise<boolean> {
    const { ref, options } = this.access;
    for (; !this.isClosed; await this.poll()) {
      const { state } = this.stored;
      const isForeign = !state.pool?.finisher && state.lease?.nonce !== state.pool?.lease_nonce;
      if (!state.pool || (isForeign && (await isLive(state.lease, options)))) return false;
      const pool = { ...state.pool, finisher: this.newClaim(finalCheckLimitMs) };
      this.nonces.add(pool.finisher.nonce);
      const lease = await takeLease(ref, { ...this.stored, state: { ...state, pool } }, options);
      if (!lease) continue;
      this.lease = lease;
      lease.lost.addEventListener("abort", () => this.loss.abort(lease.lost.reason));
      return true;
    }
    return false;
  }
}
