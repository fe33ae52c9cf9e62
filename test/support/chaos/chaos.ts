import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { workflowBot } from "../../../src/github/api/client.ts";
import { dispatchedWorkflow } from "../dispatched-workflow.ts";
import { answer, scriptedFleet } from "../fleet.ts";
import { startGitHub } from "../github/stand-in.ts";
import { securityHere } from "../sandbox.ts";
import { writeFiles } from "../scratch.ts";
import { dice } from "./dice.ts";
import { failureRate, faults } from "./faults.ts";
import { findingsOn, isReady } from "./findings.ts";
import { startReplicas } from "./replicas.ts";
import { startRunners } from "./runners.ts";

const requestsPerAppKill = 500;
const requestsPerExpiry = 200;
/** Longer than a client's first two waits, so that an App which is only retrying is left to it. */
const quietMs = 5_000;

/**
 * Labels issues while everything fails that can, until all are ready or the time is up.
 * The seed fixes the faults, but not the order in which processes meet them.
 */
export async function runChaos({
  product,
  directory,
  issues,
  repositories,
  seed,
  limitMs,
  onProgress = () => {},
}) {
  const deadline = Date.now() + limitMs;
  const counts: Record<string, number> = {};
  const tally = (name: string) => {
    counts[name] = (counts[name] ?? 0) + 1;
  };
  const keepLog = (name: string, text: string) => writeFiles(directory, { [`logs/${name}.log`]: text });
  const github = await startGitHub({ directory: join(directory, "github"), tokenLifetimeSeconds: 60 });
  const fleet = scriptedFleet(join(directory, "notes"), {
    complexity_assessor: answer({ complexity: "trivial" }),
  });
  const files = { ...dispatchedWorkflow, ...fleet.files("[pipeline]\nprove = false", securityHere("")) };
  const repos = [];
  while (repos.length < repositories)
    repos.push(await github.createRepository({ name: `repo-${repos.length}-x`, files }));
  const replicas = await startReplicas({ product, github, directory, keepLog });
  const scene = { product, github, directory, seed, tally, keepLog };
  const runners = startRunners({ ...scene, appUrl: replicas.url, killRate: 0.3 });
  const traffic = disturbRequests(scene, runners);
  const post = unreliablePost(scene, `${replicas.url}/api/github/webhooks`);
  const roll = dice(seed, "apps");
  const asked = [];

  try {
    await replicas.start();
    let killAt = roll() * requestsPerAppKill;
    for (let reported = 0; Date.now() < deadline; await sleep(100)) {
      // As fast as the runners take them, so that the Apps are busy to the end.
      const ready = asked.filter(isReady).length;
      if (asked.length < issues && runners.count() < 3 && asked.length - ready < 10) {
        const repo = repos[asked.length % repositories];
        const issue = repo.openIssue({ title: "Fix a typo", body: "The program should say hello." });
        repo.label(issue, "vibe");
        asked.push({ repo, issue });
      }
      post();
      if (ready > reported) onProgress(ready, counts);
      reported = ready;
      const isIdle = runners.count() === 0;
      if (isIdle && ready === issues && asked.every((one) => findingsOn(one).length === 0)) break;
      // A new App sweeps at once, which saves waiting ten minutes for an old one to.
      const isStuck = isIdle && Date.now() - traffic.lastAt > quietMs;
      if (isStuck && ready === issues && counts["final sweeps"] === 3) break;
      if (!isStuck && github.requests.length < killAt) continue;
      if (isStuck && ready === issues) tally("final sweeps");
      github.violations.push(...replicas.crashes());
      await replicas.restart(Math.floor(roll() * 2));
      tally("apps killed");
      traffic.lastAt = Date.now();
      killAt = github.requests.length + (0.5 + roll()) * requestsPerAppKill;
    }
  } finally {
    await Promise.all([replicas.stop(), runners.stop()]);
    await github.close();
  }

  const pulls = repos.flatMap((repo) => repo.pulls).length;
  const findings = [...github.violations, ...asked.flatMap(findingsOn)];
  if (pulls !== issues) findings.push(`${pulls} pull requests for ${issues} issues`);
  // A log cannot show work that was lost with it. Each kill may cost the one worker that was running.
  const relaunches = fleet.calls().length - 4 * issues;
  if (relaunches > (counts["jobs killed"] ?? 0)) findings.push(`${relaunches} workers were launched again`);
  return { findings, counts: { ...counts, pulls, relaunches, requests: github.requests.length } };
}

function disturbRequests({ github, seed, tally }, runners) {
  const roll = dice(seed, "requests");
  const traffic = { lastAt: Date.now() };
  github.intercept(({ kind, method, actor }) => {
    traffic.lastAt = Date.now();
    // The runner's own checkout is not the product's, and does not retry.
    if (!["rest", "graphql", "git"].includes(kind) || actor === workflowBot) return;
    if (roll() < 1 / requestsPerExpiry && !runners.isCheckingOut()) {
      github.expireTokens();
      tally("expiries");
    }
    if (roll() >= failureRate) return;
    tally("faults");
    if (roll() < (method === "GET" ? 0.2 : 0.6)) return "drop";
    return faults[Math.floor(roll() * (kind === "git" ? 2 : faults.length))];
  });
  return traffic;
}

/** Each call delivers the new events never, once or twice, and late enough to pass each other. */
function unreliablePost({ github, seed, tally }, url: string) {
  const roll = dice(seed, "webhooks");
  let sent = 0;
  return () => {
    for (; sent < github.deliveries.length; sent++) {
      const delivery = github.deliveries[sent];
      const fate = roll();
      const copies = fate < 0.15 ? 0 : fate < 0.4 ? 2 : 1;
      tally(`webhooks ${["dropped", "delivered", "doubled"][copies]}`);
      for (let copy = 0; copy < copies; copy++)
        setTimeout(() => github.deliver(delivery, url).catch(() => {}), roll() * 1000).unref();
    }
  };
}
