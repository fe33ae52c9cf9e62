import { join } from "node:path";
import { inject } from "vitest";
import { baseBranches, createCheckout } from "../../src/checkout/create.ts";
import { runInCheckout } from "../../src/checkout/setup.ts";
import { Repository } from "../../src/git/repository.ts";
import { hostLaunch } from "../../src/run/host/host-launch.ts";
import { securityHere, withBubblewrap } from "../support/sandbox.ts";
import { writeFiles } from "../support/scratch.ts";
import { workbench } from "../worker/workbench.ts";

/** A project whose base holds `files`, with checkouts that are confined as a run's are. */
export async function sandboxedProject(files: Record<string, string>, variables = {}) {
  const { root, git, job, ...bench } = workbench("claude", {
    ".vibe/config.toml": `[security]\n${securityHere()}`,
  });
  const commit = (changes: Record<string, string>) => {
    writeFiles(job.cwd, changes);
    git("add", "--all");
    git("commit", "--quiet", "--message", "Change");
    return git("rev-parse", "HEAD");
  };
  const base = { branch: null, commit: commit(files) };
  const env = { ...withBubblewrap(bench.context.env), ...variables };
  const project = await Repository.open(job.cwd, { env });
  const keeper = join(inject("product"), "dist/keeper.mjs");
  const launch = hostLaunch(project, bench.context.config, { env, keeper, warn() {} });
  const context = { ...bench.context, env, launch };

  let count = 0;
  async function open({ caches, ...more } = {}) {
    const path = join(root, `checkout-${++count}`);
    const wanted = { path, commit: base.commit, branches: baseBranches(base), ...more };
    const checkout = await createCheckout(project, wanted, context);
    /** What the script prints. It must succeed. */
    async function run(script: string) {
      const verifier = { run: `set -e; ${script}`, expect: {} };
      const result = await runInCheckout({ checkout, base, slot: 0, caches }, verifier, context);
      if (!result.ok) throw new Error(`${script}\n${result.evidence}`);
      return result.evidence.trim();
    }
    return { checkout, path, run };
  }
  return { root, project, git, commit, base, open };
}
