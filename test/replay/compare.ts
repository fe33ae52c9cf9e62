import { join } from "node:path";
import { parseConfig } from "../../src/config/config.ts";
import { verifyCommit } from "../../src/evidence/final-check.ts";
import { withCommands } from "../../src/evidence/own-commands.ts";
import { openHost } from "../../src/run/host/host.ts";
import type { Commands, Workspace } from "./workspace.ts";

const { config } = parseConfig("[pipeline]\nmax_revert_secs = 0", "config.toml");

export interface ComparedCommits extends Commands {
  base: string;
  head: string;
  /** Where baselines are kept. In a new folder, the comparison has to run its own. */
  baselines: string;
}

/** What `vibe check --quick --json` says of a change, in the sandbox. */
export async function compare(
  workspace: Workspace,
  { base, head, baselines, setup, verify }: ComparedCommits,
) {
  const host = await openHost(workspace.repository, {
    env: workspace.env,
    config: withCommands(config, { setup, verify, reports: [] }),
    keeper: join(workspace.product, "dist/keeper.mjs"),
    requiresSandbox: true,
    signal: workspace.signal,
    warn: console.error,
  });
  const context = { ...host, emit() {}, async checkpoint() {}, assertWithinBudget() {} };
  const place = { project: host.project, base: { branch: null, commit: base }, baselines };
  return verifyCommit(head, [], { ...place, path: join(workspace.newFolder(), "check") }, context);
}
