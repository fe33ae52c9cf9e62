import { parse } from "yaml";
import * as z from "zod";
import type { GitHub } from "../../src/github/api/client.ts";
import { readRemoteFile } from "../../src/github/api/remote-config.ts";
import type { Job } from "../job.ts";

// What is an expression cannot be known from here.
const declarationSchema = z.object({
  name: z.string().optional().catch(undefined),
  "timeout-minutes": z.number().positive().optional().catch(undefined),
});
const workflowSchema = z.object({ jobs: z.record(z.string(), declarationSchema) });

/** What the workflow says of this job, and the runner does not tell a step. */
export async function declarationOf(
  { env, GITHUB_JOB }: Job,
  github: GitHub,
): Promise<z.infer<typeof declarationSchema>> {
  const path = /\/(\.github\/workflows\/[^@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  // If it cannot be read, the job still runs.
  const workflow =
    path &&
    (await readRemoteFile(github, path, env.GITHUB_WORKFLOW_SHA)
      .then((text) => parse(text ?? ""))
      .catch(() => undefined));
  return workflowSchema.safeParse(workflow).data?.jobs[GITHUB_JOB] ?? {};
}
