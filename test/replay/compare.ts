import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { CheckReport } from "../../src/cli/check/report.ts";
import type { Commands, Workspace } from "./workspace.ts";

export interface ComparedCommits extends Commands {
  base: string;
  head: string;
}

/** What the bundled `vibe check --quick --json` says of a change. Without a verdict, it is its error. */
export async function compare(
  { product, repository, env, signal }: Workspace,
  { base, head, setup, verify }: ComparedCommits,
): Promise<CheckReport | { error: string }> {
  const args = [
    ...["check", "--base", base, "--head", head, "--quick", "--json"],
    // Without any, it would detect a setup that the plain run does not have.
    ...(setup.length > 0 ? setup : ["true"]).flatMap((command) => ["--setup", command]),
    ...verify.flatMap((command) => ["--verify", command]),
  ];
  const child = spawn(process.execPath, [join(product, "dist/vibe.mjs"), ...args], {
    cwd: repository,
    env,
    stdio: ["ignore", "pipe", "pipe"],
    signal,
  });
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const report = JSON.parse(output || "{}");
  return report.verdict ? report : { error: `${errors}${output}`.slice(-1000) };
}
