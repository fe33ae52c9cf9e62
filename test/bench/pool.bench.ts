import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { scriptedFleet } from "../support/fleet.ts";
import { startGitHub } from "../support/github/stand-in.ts";
import { addLatency, createMatrix, pushesTo } from "../support/matrix.ts";
import { cut, planText } from "../support/plans.ts";
import { securityHere } from "../support/sandbox.ts";
import type { Row } from "./main.ts";

const [count, seconds, jobs] = [64, 10, 8];

/** From the start of the jobs' steps to the end of the last, which has published the pull request. */
async function runPool({ product, directory: parent }, { config, security, verifier }) {
  const directory = mkdtempSync(join(parent, "pool-"));
  const github = await startGitHub({ directory: join(directory, "github") });
  try {
    const fleet = scriptedFleet(join(directory, "notes"));
    const ids = Array.from({ length: count }, (_, index) => `c${index}`);
    const cuts = ids.map((id) => cut(id, `sleep ${seconds}; touch ${id}.txt`, verifier(id)));
    const files = { ...fleet.files(config, security), "plan.toml": planText(cuts) };
    const repo = await github.createRepository({ files });
    addLatency(github, 100);
    const started = await createMatrix({ product, github, repo, directory }, { total: jobs }).startAll();
    const began = performance.now();
    const ended = await Promise.all(started.map(({ done }) => done));
    const measure = (performance.now() - began) / 1000;
    if (ended.some(({ code }) => code !== 0) || repo.pulls.length !== 1 || fleet.calls().length !== count)
      throw new Error(`The pool failed:\n${ended.map(({ log }) => log).join("\n")}`);
    return {
      time: { unit: "s", measure, baseline: (count * seconds) / jobs },
      pushes: pushesTo(github).length,
    };
  } finally {
    await github.close();
  }
}

export async function rows(bench): Promise<Row[]> {
  const bare = await runPool(bench, {
    config: "[pipeline]\nprove = false",
    security: 'sandbox = "off"',
    verifier: () => "ls c*.txt",
  });
  const full = await runPool(bench, {
    config: "",
    security: securityHere(),
    verifier: (id) => `test -f ${id}.txt`,
  });
  return [
    {
      name: `${count} cuts of ${seconds} s on ${jobs} jobs, against the ideal`,
      ...bare.time,
      target: { ratioAtMost: 1.3 },
    },
    { name: "Their pushes, with the run's own", unit: "pushes", measure: bare.pushes },
    { name: "The same with the sandbox, the proof, and a verifier for each cut", ...full.time },
  ];
}
