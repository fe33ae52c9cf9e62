import { rm } from "node:fs/promises";
import Bottleneck from "bottleneck";
import { startAction } from "../action.ts";
import { killWithDescendants } from "../process.ts";
import { dice } from "./dice.ts";

/** Vibe gives a task up when a third job dies. */
const maxKillsPerIssue = 2;
/** About as many as a job makes. */
const requestsPerJob = 90;

/** Runs the Action for each dispatch, three at a time, and kills some jobs after a seeded number of requests. */
export function startRunners({ product, github, directory, appUrl, seed, killRate, tally, keepLog }) {
  const pool = new Bottleneck({ maxConcurrent: 3 });
  const running = new Set();
  const jobs = new Set();
  const issues = new Map();
  let checkouts = 0;
  let isStopped = false;

  async function runJob({ repo, run, inputs }) {
    if (isStopped) return;
    const name = `${repo.name}-${inputs.issue}`;
    const issue = issues.get(name) ?? { roll: dice(seed, name), kills: 0 };
    issues.set(name, issue);
    checkouts++;
    const job = await startAction({
      product,
      github,
      repo,
      directory,
      run,
      token: repo.workflowToken({ permissions: { contents: "read" } }),
      inputs: { ...inputs, "app-url": appUrl },
      env: github.oidc.jobEnvironment(repo, run),
    }).finally(() => checkouts--);
    running.add(job);
    if (isStopped) job.child.kill("SIGKILL");
    let fuse = issue.roll() < killRate ? Math.ceil(issue.roll() * requestsPerJob) : Infinity;
    let killed: Promise<void> | undefined;
    const defuse = github.intercept(({ path }) => {
      if (!path.includes(`/${repo.name}`) || --fuse !== 0 || issue.kills === maxKillsPerIssue) return;
      issue.kills++;
      killed = killWithDescendants(job.child.pid);
    });
    const { code, log, outputs } = await job.done;
    defuse();
    await killed;
    running.delete(job);
    const ending = code === null ? "killed" : outputs.status;
    tally(`jobs ${ending}`);
    keepLog(`${name}-${run.id}-${ending}`, log);
    await rm(job.machine, { recursive: true, force: true, maxRetries: 5 });
  }

  github.onDispatch((dispatch) => {
    const job = pool
      .schedule(() => runJob(dispatch))
      .catch((error) => github.violations.push(`A runner failed: ${error.stack}`))
      .finally(() => jobs.delete(job));
    jobs.add(job);
  });

  return {
    /** Running, or waiting for a runner. */
    count: () => jobs.size,
    isCheckingOut: () => checkouts > 0,
    async stop() {
      isStopped = true;
      for (const { child } of running) child.kill("SIGKILL");
      await Promise.all(jobs);
    },
  };
}
