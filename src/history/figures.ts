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

/** Why a final check does not speak for the whole task as it is now. Undefined where it does. */
export function caveatOn({
  old,
  missing_steps,
}: {
  old: OldReason | null;
  missing_steps: number;
}): string | undefined {
  if (old) return oldTexts[old];
  if (missing_steps === 0) return undefined;
  return `partial: it ran without ${missing_steps} ${missing_steps === 1 ? "step" : "steps"}`;
}

/** Why a task that is ready by its records is not drawn as green. */
export type Doubt = "not_checked" | "failed_step" | "concerns_accepted" | "not_verified" | "warnings";

/** To follow the words for the state. */
export const doubtTexts: Readonly<Record<Doubt, string>> = {
  not_checked: "not checked",
  failed_step: "with a failed step",
  concerns_accepted: "concerns accepted",
  not_verified: "not verified",
  warnings: "with warnings",
};
