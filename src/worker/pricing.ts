import type { Config } from "../config/config.ts";
import type { Usage } from "../task/documents/schemas.ts";

type Prices = Config["pricing"][string];

const kinds = ["input", "output", "cache_read", "cache_write"] as const;

/** A key is a model's id, with or without `<provider>/` before it. */
export function pricesOf(model: string | undefined, pricing: Config["pricing"]): Prices | undefined {
  const entries = Object.entries(pricing);
  const exact = entries.find(([key]) => key === model);
  return (exact ?? entries.find(([key]) => key.replace(/^[^/]*\//, "") === model))?.[1];
}

/** Prices are per million tokens. Null if a kind of token that was used has none. */
export function pricedCost(usage: Usage, prices: Prices | undefined): number | null {
  const used = kinds.filter((kind) => usage[`${kind}_tokens`] > 0);
  // No tokens means that the agent did not count them, not that it worked for free.
  if (!prices || used.length === 0 || used.some((kind) => prices[kind] === undefined)) return null;
  return used.reduce((sum, kind) => sum + usage[`${kind}_tokens`] * (prices[kind] ?? 0), 0) / 1e6;
}

/** A budget must not overlook cached tokens, so those without a price count as input. */
export function budgetedCost(usage: Usage, prices: Prices | undefined): number | null {
  if (!prices) return null;
  const { input, cache_read = input, cache_write = input } = prices;
  return pricedCost(usage, { ...prices, cache_read, cache_write });
}
