import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Pause
} from "./vibe-shared-task-run-context.mjs";

// src/run/budget.ts
var BudgetSpent = class extends Pause {
  constructor(spent, key, otherwise = "") {
    super(
      "budget",
      `The budget is spent: ${spent}.`,
      `Raise pipeline.${key} in .vibe/config.toml${otherwise}, then resume.`
    );
  }
};
function tokensOf({ usage }) {
  return usage.input_tokens + usage.output_tokens;
}
function timeSpent(limitSeconds) {
  return new BudgetSpent(`the run has been active for its ${limitSeconds} s`, "max_duration_secs");
}
function assertWithin(limits, spent) {
  const { max_tokens, max_cost_usd, max_duration_secs } = limits;
  if (max_tokens && spent.tokens >= max_tokens) {
    throw new BudgetSpent(`${spent.tokens} tokens of ${max_tokens}`, "max_tokens");
  }
  if (max_cost_usd && spent.usd >= max_cost_usd) {
    const digits = Number(spent.usd.toFixed(2)) < max_cost_usd ? 4 : 2;
    throw new BudgetSpent(
      `$${spent.usd.toFixed(digits)} of $${max_cost_usd}`,
      "max_cost_usd",
      ", or --max-cost in a terminal"
    );
  }
  if (max_duration_secs && spent.ms >= max_duration_secs * 1e3) throw timeSpent(max_duration_secs);
}

// src/run/limits.ts
function limitsIn({ max_cost_usd, max_tokens, max_duration_secs }) {
  return {
    usd: max_cost_usd || null,
    tokens: max_tokens || null,
    ms: max_duration_secs ? max_duration_secs * 1e3 : null
  };
}

export {
  tokensOf,
  timeSpent,
  assertWithin,
  limitsIn
};
