import { setTimeout as sleep } from "node:timers/promises";
import { startAction } from "./action.ts";
import { killWithDescendants } from "./process.ts";

/** One workflow run whose matrix has `total` jobs, each a process with a clone and a runner of its own. */
export function createMatrix(scene, { total = 3, inputs = {}, contexts = {}, ...more } = {}) {
  const { repo } = scene;
  const run = repo.startWorkflowRun({ event: "workflow_dispatch" });
  const running = new Set();

  async function start(index: number, changes = {}) {
    const runner_name = `GitHub Actions ${crypto.randomUUID().slice(0, 8)}`;
    const listed = repo.startJob(run.id, { name: `plan (${index + 1})`, runner_name });
    const job = await startAction({
      ...scene,
      ...more,
      run: { ...run },
      inputs: { plan: "plan.toml", pool: true, ...inputs },
      contexts: {
        "strategy.job-index": index,
        "strategy.job-total": total,
        "strategy.fail-fast": false,
        "job.check_run_id": listed.id,
        ...contexts,
      },
      env: { RUNNER_NAME: runner_name, ...more.env },
      onEnd: (conclusion) => repo.endJob(listed, conclusion),
      ...changes,
    });
    const started = { ...job, index, listed, kill: () => killWithDescendants(job.child.pid) };
    running.add(started);
    job.done.finally(() => running.delete(started));
    return started;
  }

  const startAll = (indexes = [...Array(total).keys()]) => Promise.all(indexes.map((index) => start(index)));
  return {
    running,
    start,
    startAll,
    runAll: async (indexes?: number[]) => Promise.all((await startAll(indexes)).map(({ done }) => done)),
    /** Ends the run, and begins its next attempt. */
    rerun() {
      repo.endWorkflowRun(run.id, "failure");
      repo.rerun(run.id);
      run.attempt++;
    },
    stop: () => Promise.all([...running].map(({ kill, done }) => kill().then(() => done))),
  };
}

export function addLatency(github, ms: number) {
  return github.intercept(() => sleep(ms));
}

/** The pushes that reached GitHub, whether or not it took them. */
export function pushesTo(github) {
  return github.requests.filter(
    ({ path, method }) => method === "POST" && path.endsWith("/git-receive-pack"),
  );
}

/** A commit's files, less the task's own directory. */
export function codeOf(repo, commit: string) {
  return repo
    .git("ls-tree", "-r", commit)
    .split("\n")
    .filter((line) => !line.includes("\t.vibe/tasks/"));
}
