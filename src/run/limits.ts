import type { Config } from "../config/config.ts";

/** A run's budget. Null is no limit. */
export interface BudgetLimits {
  usd: number | null;
  tokens: number | null;
  ms: number | null;
}

export function limitsIn({ max_cost_usd, max_tokens, max_duration_secs }: Config["pipeline"]): BudgetLimits {
  return {
    usd: max_cost_usd || null,
    tokens: max_tokens || null,
    ms: max_duration_secs ? max_duration_secs * 1000 : null,
  };
}
