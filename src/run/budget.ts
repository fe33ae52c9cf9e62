import type { Config } from "../config/config.ts";
import type { RunRecord } from "../task/documents/schemas.ts";
import { Pause } from "../task/run-context.ts";

export class BudgetSpent extends Pause {
  constructor(spent: string, key: string, otherwise = "") {
    super(
      "budget",
      `The budget is spent: ${spent}.`,
      `Raise pipeline.${key} in .vibe/config.toml${otherwise}, then resume.`,
    );
  }
}

/** Cached tokens cost little, and would drown the figure. */
export function tokensOf({ usage }: Pick<RunRecord, "usage">): number {
  return usage.input_tokens + usage.output_tokens;
}

export function timeSpent(limitSeconds: number): BudgetSpent {
  return new BudgetSpent(`the run has been active for its ${limitSeconds} s`, "max_duration_secs");
}

export function assertWithin(
  limits: Config["pipeline"],
  spent: { tokens: number; usd: number; ms: number },
): void {
  const { max_tokens, max_cost_usd, max_duration_secs } = limits;
  if (max_tokens && spent.tokens >= max_tokens) {
    throw new BudgetSpent(`${spent.tokens} tokens of ${max_tokens}`, "max_tokens");
  }
  if (max_cost_usd && spent.usd >= max_cost_usd) {
    // In whole cents, the sum could seem to be below the limit.
    const digits = Number(spent.usd.toFixed(2)) < max_cost_usd ? 4 : 2;
    throw new BudgetSpent(
      `$${spent.usd.toFixed(digits)} of $${max_cost_usd}`,
      "max_cost_usd",
      ", or --max-cost in a terminal",
    );
  }
  if (max_duration_secs && spent.ms >= max_duration_secs * 1000) throw timeSpent(max_duration_secs);
}
