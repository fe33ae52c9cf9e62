import { startAction } from "../support/action.ts";
import { until } from "../support/process.ts";
import { withApp } from "./app-scene.ts";
import type { Row } from "./main.ts";

function tally(part: string, calls): Row[] {
  const isWrite = ({ kind, method, body }) =>
    kind === "graphql" ? body.query.startsWith("mutation") : method !== "GET";
  const isForToken = ({ path }) => /^\/app\b|\/installation(\/token)?$/.test(path);
  const charged = calls.filter((call) => !isForToken(call) && call.status !== 304);
  return Object.entries({
    reads: charged.filter((call) => !isWrite(call)),
    writes: charged.filter(isWrite),
    "writes that create something": charged.filter(
      ({ kind, method }) => kind === "rest" && method === "POST",
    ),
    "unchanged reads (free)": calls.filter(({ status }) => status === 304),
    "for tokens": calls.filter(isForToken),
  }).map(([kind, { length }]) => ({ name: `${part}: ${kind}`, measure: length, unit: "calls" }));
}

/** From the label to a pull request that is ready. The App hears every event that the job causes. */
export const rows = (bench): Promise<Row[]> =>
  withApp(bench, async ({ github, repo, app, callsOf }) => {
    const sweep = github.requests.filter(({ path }) => path.startsWith("/repos/"));
    const jobs = [];
    github.onDispatch((job) => jobs.push(job));
    const issue = repo.openIssue({ title: "Greet the user", body: "The program should say hello." });
    const before = await callsOf(async () => {
      await github.deliver(repo.label(issue, "vibe"), app.webhookUrl);
      await until("the dispatch", () => jobs[0]);
    });

    // Held back until the job has ended, so that each call can be put down to one of the two.
    const heard = github.deliveries.length;
    const job = await callsOf(async () => {
      const [{ run, inputs }] = jobs;
      const started = await startAction({
        ...bench,
        github,
        repo,
        run,
        inputs,
        token: repo.installationToken(),
      });
      const { code, log } = await started.done;
      if (code !== 0 || repo.pulls.length !== 1) throw new Error(`The task failed:\n${log}`);
    });
    const after = await callsOf(async () => {
      for (const event of github.deliveries.slice(heard)) await github.deliver(event, app.webhookUrl);
    });
    const pushes = github.requests.filter(({ path }) => path.endsWith("/git-receive-pack"));
    return [
      ...tally("One task, the App", [...before, ...after]),
      ...tally("One task, the job", job),
      { name: "One task: pushes", measure: pushes.length, unit: "pushes" },
      { name: "A sweep of a quiet repository", measure: sweep.length, unit: "calls" },
    ];
  });
