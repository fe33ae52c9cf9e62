import { tokensOf } from "../run/budget.ts";
import { addUsage, noUsage, type RunRecord, type Usage } from "../task/documents/schemas.ts";
import type { SyncedFacts } from "../task/synced/facts.ts";
import type { ActiveTime, TokenCount } from "../text/figures.ts";
import type { PastRun } from "./runs.ts";

export interface Totals {
  usage: Usage;
  active_ms: number;
  /** While a run is under way: the moment at which the time stood at `active_ms`. */
  active_since: string | null;
  uncounted_agents: number;
  runs: number;
  commits: number;
  /** False where a run's totals are unknown, or are still growing on another machine. */
  complete: boolean;
}

export function totalsOf(
  runs: readonly PastRun[],
  record: RunRecord | undefined,
  synced: SyncedFacts | undefined,
): Totals {
  // A synced copy says how things stood when it was pushed, and no more.
  const isCounting =
    !synced &&
    record?.status === "running" &&
    runs.some(({ run, state }) => state === "running" && run === record.run_id);
  return {
    usage: runs.reduce((sum, run) => addUsage(sum, run.usage), noUsage),
    active_ms: runs.reduce((sum, run) => sum + run.active_ms, 0),
    active_since: isCounting ? record.updated_at : null,
    uncounted_agents: runs.reduce((sum, run) => sum + run.uncounted_agents, 0),
    runs: runs.length,
    commits: runs.reduce((sum, run) => sum + run.commits.length, 0),
    complete: !synced?.running && runs.every((run) => run.totals_known),
  };
}

/** An agent that does not report its tokens is logged with none, so none is unknown. */
export function tokensIn(totals: Pick<Totals, "usage" | "complete" | "uncounted_agents">): TokenCount | null {
  const amount = tokensOf(totals);
  return amount > 0 ? { amount, complete: totals.complete && totals.uncounted_agents === 0 } : null;
}

export function timeIn({ active_ms, active_since, complete }: Totals): ActiveTime {
  return { ms: active_ms, since: active_since, complete };
}
