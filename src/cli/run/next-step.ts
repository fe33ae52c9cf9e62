import { tokensOf } from "../../run/budget.ts";
import { kindOf } from "../../run/kinds/kinds.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { reportedCost } from "../../task/events/reported-cost.ts";
import type { MoveCommands } from "../../task/state/advice.ts";
import { renderCommand } from "../../verify/placeholders.ts";

export interface BudgetFlags {
  maxTokens?: number;
  maxCost?: number;
  maxDuration?: number;
}

/** By name. A flag that is undefined or false is left out, and a list repeats its flag. */
export type FlagValues = Record<string, string | number | boolean | readonly string[] | undefined>;

export function quoted(word: string): string {
  return renderCommand("{word}", { word });
}

export function withFlags(command: string, flags: FlagValues): string {
  const words = Object.entries(flags).flatMap(([name, given]) =>
    [given ?? false].flat().flatMap((value) => {
      if (typeof value === "boolean") return value ? `--${name}` : [];
      return `--${name} ${quoted(String(value))}`;
    }),
  );
  return [command, ...words].join(" ");
}

/** The task's commands, as they work from the directory that this one was given in. */
export function commandsFromHere(task: TaskDirectory): MoveCommands {
  const vibe = process.cwd() === task.projectRoot ? "vibe" : `vibe -C ${quoted(task.projectRoot)}`;
  return Object.fromEntries(
    Object.entries(kindOf(task).commands(task)).map(([move, text]) => [
      move,
      text.replace(/^vibe/, () => vibe),
    ]),
  );
}

/** A flag holds for one command, so the next has to repeat it. A limit that is spent needs a new value. */
export function budgetFlags(
  task: TaskDirectory,
  { maxTokens, maxCost, maxDuration }: BudgetFlags,
): FlagValues {
  const run = task.readRun();
  const unlessSpent = (
    limit: number | undefined,
    used: number | undefined,
    blank: string,
  ): FlagValues[string] => (limit && (used ?? 0) >= limit ? blank : limit);
  return {
    "max-tokens": unlessSpent(maxTokens, run && tokensOf(run), "COUNT"),
    "max-cost": unlessSpent(maxCost, run && reportedCost(task, run.run_id), "USD"),
    "max-duration": unlessSpent(maxDuration, run && run.active_ms / 1000, "TIME"),
  };
}
