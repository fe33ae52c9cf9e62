import { statSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";
import type { GitHub } from "../../src/github/api/client.ts";
import { readRemoteFile } from "../../src/github/api/remote-config.ts";
import { Interrupted } from "../../src/run/host/interrupt.ts";
import type { Job } from "../job.ts";

const githubsDefaultMinutes = 360;
const longestMarginMs = 5 * 60_000;

// A limit that is an expression cannot be known from here.
const workflowSchema = z.object({
  jobs: z.record(
    z.string(),
    z.object({ "timeout-minutes": z.number().positive().optional().catch(undefined) }),
  ),
});

/** Aborts shortly before the runner would kill the job, while there is time to save and publish. */
export async function deadlineOf(job: Job, github: GitHub): Promise<AbortSignal> {
  const limitMs = (await minutesOf(job, github)) * 60_000;
  // The runner tells a step neither its limit nor when the job began, but makes this folder anew for each job.
  const born = statSync(job.RUNNER_TEMP).birthtimeMs;
  const began = born > Date.now() - limitMs ? born : Date.now();
  const controller = new AbortController();
  const stop = (): void => controller.abort(new Interrupted("The job was about to reach its time limit."));
  setTimeout(stop, began + limitMs - Math.min(limitMs / 10, longestMarginMs) - Date.now()).unref();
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
