import { join } from "node:path";
import { writeFiles } from "../support/scratch.ts";
import type { Row } from "./main.ts";
import { median } from "./median.ts";
import { independentCuts, planScene, timed } from "./plan-scene.ts";

const rounds = 15;

export async function rows({ product, directory }): Promise<Row[]> {
  const { cwd, env } = planScene({ product, directory }, independentCuts(4));
  writeFiles(directory, { output: "", summary: "" });
  const job = {
    ...env,
    INPUT_PLAN: "plan.toml",
    INPUT_VALIDATE_ONLY: "true",
    GITHUB_REPOSITORY: "acme/widgets",
    GITHUB_WORKSPACE: cwd,
    GITHUB_OUTPUT: join(directory, "output"),
    GITHUB_STEP_SUMMARY: join(directory, "summary"),
    RUNNER_TEMP: directory,
  };
  const node = async (args: string[], env) => (await timed([process.execPath, ...args], { cwd, env })).ms;
  // In turns, so that all three meet the same load.
  const times = [];
  for (let round = 0; round < rounds; round++) {
    times.push({
      bare: await node(["-e", "0"], env),
      action: await node([join(product, "dist/action.mjs")], job),
      help: await node([join(product, "dist/vibe.mjs"), "--help"], env),
    });
  }
  const row = (name: string, key: string, ratioAtMost: number) => ({
    name: `${name}, against node -e 0`,
    unit: "ms",
    measure: median(times.map((time) => time[key])),
    baseline: median(times.map(({ bare }) => bare)),
    target: { ratioAtMost },
  });
  return [row("The Action, from start to a checked plan", "action", 6), row("vibe --help", "help", 3)];
}
