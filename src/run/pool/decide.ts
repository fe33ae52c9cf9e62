import type { Cut, Policy } from "../../scheduler/cut.ts";
import type { Claim, PoolEntry } from "./entry.ts";
import type { MatrixPlace } from "./pool.ts";

export type Standing = "free" | "claimed" | "result" | "stop";

export function standingOf(
  entry: PoolEntry | undefined,
  attempt: number,
  isAlive: (claim: Claim) => boolean,
): Standing {
  if (!entry) return "free";
  const isEarlier = entry.claim.attempt < attempt;
  switch (entry.end?.kind) {
    case "result":
      return "result";
    case "release":
      return "free";
    case "stop":
      // A re-run is the way on from a pause.
      return isEarlier ? "free" : "stop";
    case undefined:
      return !isEarlier && isAlive(entry.claim) ? "claimed" : "free";
  }
}

/**
 * Which of the cuts that can be claimed to try, given in the plan's order. Each job prefers its own share, so that
 * few race for one. It looks only a little ahead, and never past a critical cut, so that order still counts.
 * `chance` is from 0 to 1, and is 0 unless the job has just lost a race.
 */
export function chooseCut<T extends { position: number; cut: Pick<Cut, "critical"> }>(
  claimable: readonly T[],
  { index, total }: MatrixPlace,
  chance: number,
): T | undefined {
  const critical = claimable.findIndex(({ cut }) => cut.critical);
  // A job that has lost a race has company, whatever it was told of the matrix.
  const reach = chance > 0 ? Math.max(total, 8) : 2 * total - 1;
  const near = claimable.slice(0, critical < 0 ? reach : Math.min(reach, critical + 1));
  const own = chance === 0 && near.find((cut) => isOwnShare(cut, { index, total }));
  return own || near[Math.floor(chance * near.length)];
}

export function isOwnShare({ position }: { position: number }, { index, total }: MatrixPlace): boolean {
  return position % total === index;
}

export function timeLimitOf({ repairRounds }: Pick<Cut, "repairRounds">, { timeoutMs }: Policy): number {
  return (repairRounds + 1) * timeoutMs;
}

const longestWaitMs = 30_000;
/** About three polls a second in all. GitHub advises at most 15 reads. */
const waitPerJobMs = 300;

export interface Waiting {
  total: number;
  /** It has no room for a cut, and polls only to see whether its work is still wanted. */
  isBusy: boolean;
  /** Since an entry last changed. */
  quietMs: number;
  /** In a row. */
  failures: number;
}

/** `chance` is from 0 to 1. */
export function pollDelayMs({ total, isBusy, quietMs, failures }: Waiting, chance: number): number {
  const wanted = failures > 0 ? 5000 * 2 ** failures : isBusy ? longestWaitMs : quietMs / 10;
  const capped = Math.min(wanted, failures > 0 ? 4 * longestWaitMs : longestWaitMs);
  return Math.max(capped, 500, total * waitPerJobMs) * (0.5 + chance);
}
