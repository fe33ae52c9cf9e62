import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { createHosted } from "../../support/hosted.ts";
import { addLatency, createMatrix } from "../../support/matrix.ts";
import { planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";

/** For a worker: waits until the test or another cut has made this file. */
export const awaiting = (name: string) => `until [ -e "$notes/${name}" ]; do sleep 0.1; done`;
export const noting = (name: string) => `touch "$notes/${name}"`;

/** A plan in a repository whose every answer takes 100 ms, and a matrix to run it. */
export async function createPool(cuts, { policy = {}, config = "", files = {}, ...matrixOptions } = {}) {
  const hosted = await createHosted({ config, files: { "plan.toml": planText(cuts, policy), ...files } });
  const { github, repo, directory, fleet } = hosted;
  addLatency(github, 100);
  const matrix = createMatrix({ product: inject("product"), github, repo, directory }, matrixOptions);
  onTestFinished(async () => void (await matrix.stop()));
  return {
    ...hosted,
    matrix,
    note: (name: string) => writeFileSync(join(fleet.notes, name), ""),
    launched: (id: string, times = 1) =>
      until(`launch ${times} of ${id}`, () => fleet.calls().filter((call) => call === id).length >= times),
    poolRefs: () => hosted.stateRefs().filter((ref) => ref.startsWith("refs/vibe/pools/")),
    checks: () => hosted.conclusions(hosted.headOf(repo.pulls.at(-1).number)),
  };
}

export const resultOf = ({ outputs }) => JSON.parse(readFileSync(outputs["result-path"], "utf8"));

/** The one job that ran the final check. */
export function finisherOf(jobs) {
  const finishers = jobs.filter(({ log }) => /^build: (?!started)/m.test(log));
  if (finishers.length !== 1) throw new Error(`${finishers.length} jobs published:\n${logsOf(jobs)}`);
  return finishers[0];
}

export const logsOf = (jobs) => jobs.map(({ log }) => log).join("\n----\n");
export const green = { vibe: "success", "vibe / verify": "success" };
