import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { start } from "../support/process.ts";
import { withApp } from "./app-scene.ts";
import type { Row } from "./main.ts";

const perSecond = 200;
const seconds = 60;

/** A busy repository's day. To tell that the `doubtful` mean nothing takes its settings. */
function eventsOf({ github, repo }) {
  const issue = repo.openIssue({ title: "It is slow", body: "Since Tuesday." });
  const opened = github.deliveries.at(-1);
  const push = repo.commit({ branch: "feature", files: { "feature.txt": "New.\n" } });
  repo.openPull({ head: "feature", title: "Add a feature", by: "maintainer" });
  const pull = github.deliveries.at(-1);
  const { checkRun, workflowRun } = repo.reportCheck({
    sha: push.payload.after,
    name: "test",
    conclusion: "success",
  });
  const irrelevant = [opened, repo.comment(issue, "Me too."), checkRun, checkRun, checkRun, workflowRun];
  return { irrelevant, doubtful: [pull, repo.label(issue, "bug")], request: repo.label(issue, "vibe") };
}

async function residentMegabytes(pid: number) {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
  return (Number(stdout) * 1024) / 1e6;
}

export const rows = (bench): Promise<Row[]> =>
  withApp(bench, async ({ github, repo, app, callsOf }) => {
    const { irrelevant, doubtful, request } = eventsOf({ github, repo });
    const send = (event) => github.deliver(event, app.webhookUrl);
    const wasted = await callsOf(() => Promise.all(irrelevant.map(send)));
    const lookUps = await callsOf(() => Promise.all(doubtful.map(send)));
    const noise = [...irrelevant, ...doubtful];

    const memory = [];
    const sampler = setInterval(() => memory.push(residentMegabytes(app.child.pid)), 500);
    const load = {
      url: app.webhookUrl,
      secret: github.app.webhookSecret,
      noise,
      request,
      perSecond,
      seconds,
    };
    const argv = [process.execPath, ...process.execArgv, join(import.meta.dirname, "webhook-load.ts")];
    const { code, stdout, stderr } = await start(argv, { env: {}, input: JSON.stringify(load) }).done;
    clearInterval(sampler);
    if (code !== 0) throw new Error(stderr);
    const answered = JSON.parse(stdout);
    const times = answered.map(({ ms }) => ms).sort((one, other) => one - other);
    const percentile = (share: number) => times[Math.ceil(times.length * share) - 1];
    const failed = answered.filter(({ code }) => code !== 200).length;
    const peak = Math.max(...(await Promise.all(memory)));
    return [
      { name: `Webhooks at ${perSecond} a second: median`, measure: percentile(0.5), unit: "ms" },
      { name: "Webhooks: p99", measure: percentile(0.99), unit: "ms", target: { under: 100 } },
      { name: "Webhooks: not answered with 200", measure: failed, unit: "events", target: { atMost: 0 } },
      { name: "Webhooks: the App's peak memory", measure: peak, unit: "MB", target: { under: 250 } },
      { name: "Irrelevant events", measure: wasted.length, unit: "calls", target: { atMost: 0 } },
      {
        name: "Other labels and pull requests, until the settings are known",
        measure: lookUps.length,
        unit: "calls",
      },
    ];
  });
