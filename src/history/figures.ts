// The board's page imports this file, so nothing here may need Node.
export {
  type ActiveTime,
  type Cost,
  costText,
  durationText,
  elapsedMs,
  type TokenCount,
  timeText,
  tokensText,
} from "../text/figures.ts";

/** Why a result no longer speaks for the task. */
export type OldReason = "earlier_run" | "other_code";

/** To follow the name of a check or a verifier. */
export const oldTexts: Readonly<Record<OldReason, string>> = {
  earlier_run: "old: of an earlier run",
  other_code: "old: the code has changed since",
};
