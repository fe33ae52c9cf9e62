import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/scheduler/places.ts
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
function vibecraftedHome(env) {
  return resolve(env.VIBECRAFTED_HOME || join(env.HOME || homedir(), ".vibecrafted"));
}
function controlDirectory(env, runId) {
  return join(vibecraftedHome(env), "control_plane", "dispatches", runId);
}
function baselinesDirectory(env, { owner, repo }) {
  return join(vibecraftedHome(env), "baselines", owner, repo);
}
function placesOf(env, { owner, repo }, runId, startedAt) {
  const date = startedAt.slice(0, 10);
  const day = date.replace(/^(\d+)-(\d+)-(\d+)$/, "$1_$2$3");
  const artifacts = join(vibecraftedHome(env), "artifacts", owner, repo, day);
  return {
    artifacts,
    run: join(artifacts, "plans", "dispatch", runId),
    attempts: join(artifacts, "tmp", runId),
    checkouts: join(vibecraftedHome(env), "worktrees", owner, repo, day),
    baselines: baselinesDirectory(env, { owner, repo }),
    control: controlDirectory(env, runId),
    reportPrefix: join(artifacts, "reports", `${date}_${owner}_${repo}_${runId.slice(0, 8)}`)
  };
}
function pathInPlan(planPath, path, env) {
  return resolve(
    dirname(planPath),
    path.replace(/^~(?=\/|$)/, () => env.HOME || homedir())
  );
}

export {
  vibecraftedHome,
  controlDirectory,
  placesOf,
  pathInPlan
};
