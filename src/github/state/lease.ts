import { randomUUID } from "node:crypto";
import { UserError } from "../../errors.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import type { Contents, LeaseRecord, RefState, StateRef, Stored } from "./state-ref.ts";

export type WorkflowRun = NonNullable<LeaseRecord["workflow_run"]>;

class LeaseLost extends UserError {
  constructor() {
    super("Another host has taken this task over, so this run has stopped.");
  }
}

const renewEveryMs = 60_000;
const lifetimeMs = 5 * 60_000;

/** False also before its time is up, once the workflow run that took it has ended or been run again. */
export async function isLive(
  lease: LeaseRecord | null,
  github: GitHub,
  own: WorkflowRun | undefined,
): Promise<boolean> {
  if (!lease || Date.parse(lease.expires_at) <= Date.now()) return false;
  const holder = lease.workflow_run;
  if (!holder) return true;
  if (own?.id === holder.id && own.attempt > holder.attempt) return false;
  // A token that may not read workflow runs has to wait for the lease to expire.
  const run = await ignoreStatus(
    [403, 404],
    github.api.actions.getWorkflowRun({ ...github.at, run_id: holder.id }),
  );
  return !run || (run.data.status !== "completed" && (run.data.run_attempt ?? 1) <= holder.attempt);
}

/** The right to work on a task. Every write to the state ref goes through it, and renews it. */
export class Lease {
  private readonly loss = new AbortController();
  private readonly renewal: NodeJS.Timeout;
  private writing: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly ref: StateRef,
    private stored: Stored,
  ) {
    // A renewal that fails is tried again a minute later, and a lost lease shows in `lost`.
    this.renewal = setInterval(() => this.save({}).catch(() => {}), renewEveryMs).unref();
  }

  /** Undefined if another host was quicker. */
  static async take(
    ref: StateRef,
    from: Stored,
    workflowRun: WorkflowRun | undefined,
  ): Promise<Lease | undefined> {
    const lease = { nonce: randomUUID(), expires_at: expiry(), workflow_run: workflowRun ?? null };
    const revivals = from.state.revivals + Number(from.state.due);
    const stored = await ref.swap(from, { ...from.state, lease, revivals }, from.contents);
    return stored && new Lease(ref, stored);
  }

  get state(): RefState {
    return this.stored.state;
  }

  get lost(): AbortSignal {
    return this.loss.signal;
  }

  /** `capture` runs in turn with the other writes, so that an older snapshot never follows a newer one. */
  save(
    changes: Partial<RefState>,
    capture?: () => Promise<Contents & { tip: string | null }>,
  ): Promise<void> {
    const saved = this.writing.then(async () => {
      this.lost.throwIfAborted();
      const captured = await capture?.();
      const lease = this.state.lease && { ...this.state.lease, expires_at: expiry() };
      const state = { ...this.state, ...(captured && { tip: captured.tip }), lease, ...changes };
      const stored = await this.ref.swap(this.stored, state, captured ?? this.stored.contents);
      if (stored) this.stored = stored;
      else this.loss.abort(new LeaseLost());
      this.lost.throwIfAborted();
    });
    this.writing = saved.catch(() => {});
    return saved;
  }

  async release(...[changes, capture]: Parameters<Lease["save"]>): Promise<void> {
    clearInterval(this.renewal);
    if (this.state.lease && !this.lost.aborted) await this.save({ ...changes, lease: null }, capture);
  }
}

function expiry(): string {
  return new Date(Date.now() + lifetimeMs).toISOString();
}
