import * as z from "zod";
import type { Claim } from "../../run/pool/entry.ts";
import { type GitHub, httpStatusOf, noBlindRetry } from "../api/client.ts";

const jobSchema = z.object({
  id: z.number(),
  status: z.string(),
  runner_name: z.string().nullish(),
  started_at: z.string().nullish(),
  completed_at: z.string().nullish(),
});

export type ListedJob = z.infer<typeof jobSchema>;

/** GitHub's times are in whole seconds, and so is what a job knows of its clock. */
const clockSlackMs = 2000;
/** In all, a pool asks at most every other second. An unchanged answer costs none of the hourly limit. */
const waitPerJobMs = 2000;
/** Until then the last list stands, so that one failed call does not take a slow cut from a living job. */
const maxFailures = 5;

/** `jobs` is undefined where GitHub does not say. */
export function isClaimAlive(claim: Claim, jobs: readonly ListedJob[] | undefined, now: number): boolean {
  const claimedAt = Date.parse(claim.claimed_at);
  // A runner of one's own takes one job after another.
  const hadRunner = ({ runner_name, started_at, completed_at }: ListedJob): boolean =>
    claim.runner !== null &&
    runner_name === claim.runner &&
    Date.parse(started_at ?? "") <= claimedAt + clockSlackMs &&
    !(Date.parse(completed_at ?? "") < claimedAt - clockSlackMs);
  const holders = (jobs ?? []).filter((job) =>
    claim.job_id === null ? hadRunner(job) : job.id === claim.job_id,
  );
  if (holders.length === 0) return Date.parse(claim.expires_at) > now;
  return holders.some(({ status }) => status !== "completed");
}

/** The jobs of this workflow run, as GitHub last listed them. */
export class RunJobs {
  private jobs: ListedJob[] | undefined;
  private hasAnswer = false;
  private nextAskAt = 0;
  /** In a row. */
  private failures = 0;

  constructor(
    private readonly github: GitHub,
    private readonly run: { id: number; jobCount: number },
    private readonly warn: (message: string) => void,
  ) {}

  /** It answers from the last list and asks for the next, so that a slow API never holds up a result. */
  isAlive(claim: Claim): boolean {
    if (Date.now() >= this.nextAskAt) void this.ask();
    return !this.hasAnswer || isClaimAlive(claim, this.jobs, this.github.now());
  }

  async ask(): Promise<void> {
    const { api, at } = this.github;
    this.nextAskAt = Number.POSITIVE_INFINITY;
    let waitMs = Math.max(2, this.run.jobCount) * waitPerJobMs * (0.5 + Math.random());
    try {
      const request = { ...at, ...noBlindRetry, run_id: this.run.id, per_page: 100 };
      this.jobs = z.array(jobSchema).parse(await api.paginate(api.actions.listJobsForWorkflowRun, request));
      this.failures = 0;
    } catch (error) {
      const isDenied = [403, 404].includes(httpStatusOf(error) ?? 0);
      if (isDenied) {
        this.warn(
          "This job may not list the workflow run's jobs, so a dead job's cut waits for its time limit. Give the job actions: read.",
        );
        waitMs = Number.POSITIVE_INFINITY;
      }
      if (isDenied || ++this.failures >= maxFailures) this.jobs = undefined;
    }
    this.hasAnswer = true;
    this.nextAskAt = Date.now() + waitMs;
  }
}
