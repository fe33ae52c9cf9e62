import { flagLimitsOf, flagNames } from "../../run/flag-limits.ts";
import { kindOf } from "../../run/kinds/kinds.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import type { LimitValues } from "../../task/records/limits-file.ts";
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

export function limitsGivenBy({ maxTokens, maxCost, maxDuration }: BudgetFlags): LimitValues {
  return { max_tokens: maxTokens, max_cost_usd: maxCost, max_duration_secs: maxDuration };
}

const blanks = { max_tokens: "COUNT", max_cost_usd: "USD", max_duration_secs: "TIME" };

/** The limits under which the run would go on. One that is spent needs a new value. */
export function budgetFlags(task: TaskDirectory): FlagValues {
  return Object.fromEntries(
    flagLimitsOf(task).map(({ key, value, isSpent }) => [flagNames[key], isSpent ? blanks[key] : value]),
  );
}
