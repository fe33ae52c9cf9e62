import type { RefState } from "../state/state-ref.ts";

export interface ArrivalFacts {
  state: Pick<RefState, "job_finished" | "pool" | "lease">;
  /** Of the workflow run. */
  attempt: number;
  isLeaseLive: boolean;
  isFinisherAlive: boolean;
}

/**
 * - `open`: no job is at work, so this one takes the lease in the name of them all.
 * - `join`: another has done so.
 * - `busy`: the final check, or a request on the pull request, is being worked on.
 * - `over`: the run has its result.
 */
export type WayIn = "open" | "join" | "busy" | "over";

export function wayIn({ state, attempt, isLeaseLive, isFinisherAlive }: ArrivalFacts): WayIn {
  const { job_finished, pool, lease } = state;
  // Also for a re-run: that of a job which died must not pay for the whole plan again.
  if (job_finished) return "over";
  const current = pool && pool.attempt >= attempt ? pool : undefined;
  if (current?.outcome) return "over";
  if (!isLeaseLive) return "open";
  if (!current) return "busy";
  if (current.finisher) return isFinisherAlive ? "busy" : "open";
  return lease?.nonce === current.lease_nonce ? "join" : "busy";
}
