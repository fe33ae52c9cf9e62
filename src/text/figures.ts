// The board's page imports this file, so it imports nothing.

export interface Cost {
  amount: number;
  currency: "USD";
  /** False marks a lower bound. */
  complete: boolean;
}

/** Input and output tokens. Cached ones cost little, and would drown the figure. */
export interface TokenCount {
  amount: number;
  /** False marks a lower bound. */
  complete: boolean;
}

/** A time that may still be counting. */
export interface ActiveTime {
  /** Up to `since`, or in all where that is null. */
  ms: number;
  /** While it is counting: the moment at which it stood at `ms`. */
  since: string | null;
  /** False marks a lower bound. */
  complete: boolean;
}

const unknown = "unknown";

/** "$0.04", "≥$0.04" or "unknown". */
export function costText(cost: Cost | null): string {
  return cost ? `${cost.complete ? "" : "≥"}$${cost.amount.toFixed(2)}` : unknown;
}

/** "9,800", "≥9,800" or "unknown". */
export function tokensText(tokens: TokenCount | null): string {
  if (!tokens) return unknown;
  return `${tokens.complete ? "" : "≥"}${String(tokens.amount).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}

/** "7s", "2m5s" or "1h12m". */
export function durationText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}h${minutes % 60}m`;
  return minutes > 0 ? `${minutes}m${seconds % 60}s` : `${seconds}s`;
}

export function elapsedMs({ ms, since }: ActiveTime, now: number = Date.now()): number {
  return since ? ms + Math.max(0, now - Date.parse(since)) : ms;
}

/** "2m5s", "≥2m5s" or "unknown". */
export function timeText(time: ActiveTime, now: number = Date.now()): string {
  const ms = elapsedMs(time, now);
  if (time.complete) return durationText(ms);
  return ms > 0 ? `≥${durationText(ms)}` : unknown;
}
