import type { TaskDirectory } from "../task/directory.ts";
import { reportedCost } from "../task/events/reported-cost.ts";
import { type LimitValues, limitsFile } from "../task/records/limits-file.ts";
import { stateOf } from "../task/state/read-state.ts";
import { tokensOf } from "./budget.ts";
import type { Host } from "./host/host.ts";

const keys = ["max_cost_usd", "max_tokens", "max_duration_secs"] as const;
type LimitKey = (typeof keys)[number];

export const flagNames: Readonly<Record<LimitKey, string>> = {
  max_cost_usd: "max-cost",
  max_tokens: "max-tokens",
  max_duration_secs: "max-duration",
};

/** A limit that a flag gave the task's last run. */
export interface FlagLimit {
  key: LimitKey;
  value: number;
  isSpent: boolean;
  /** The config's value when the run last started. */
  configured: number | undefined;
}

export interface LimitChoice {
  /** The flags of this command. */
  given?: LimitValues;
  /** The task whose last run goes on. */
  resumed?: TaskDirectory;
  /** As released, `vibe run --resume` is itself a way on from a pause at a flag's limit. */
  endsBudgetPause?: boolean;
}

export function flagLimitsOf(task: TaskDirectory): FlagLimit[] {
  const [stored, run] = [task.read(limitsFile), task.readRun()];
  if (!run || stored?.run_id !== run.run_id) return [];
  const used = {
    max_cost_usd: reportedCost(task, run.run_id) ?? 0,
    max_tokens: tokensOf(run),
    max_duration_secs: run.active_ms / 1000,
  };
  return keys.flatMap((key) => {
    const value = stored.flags[key];
    return value ? { key, value, isSpent: used[key] >= value, configured: stored.config[key] } : [];
  });
}

/** A higher value in the config lifts only a limit that is spent, since a pull may have brought it. */
export function givesWayTo({ value, isSpent, configured }: FlagLimit, now: number | undefined): boolean {
  return now !== undefined && now !== configured && (isSpent || now < value);
}

/**
 * The host for a run on this machine, under the limits of its flags. They stand through every resume, until a
 * person gives others. On GitHub they count for nothing: there the default branch sets the budget.
 */
export function withFlagLimits(host: Host, { given = {}, resumed, endsBudgetPause }: LimitChoice): Host {
  const { pipeline } = host.config;
  const isLifting = endsBudgetPause && resumed && stateOf(resumed).name === "budget";
  const earlier = (resumed ? flagLimitsOf(resumed) : []).filter(
    (limit) => !given[limit.key] && !givesWayTo(limit, pipeline[limit.key]),
  );
  const flags: LimitValues = {};
  const config: LimitValues = {};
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
      // By now the run holds the task's lock, and has launched nothing.
      if (type === "run_started" && run && (Object.keys(flags).length > 0 || task.read(limitsFile)))
        task.write(limitsFile, { run_id: run, flags, config });
      host.onEvent?.(envelope, task);
    },
  };
}
