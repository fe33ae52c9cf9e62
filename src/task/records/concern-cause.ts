// The board's page imports this file, so it imports only types.
import type { Concern } from "./evidence.ts";

/** A fixer is paid only for these. */
export function isCausedByChange({ kind }: Concern): boolean {
  return kind !== "already_failing" && kind !== "unverified";
}
