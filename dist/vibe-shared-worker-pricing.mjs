import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/worker/pricing.ts
var kinds = ["input", "output", "cache_read", "cache_write"];
function pricesOf(model, pricing) {
  const entries = Object.entries(pricing);
  const exact = entries.find(([key]) => key === model);
  return (exact ?? entries.find(([key]) => key.replace(/^[^/]*\//, "") === model))?.[1];
}
function pricedCost(usage, prices) {
  const used = kinds.filter((kind) => usage[`${kind}_tokens`] > 0);
  if (!prices || used.length === 0 || used.some((kind) => prices[kind] === void 0)) return null;
  return used.reduce((sum, kind) => sum + usage[`${kind}_tokens`] * (prices[kind] ?? 0), 0) / 1e6;
}
function budgetedCost(usage, prices) {
  if (!prices) return null;
  const { input, cache_read = input, cache_write = input } = prices;
  return pricedCost(usage, { ...prices, cache_read, cache_write });
}

export {
  pricesOf,
  pricedCost,
  budgetedCost
};
