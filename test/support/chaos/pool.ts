import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startAction } from "../action.ts";
import { scriptedFleet } from "../fleet.ts";
import { startGitHub } from "../github/stand-in.ts";
import { addLatency, codeOf, createMatrix } from "../matrix.ts";
import { cut, planText } from "../plans.ts";
import { securityHere } from "../sandbox.ts";
import { writeFiles } from "../scratch.ts";
import { dice } from "./dice.ts";
import { failureRate, faults } from "./faults.ts";

/** One job is killed for about this many launches of a worker. */
const launchesPerKill = 20;
const maxAttempts = 10;

/** Each cut's file holds a sum of its dependencies' files, so a cut that started from the wrong commit shows in the tree. */
function randomCuts(count: number, seed: number) {
  const roll = dice(seed, "plan");
  const cuts = [];
  for (let index = 0; index < count; index++) {
    const earlier = () => `c${Math.floor(roll() * index)}`;
    const depends_on = index < 8 || roll() < 0.4 ? [] : [...new Set([earlier(), earlier()])];
    const id = `c${index}`;
    const write = `cat /dev/null ${depends_on.map((other) => `${other}.txt`).join(" ")} | cksum > ${id}.txt; echo ${id} >> ${id}.txt`;
    const integrator = index % 50 === 25 && depends_on.length > 0;
    const merge = depends_on.map((other) => `git merge -q --no-edit cut/${other}; `).join("");
    const needsRepair = index % 25 === 12;
    const work = integrator
      ? merge + write
      : needsRepair
        ? `[ -f ${id}.try ] && { ${write}; }; touch ${id}.try`
        : write;
    cuts.push(cut(id, work, `grep -qx ${id} ${id}.txt`, { depends_on, integrator }));
  }
  return cuts;
}

/** Runs one plan on one machine, and then in a pool whose jobs are killed while a tenth of GitHub's answers fail. */
export async function runPoolChaos({ product, directory, cuts: count, jobs, seed }) {
  const github = await startGitHub({ directory: join(directory, "github") });
  const fleet = scriptedFleet(join(directory, "notes"));
  const cuts = randomCuts(count, seed);
  const files = {
    ...fleet.files("[pipeline]\nprove = false", securityHere("")),
    "plan.toml": planText(cuts, { repair_rounds: 1, concurrency: 2 }),
  };
  const counts = { faults: 0, kills: 0, attempts: 1 };
  const scene = { product, github, directory };
  let matrix: ReturnType<typeof createMatrix> | undefined;
  try {
    const alone = await github.createRepository({ name: "alone", files });
    const single = await (await startAction({ ...scene, repo: alone, inputs: { plan: "plan.toml" } })).done;
    if (single.code !== 0) throw new Error(`The plan failed on one machine:\n${single.log}`);
    const launchesAlone = fleet.calls().length;

    const repo = await github.createRepository({ name: "pooled", files });
    // A runner's own checkout is not the product's, and does not retry.
    const token = repo.workflowToken();
    matrix = createMatrix({ ...scene, repo }, { total: jobs, token });
    addLatency(github, 100);
    const roll = dice(seed, "requests");
    github.intercept(({ kind, method, headers }) => {
      const given = headers.authorization?.split(" ")[1] ?? "";
      if (!(kind === "git" ? atob(given) : given).includes(token) || roll() >= failureRate) return;
      counts.faults++;
      if (roll() < (method === "GET" ? 0.2 : 0.5)) return "drop";
      return faults[Math.floor(roll() * (kind === "git" ? 3 : faults.length))];
    });

    const killRoll = dice(seed, "kills");
    let nextKill = launchesAlone + killRoll() * launchesPerKill;
    const findings = [];
    for (let indexes = [...Array(jobs).keys()]; ; counts.attempts++, matrix.rerun()) {
      const started = await matrix.startAll(indexes);
      while (matrix.running.size > 0) {
        await sleep(100);
        if (fleet.calls().length < nextKill || matrix.running.size === 0) continue;
        nextKill += 2 * killRoll() * launchesPerKill;
        await sleep(killRoll() * 1500);
        const victim = [...matrix.running][Math.floor(killRoll() * matrix.running.size)];
        if (victim) counts.kills++;
        await victim?.kill();
      }
      const ended = await Promise.all(started.map(({ done }) => done));
      for (const [at, { log, code, outputs }] of ended.entries()) {
        const name = `${counts.attempts}-${started[at].index}`;
        writeFiles(directory, { [`logs/${name}.log`]: log });
        if (code !== null && code !== 0) findings.push(`Job ${name} ended as ${outputs.status}.`);
        await rm(started[at].machine, { recursive: true, force: true, maxRetries: 5 });
      }
      // As "Re-run failed jobs" does.
      indexes = started.filter((_, at) => ended[at].code !== 0).map(({ index }) => index);
      if (indexes.length === 0 || counts.attempts === maxAttempts) break;
    }

    const headOf = (of) => of.git("rev-parse", `refs/pull/${of.pulls[0].number}/head`);
    const relaunches = fleet.calls().length - 2 * launchesAlone;
    const leftRefs = repo.git("for-each-ref", "refs/vibe/pools");
    findings.push(...github.violations);
    if (repo.pulls.length !== 1) findings.push(`There are ${repo.pulls.length} pull requests.`);
    else {
      if (String(codeOf(repo, headOf(repo))) !== String(codeOf(alone, headOf(alone))))
        findings.push("The trees differ.");
      const checks = (of) =>
        of
          .checkRuns(headOf(of))
          .map(({ name, conclusion }) => `${name}: ${conclusion}`)
          .sort();
      if (String(checks(repo)) !== String(checks(alone))) findings.push(`The checks are ${checks(repo)}.`);
    }
    // A kill may cost the two cuts that its job was running, each with its repair.
    if (relaunches > 4 * counts.kills) findings.push(`${relaunches} workers were launched again.`);
    if (leftRefs) findings.push(`Refs are left:\n${leftRefs}`);
    return { findings, counts: { ...counts, relaunches } };
  } finally {
    await matrix?.stop();
    await github.close();
  }
}
