import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseConfig } from "../../src/config/config.ts";
import { Repository } from "../../src/git/repository.ts";
import { hostLaunch } from "../../src/run/host/host-launch.ts";
import { cleanEnvironment } from "../support/agents.ts";
import { sandboxProblem, withBubblewrap } from "../support/sandbox.ts";
import type { Row } from "./main.ts";
import { median } from "./median.ts";

const rounds = 15;

export async function rows({ product, directory }): Promise<Row[]> {
  if (sandboxProblem) {
    console.error(`The network allowlist is not measured: ${sandboxProblem}.`);
    return [];
  }
  const env = withBubblewrap(cleanEnvironment(join(directory, "home")));
  const [root, cwd] = [join(directory, "project"), join(directory, "checkout")];
  execFileSync("git", ["init", "--quiet", root], { env });
  mkdirSync(cwd);
  const project = await Repository.open(root, { env });
  const options = { env, keeper: join(product, "dist/keeper.mjs"), warn() {} };
  const [open, allowlist] = ["open", "allowlist"].map((network) => {
    const { config } = parseConfig(`[security]\nnetwork = "${network}"\nlocal_ports = [5432]`, "config.toml");
    return hostLaunch(project, config, options);
  });

  let count = 0;
  async function timed(launch, isKept: boolean) {
    const keepIn = isKept ? join(directory, `kept-${count++}`) : undefined;
    const began = performance.now();
    const { code } = await launch({ argv: ["true"], cwd, env, writable: [cwd], keepIn });
    if (code !== 0) throw new Error(`A launch ended with ${code}.`);
    return performance.now() - began;
  }
  async function row(kind: string, isKept: boolean): Promise<Row> {
    // In turns, so that both meet the same load.
    const added = [];
    for (let round = 0; round < rounds; round++)
      added.push((await timed(allowlist, isKept)) - (await timed(open, isKept)));
    const name = `What the network allowlist adds to the launch of ${kind}`;
    return { name, unit: "ms", measure: median(added), target: { atMost: 300 } };
  }
  return [await row("a verifier", false), await row("a worker", true)];
}
