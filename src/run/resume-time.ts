import type { Outage } from "../worker/outage.ts";

const minuteMs = 60_000;
/** For a provider that is busy or out of reach, and has not said for how long. */
const waitsMs = [15, 60, 240].map((minutes) => minutes * minuteMs);
/** A provider that names a new time again and again is not believed for ever. */
const maxStatedResets = 10;

/**
 * When a run that an outage paused may go on unasked. Undefined if it takes a person.
 * `earlier` counts the outages before this one, since the run last made progress.
 */
export function resumeTimeAfter(
  { cause, resetsAt }: Outage,
  earlier: number,
  now: number,
): number | undefined {
  if (resetsAt !== undefined) return earlier < maxStatedResets ? Math.max(resetsAt, now) : undefined;
  const wait = cause === "service" ? waitsMs[earlier] : undefined;
  return wait && now + wait;
}
