import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { readJson, writeJson } from "../../files/files.ts";
import { codeTree } from "../../git/trees.ts";
import type { RunContext } from "../../task/run-context.ts";
import { isMissingCommand } from "../judge/outcomes.ts";
import { identify, type OwnedVerifier } from "../verifiers.ts";
import { type RunPlace, runTree } from "./tree-checkout.ts";
import { emptyRun, type TreeRun, treeRunSchema } from "./tree-run.ts";

export interface Baseline extends TreeRun {
  /** It was read from an earlier run. */
  isKept?: boolean;
}

/** Raise it when a runner names its tests differently, since a kept baseline would then lose them all. */
const version = 1;
const keptMs = 7 * 24 * 60 * 60 * 1000;

/** Setup and these verifiers on the base. Run once for each tree, and kept. */
export async function baselineOf(
  verifiers: readonly OwnedVerifier[],
  place: RunPlace,
  context: RunContext,
): Promise<Baseline> {
  const { workspace, pipeline, security } = context.config;
  if (verifiers.length + workspace.setup.length === 0) return emptyRun;
  const conditions = [
    version,
    await codeTree(place.project, place.base.commit),
    [
      workspace.setup,
      workspace.setup_env,
      [...security.pass_env, ...security.not_secret],
      pipeline.test_reports,
      context.env.PATH,
    ],
    verifiers.map(identify),
    // A baseline also fills the caches, so it is kept only for those that it filled.
    await context.launch.baselineCachesId?.(),
  ];
  const file = join(
    place.baselines,
    `${createHash("sha256").update(JSON.stringify(conditions)).digest("hex")}.json`,
  );
  const kept = isFresh(file) && readJson(file, treeRunSchema);
  if (kept) return { ...kept, isKept: true };

  place.onStep?.("the baseline: the base as it is");
  // A subtask's verifier is an agent's text, so it may not write to the cache that other runs trust.
  const caches = verifiers.every(({ isOwn }) => isOwn) ? "baseline" : "copy";
  const run = await runTree(
    {
      commit: place.base.commit,
      caches,
      verifiers,
      isRepeated: ({ result, tests }) => !result.ok && (caches === "baseline" || tests.length > 0),
    },
    place,
    context,
  );
  if (dependsOnMachine(run, verifiers)) return run;
  writeJson(file, run);
  for (const name of readdirSync(place.baselines)) {
    if (!isFresh(join(place.baselines, name))) rmSync(join(place.baselines, name), { force: true });
  }
  return run;
}

function isFresh(file: string): boolean {
  const stat = statSync(file, { throwIfNoEntry: false });
  return stat !== undefined && Date.now() - stat.mtimeMs < keptMs;
}

/** Such a result may change as soon as someone installs a tool or raises a limit. */
function dependsOnMachine(
  { broken, verifiers: runs }: TreeRun,
  verifiers: readonly OwnedVerifier[],
): boolean {
  return (
    broken !== null ||
    runs.some(
      ({ result }, at) =>
        result.matcher_result === "timeout" || (verifiers[at]?.isOwn && isMissingCommand(result)),
    )
  );
}
