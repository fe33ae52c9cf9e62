import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { cleanEnvironment } from "../support/agents.ts";
import { cut, planText } from "../support/plans.ts";
import { start } from "../support/process.ts";
import { securityHere, withBubblewrap } from "../support/sandbox.ts";
import { writeFiles } from "../support/scratch.ts";

/** Each cut's dependencies, by id, in the order of the plan. */
export type Graph = Record<string, string[]>;

const reportPeak = `--import=data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

/** Starts no other program but `sleep`, so that it hides none of the supervisor's time. */
const agentOf = (seconds: number) => `#!/bin/sh
${seconds ? `sleep ${seconds}` : ""}
echo "$VIBECRAFTED_DISPATCH_CUT_ID" > "$VIBECRAFTED_DISPATCH_CUT_ID.txt"
printf -- '---\\nrun_id: %s\\nagent: %s\\nskill: %s\\nstatus: completed\\nclaim: done\\n---\\nDone.\\n' \\
  "$VIBECRAFTED_RUN_ID" "$VIBECRAFTED_AGENT" "$VIBECRAFTED_SKILL" > "$VIBECRAFTED_REPORT_PATH"
`;

export const independentCuts = (count: number): Graph =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`c${index}`, []]));

export async function timed(argv: string[], options) {
  const began = performance.now();
  const { code, stdout, stderr } = await start(argv, options).done;
  if (code !== 0) throw new Error(`${argv.join(" ")} failed:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`);
  return { ms: performance.now() - began, stdout, stderr };
}

/** A new repository and a plan. A cut takes `seconds`, and leaves one line to commit and to verify. */
export function planScene(
  { product, directory },
  graph: Graph,
  { seconds = 0, concurrency = 1, defaults = false } = {},
) {
  const scratch = mkdtempSync(join(directory, "scene-"));
  const cwd = join(scratch, "project");
  const env = withBubblewrap(cleanEnvironment(join(scratch, "home")));
  // The baselines have no sandbox and no proof.
  const settings = defaults
    ? `[security]\n${securityHere()}`
    : '[security]\nsandbox = "off"\n[pipeline]\nprove = false';
  const cuts = Object.entries(graph).map(([id, depends_on]) =>
    cut(id, "", `test -s ${id}.txt`, { prompt: `Write ${id}.txt.`, depends_on }),
  );
  mkdirSync(cwd);
  writeFiles(cwd, {
    "agent.sh": agentOf(seconds),
    "plan.toml": planText(cuts, { concurrency }),
    ".vibe/config.toml": `default_agent = "script"\n[fleet.script]\ncommand = ["./agent.sh"]\n${settings}\n`,
  });
  const git = (...args: string[]) => execFileSync("git", args, { cwd, env, encoding: "utf8" });
  git("config", "--global", "user.name", "maintainer");
  git("config", "--global", "user.email", "maintainer@example.com");
  git("init", "--quiet", "--initial-branch=main");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Start");

  const ids = Object.keys(graph);
  const needed = new Set(Object.values(graph).flat());
  const leaves = ids.filter((id) => !needed.has(id));
  const step = `sh '${join(import.meta.dirname, "by-hand.sh")}'`;
  const byHand = { cwd, env: { ...env, WORK: scratch, BASE: git("rev-parse", "HEAD").trim() } };
  const finish = `${step} finish '${leaves.join(" ")}' '${ids.join(" ")}'`;

  return {
    cwd,
    env,
    /** `peak` is the supervisor's memory, in MB. */
    async vibe() {
      const argv = [process.execPath, reportPeak, join(product, "dist/vibe.mjs"), "dispatch", "plan.toml"];
      const { ms, stderr } = await timed([...argv, "--json"], { cwd, env });
      return { ms, peak: (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6 };
    },
    make() {
      const rules = ids.map((id) => `${id}: ${graph[id].join(" ")}\n\t${step} cut $@ '$^'\n`);
      writeFiles(scratch, { Makefile: `all: ${leaves.join(" ")}\n\t${finish}\n${rules.join("")}` });
      return timed(["make", "--silent", `-j${concurrency}`, "-f", join(scratch, "Makefile")], byHand);
    },
    shell() {
      const lines = ids.map((id) => `${step} cut ${id} '${graph[id].join(" ")}'`);
      return timed(["sh", "-ec", [...lines, finish].join("\n")], byHand);
    },
  };
}
