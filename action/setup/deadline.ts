import { statSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";
import type { GitHub } from "../../src/github/api/client.ts";
import { readRemoteFile } from "../../src/github/api/remote-config.ts";
import { Interrupted } from "../../src/run/host/interrupt.ts";
import type { Job } from "../job.ts";

const githubsDefaultMinutes = 360;
const mintedTokenMs = 60 * 60_000;
const longestMarginMs = 5 * 60_000;

// A limit that is an expression cannot be known from here.
const workflowSchema = z.object({
  jobs: z.record(
    z.string(),
    z.object({ "timeout-minutes": z.number().positive().optional().catch(undefined) }),
  ),
});

/** Aborts shortly before the job is killed or its token expires, while there is time to save and publish. */
export async function deadlineOf(job: Job, github: GitHub, hasMintedToken: boolean): Promise<AbortSignal> {
  // The runner tells a step neither its limit nor when the job began. It makes the event's file for the
  // first step, and later ones only write it over. RUNNER_TEMP itself outlasts jobs on a self-hosted runner.
  const born = job.GITHUB_EVENT_PATH ? statSync(job.GITHUB_EVENT_PATH).birthtimeMs : 0;
  const controller = new AbortController();
  const stopBefore = (limitMs: number, reason: string): void => {
    const began = born > Date.now() - limitMs ? born : Date.now();
    const delayMs = began + limitMs - Math.min(limitMs / 10, longestMarginMs) - Date.now();
    setTimeout(() => controller.abort(new Interrupted(reason)), delayMs).unref();
  };
  stopBefore((await minutesOf(job, github)) * 60_000, "The job was about to reach its time limit.");
  if (hasMintedToken)
    stopBefore(mintedTokenMs, "The App's token in github-token lasts an hour, and was about to expire.");
  return controller.signal;
}

async function minutesOf({ env, GITHUB_JOB }: Job, github: GitHub): Promise<number> {
  const path = /\/(\.github\/workflows\/[^@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  // If the limit cannot be read, the job still runs.
  const workflow =
    path &&
    (await readRemoteFile(github, path, env.GITHUB_WORKFLOW_SHA)
      .then((text) => parse(text ?? ""))
      .catch(() => undefined));
  return (
    workflowSchema.safeParse(workflow).data?.jobs[GITHUB_JOB]?.["timeout-minutes"] ?? githubsDefaultMinutes
  );
}
