import { statSync } from "node:fs";
import { Interrupted } from "../../src/run/host/interrupt.ts";
import type { Job } from "../job.ts";

const githubsDefaultMinutes = 360;
const mintedTokenMs = 60 * 60_000;
const longestMarginMs = 5 * 60_000;

interface JobLimits {
  timeoutMinutes?: number;
  hasMintedToken: boolean;
}

/** Aborts shortly before the job is killed or its token expires, while there is time to save and publish. */
export function deadlineOf(job: Job, { timeoutMinutes, hasMintedToken }: JobLimits): AbortSignal {
  // The runner tells a step neither its limit nor when the job began. It makes the event's file for the
  // first step, and later ones only write it over. RUNNER_TEMP itself outlasts jobs on a self-hosted runner.
  const born = job.GITHUB_EVENT_PATH ? statSync(job.GITHUB_EVENT_PATH).birthtimeMs : 0;
  const controller = new AbortController();
  const stopBefore = (limitMs: number, reason: string): void => {
    const began = born > Date.now() - limitMs ? born : Date.now();
    const delayMs = began + limitMs - Math.min(limitMs / 10, longestMarginMs) - Date.now();
    setTimeout(() => controller.abort(new Interrupted(reason)), delayMs).unref();
  };
  stopBefore(
    (timeoutMinutes ?? githubsDefaultMinutes) * 60_000,
    "The job was about to reach its time limit.",
  );
  if (hasMintedToken)
    stopBefore(mintedTokenMs, "The App's token in github-token lasts an hour, and was about to expire.");
  return controller.signal;
}
