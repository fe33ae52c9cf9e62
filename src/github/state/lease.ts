import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { UserError } from "../../errors.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import { PushRefused, type RefUpdate } from "../api/remote.ts";
import type { Contents, LeaseRecord, RefState, StateRef, Stored } from "./state-ref.ts";
import { emptyRefState, noContents } from "./state-ref.ts";

export type WorkflowRun = NonNullable<LeaseRecord["workflow_run"]>;

class LeaseLost extends UserError {
  constructor() {
    super("Another host has taken this task over, so this run has stopped.");
  }
}

interface Term {
  renewEveryMs: number;
  /** When a lease that is written now runs out. */
  expiry(): string;
}

const minuteMs = 60_000;
const shortTerm = { renewEveryMs: minuteMs, lifetimeMs: 5 * minuteMs };
/** Others see from its workflow run that the holder has died. No hosted job lasts until the renewal. */
const longTerm = { renewEveryMs: 360 * minuteMs, lifetimeMs: 365 * minuteMs };

/** The token may not push, so this host can keep no state on GitHub. */
export class LeaseRefused extends UserError {}

/** Who asks for a lease. */
export interface LeaseHolder {
  github: Pick<GitHub, "api" | "at" | "now">;
  workflowRun?: WorkflowRun;
}

/** False once the lease has expired, or the workflow run that took it has ended or been re-run. */
export async function isLive(
  lease: LeaseRecord | null,
  { github, workflowRun: own }: LeaseHolder,
): Promise<boolean> {
  if (!lease || Date.parse(lease.expires_at) <= github.now()) return false;
  const holder = lease.workflow_run;
  if (!holder) return true;
  if (own?.id === holder.id && own.attempt > holder.attempt) return false;
  // A token that may not read workflow runs has to wait for the lease to expire.
  return (await isRunning(github, holder)) ?? true;
}

/** Undefined if this token cannot ask. */
async function isRunning(
  { api, at }: LeaseHolder["github"],
  { id, attempt }: WorkflowRun,
): Promise<boolean | undefined> {
  const run = await ignoreStatus([403, 404], api.actions.getWorkflowRun({ ...at, run_id: id }));
  return run && run.data.status !== "completed" && (run.data.run_attempt ?? 1) <= attempt;
}

/** Undefined while another host has the lease. */
export async function readIfFree(ref: StateRef, holder: LeaseHolder): Promise<Stored | undefined> {
  const stored = await ref.read();
  return (await isLive(stored.state.lease, holder)) ? undefined : stored;
}

/** The one way to work on a state ref, for every kind of run. Undefined if another host was quicker. */
export async function withLease<T>(
  ref: StateRef,
  from: Stored,
  holder: LeaseHolder,
  work: (lease: Lease) => Promise<T>,
): Promise<T | undefined> {
  const lease = await takeLease(ref, from, holder);
  if (!lease) return undefined;
  try {
    return await work(lease);
  } finally {
    await lease.release({});
  }
}

/** For the jobs of one workflow run together. Nobody renews it, and no write goes through it. */
export function sharedLeaseFor({ github, workflowRun }: LeaseHolder): LeaseRecord {
  const expires_at = new Date(github.now() + longTerm.lifetimeMs).toISOString();
  return { nonce: randomUUID(), expires_at, workflow_run: workflowRun ?? null };
}

/** The caller has to release it. */
export async function takeLease(
  ref: StateRef,
  from: Stored,
  { github, workflowRun }: LeaseHolder,
): Promise<Lease | undefined> {
  const { renewEveryMs, lifetimeMs } =
    workflowRun && (await isRunning(github, workflowRun)) ? longTerm : shortTerm;
  const expiry = (): string => new Date(github.now() + lifetimeMs).toISOString();
  const record = { nonce: randomUUID(), expires_at: expiry(), workflow_run: workflowRun ?? null };
  const revivals = from.state.revivals + Number(from.state.due);
  const stored = await ref
    .swap(from, { ...from.state, lease: record, revivals }, from.contents)
    .catch((error: unknown) => {
      throw error instanceof PushRefused ? new LeaseRefused(error.message) : error;
    });
  return stored && new Lease(ref, stored, { renewEveryMs, expiry });
}

/** The right to work on a task. Every write to the state ref goes through it, and renews it. */
export class Lease {
  private readonly loss = new AbortController();
  private readonly renewal: NodeJS.Timeout;
  private readonly oneAtATime = pLimit(1);

  constructor(
    readonly ref: StateRef,
    private stored: Stored,
    private readonly term: Term,
  ) {
    // A renewal that fails is tried again, and a lost lease shows in `lost`.
    this.renewal = setInterval(() => this.renew().catch(() => {}), term.renewEveryMs).unref();
  }

  get state(): RefState {
    return this.stored.state;
  }

  get lost(): AbortSignal {
    return this.loss.signal;
  }

  /**
   * Pushes nothing if nothing has changed. `capture` is queued with the other writes, so that an older
   * snapshot never follows a newer one.
   */
  save(
    changes: Partial<RefState>,
    capture?: () => Promise<Contents & { tip: string | null }>,
    along: readonly RefUpdate[] = [],
  ): Promise<void> {
    return this.oneAtATime(async () => {
      this.lost.throwIfAborted();
      const { tip, ...contents } = (await capture?.()) ?? { tip: this.state.tip, ...this.stored.contents };
      const state = { ...this.state, tip, ...changes };
      const isSaved = isDeepStrictEqual([state, contents], [this.state, this.stored.contents]);
      if (!isSaved || along.length > 0) await this.write(state, contents, along);
    });
  }

  async release(...[changes, capture]: Parameters<Lease["save"]>): Promise<void> {
    clearInterval(this.renewal);
    if (this.state.lease && !this.lost.aborted) await this.save({ ...changes, lease: null }, capture);
  }

  /** Releases it by deleting the ref. False where GitHub refuses that. */
  deleteRef(): Promise<boolean> {
    clearInterval(this.renewal);
    return this.oneAtATime(async () => {
      if (!(await this.ref.delete(this.stored))) return false;
      this.stored = { commit: undefined, state: emptyRefState, contents: noContents };
      return true;
    });
  }

  private renew(): Promise<void> {
    return this.oneAtATime(() => this.write(this.state, this.stored.contents));
  }

  private async write(state: RefState, contents: Contents, along?: readonly RefUpdate[]): Promise<void> {
    this.lost.throwIfAborted();
    const lease = state.lease && { ...state.lease, expires_at: this.term.expiry() };
    const stored = await this.ref.swap(this.stored, { ...state, lease }, contents, along);
    if (stored) this.stored = stored;
    else this.loss.abort(new LeaseLost());
    this.lost.throwIfAborted();
  }
}
