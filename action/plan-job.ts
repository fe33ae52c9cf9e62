import { createHash } from "node:crypto";
import { relative } from "node:path";
import * as z from "zod";
import type { Clone } from "../src/github/clone.ts";
import type { Provenance } from "../src/github/fork-guard.ts";
import { refuseForkCode } from "../src/github/fork-guard.ts";
import type { GitHubOptions } from "../src/github/options.ts";
import type { Outcome } from "../src/github/outcome.ts";
import type { PoolJob } from "../src/github/pool/github-pool.ts";
import { runPooledJob } from "../src/github/pool/run-pooled.ts";
import type { RunJob } from "../src/github/run-job.ts";
import { runJob } from "../src/github/run-job.ts";
import type { DispatchPlan } from "../src/plan/file/dispatch-plan.ts";
import { planRun } from "../src/run/kinds/plan/kind.ts";
import { type Job, matrixIndexOf } from "./job.ts";

const eventSchema = z.object({
  pull_request: z.object({
    head: z.object({
      sha: z.string().regex(/^[0-9a-f]+$/),
      repo: z.object({ full_name: z.string() }).nullish(),
    }),
  }),
});

const repository = z.object({ full_name: z.string() }).nullish();
const originSchema = z
  .object({
    pull_request: z.object({
      head: z.object({ repo: repository }),
      base: z.object({ sha: z.string() }).optional(),
    }),
    workflow_run: z.object({ head_repository: repository }),
    issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }),
  })
  .partial();

export async function runPlanJob(
  plan: DispatchPlan,
  job: Job,
  clone: Clone,
  options: GitHubOptions,
): Promise<Outcome> {
  await refuseForkCode(plan.path, job.GITHUB_WORKSPACE, provenanceOf(job), options);
  const command = `vibe dispatch ${relative(job.GITHUB_WORKSPACE, plan.path)}`;
  const settings = { command, refire: true, finalCheck: true, integratorInPlace: false, keepBriefs: true };
  const planJob = planJobOf(job, plan, clone);
  if (!job.INPUT_POOL) return runJob((base) => planRun(plan, { ...settings, base }), planJob, options);
  const pool = poolJobOf(job);
  if (pool.isFailFast)
    options.warn(
      "Set fail-fast: false in this job's strategy. Otherwise one lost runner cancels the whole pool.",
    );
  return runPooledJob(plan, settings, { ...planJob, pool }, options);
}

function poolJobOf(job: Job): PoolJob {
  return {
    index: matrixIndexOf(job),
    total: job.INPUT_JOB_TOTAL,
    runId: job.GITHUB_RUN_ID,
    attempt: job.GITHUB_RUN_ATTEMPT,
    jobId: job.INPUT_JOB_ID,
    runner: job.RUNNER_NAME,
    isFailFast: job.INPUT_FAIL_FAST && job.INPUT_JOB_TOTAL > 1,
  };
}

function planJobOf(job: Job, plan: DispatchPlan, clone: Clone): RunJob {
  const path = relative(job.GITHUB_WORKSPACE, plan.path);
  // Once a pull request is merged, and for pull_request_target, the job runs for the base branch.
  const head = job.GITHUB_REF.startsWith("refs/pull/")
    ? eventSchema.safeParse(job.payload).data?.pull_request.head
    : undefined;
  return {
    directory: job.GITHUB_WORKSPACE,
    clone,
    key: `${job.GITHUB_RUN_ID}-${digestOf(job.GITHUB_JOB, job.INPUT_POOL ? "pool" : job.INPUT_JOB_INDEX, path)}`,
    // A pool's pull request replaces that of the same plan on one machine.
    series: digestOf(job.INPUT_POOL ? "0" : job.INPUT_JOB_INDEX, path),
    pullRequest: head && { head: head.sha, isFromFork: head.repo?.full_name !== job.GITHUB_REPOSITORY },
    baseBranch: /^refs\/heads\/(.+)/.exec(job.GITHUB_REF)?.[1] ?? job.GITHUB_HEAD_REF,
    actor: job.GITHUB_ACTOR,
  };
}

function provenanceOf(job: Job): Provenance {
  const { pull_request: pull, workflow_run: run, issue } = originSchema.parse(job.payload ?? {});
  // A fork that has been deleted has no name.
  const source = pull ? pull.head.repo : run?.head_repository;
  const isTrialMerge = job.GITHUB_REF.startsWith("refs/pull/");
  const commented = issue?.pull_request ? issue.number : false;
  return {
    isFromFork: pull || run ? source?.full_name !== job.GITHUB_REPOSITORY : commented,
    ownCommits: [pull?.base?.sha, isTrialMerge ? undefined : job.env.GITHUB_SHA].flatMap((sha) => sha ?? []),
    mayBeReadOnly: isTrialMerge && job.INPUT_IS_WORKFLOW_TOKEN,
  };
}

function digestOf(...parts: string[]): string {
  return createHash("sha256").update(parts.join("\n")).digest("hex").slice(0, 8);
}
