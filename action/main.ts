import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as core from "@actions/core";
import { UserError } from "../src/errors.ts";
import { explain, isDefect } from "../src/github/api/errors.ts";
import type { Outcome } from "../src/github/outcome.ts";
import { honourProxy } from "../src/process/proxy-fetch.ts";
import { createRedactor } from "../src/process/redact.ts";
import { printable } from "../src/text/printable.ts";
import { type Job, jobNameWarning, matrixIndexOf, readJob } from "./job.ts";
import { log } from "./log.ts";
import { readPlanInput } from "./plan.ts";
import { report } from "./report.ts";

const redactor = createRedactor(process.env);
honourProxy(process.env, core.warning);

/** Jobs that start together would all push the same beginning, and then each of their results at the same moment. */
function staggerOf(job: Job): number {
  return (matrixIndexOf(job) % 20) * 750;
}

async function perform(job: Job, scratch: string): Promise<Outcome> {
  if (job.INPUT_PLAN && job.INPUT_ISSUE)
    throw new UserError("The inputs plan and issue are both set.", "Give only one.");
  if (job.INPUT_CHECK && (job.INPUT_PLAN || job.INPUT_ISSUE))
    throw new UserError(
      `The inputs check and ${job.INPUT_PLAN ? "plan" : "issue"} are both set.`,
      "Give only one.",
    );
  if (!job.INPUT_PLAN && job.INPUT_VALIDATE_ONLY)
    throw new UserError("validate-only needs a plan.", "Set the input plan.");
  if (!job.INPUT_PLAN && job.INPUT_POOL) throw new UserError("pool needs a plan.", "Set the input plan.");
  const checked = job.INPUT_PLAN ? readPlanInput(job, job.INPUT_PLAN) : undefined;
  if (checked && (!checked.plan || job.INPUT_VALIDATE_ONLY)) return checked.outcome;
  if (job.INPUT_POOL) await sleep(staggerOf(job));
  // Octokit and the engine take longer to load than checking a plan takes.
  const { work } = await import("./work.ts");
  return work(job, checked?.plan, { scratch, redactor });
}

try {
  const job = readJob(process.env);
  if (job.GITHUB_JOB === "vibe") core.warning(jobNameWarning);
  const scratch = mkdtempSync(join(job.RUNNER_TEMP, "vibe-"));
  await report(await perform(job, scratch), scratch, redactor.redact);
} catch (error) {
  if (isDefect(error)) log(redactor.redact(error.stack ?? ""));
  const message = explain(error).replaceAll(`${process.env.GITHUB_WORKSPACE}/`, "");
  core.setFailed(printable(redactor.redact(message)));
  try {
    if (process.env.GITHUB_OUTPUT) core.setOutput("status", "failed");
  } catch {
    // On a full disk the output cannot be written. The step has already failed with the cause.
  }
}
