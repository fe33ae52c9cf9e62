import { join } from "node:path";
import { createCheckout } from "../../src/checkout/create.ts";
import { runTests } from "../../src/evidence/runners/run-tests.ts";
import { Repository } from "../../src/git/repository.ts";
import { workbench } from "../worker/workbench.ts";

/** A private checkout of these files, in which `run` listens to a command as the final check does. */
export async function checkoutOf(files: Record<string, string>, { config = "", env = {} } = {}) {
  const bench = workbench("claude", { ".vibe/config.toml": config, ...files });
  bench.git("add", "--all");
  bench.git("commit", "--quiet", "--allow-empty", "--message", "Change");
  const commit = bench.git("rev-parse", "HEAD");
  const context = { ...bench.context, env: { ...bench.context.env, ...env } };
  const project = await Repository.open(bench.job.cwd, { env: context.env });
  const path = join(bench.root, "check");
  const checkout = await createCheckout(project, { path, commit, branches: {} }, context);
  const prepared = { checkout, base: { branch: null, commit }, slot: 0 };
  return {
    path,
    run: (run: string, only?: string[]) => runTests(prepared, { run, expect: {} }, context, only),
  };
}
