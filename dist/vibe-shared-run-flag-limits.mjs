import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tokensOf
} from "./vibe-shared-run-budget.mjs";
import {
  reportedCost
} from "./vibe-shared-files-line-blocks.mjs";
import {
  stateOf
} from "./vibe-shared-files-lock.mjs";
import {
  ownFile
} from "./vibe-shared-files-files.mjs";
import {
  number,
  object,
  string
} from "./vibe-shared-config-phases.mjs";

// src/task/records/limits-file.ts
var amount = number().positive().optional();
var limitsSchema = object({ max_cost_usd: amount, max_tokens: amount, max_duration_secs: amount });
var limitsFile = ownFile("limits.json", "limits", {
  run_id: string(),
  flags: limitsSchema,
  /** What the config said when the run last started, to tell whether a person has changed it since. */
  config: limitsSchema
});

// src/run/flag-limits.ts
var keys = ["max_cost_usd", "max_tokens", "max_duration_secs"];
var flagNames = {
  max_cost_usd: "max-cost",
  max_tokens: "max-tokens",
  max_duration_secs: "max-duration"
};
function flagLimitsOf(task) {
  const [stored, run] = [task.read(limitsFile), task.readRun()];
  if (!run || stored?.run_id !== run.run_id) return [];
  const used = {
    max_cost_usd: reportedCost(task, run.run_id) ?? 0,
    max_tokens: tokensOf(run),
    max_duration_secs: run.active_ms / 1e3
  };
  return keys.flatMap((key) => {
    const value = stored.flags[key];
    return value ? { key, value, isSpent: used[key] >= value, configured: stored.config[key] } : [];
  });
}
function givesWayTo({ value, isSpent, configured }, now) {
  return now !== void 0 && now !== configured && (isSpent || now < value);
}
function withFlagLimits(host, { given = {}, resumed, endsBudgetPause }) {
  const { pipeline } = host.config;
  const isLifting = endsBudgetPause && resumed && stateOf(resumed).name === "budget";
  const earlier = (resumed ? flagLimitsOf(resumed) : []).filter(
    (limit) => !given[limit.key] && !givesWayTo(limit, pipeline[limit.key])
  );
  const flags = {};
  const config = {};
  for (const { key, value, isSpent } of earlier) {
    const flag = `--${flagNames[key]} ${value}`;
    const instead = pipeline[key] ? `pipeline.${key} = ${pipeline[key]}` : "no such limit";
    if (!isSpent || !isLifting) flags[key] = value;
    else host.warn(`${flag} is spent, and you gave no other. The run goes on with ${instead}.`);
  }
  for (const key of keys) {
    if (given[key]) flags[key] = given[key];
    config[key] = pipeline[key];
  }
  return {
    ...host,
    config: { ...host.config, pipeline: { ...pipeline, ...flags } },
    onEvent(envelope, task) {
      const { type, run } = envelope.event;
      if (type === "run_started" && run && (Object.keys(flags).length > 0 || task.read(limitsFile)))
        task.write(limitsFile, { run_id: run, flags, config });
      host.onEvent?.(envelope, task);
    }
  };
}

export {
  flagNames,
  flagLimitsOf,
  withFlagLimits
};
