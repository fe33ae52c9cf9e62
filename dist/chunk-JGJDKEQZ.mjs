import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/worker/pricing.ts
function pricedCost(usage, model, pricing) {
  const prices = Object.entries(pricing).find(
    ([key]) => key === model || key.replace(/^[^/]*\//, "") === model
  )?.[1];
  if (!prices || Object.values(usage).every((tokens) => tokens === 0)) return null;
  const { input, output, cache_read = input, cache_write = input } = prices;
  return (usage.input_tokens * input + usage.output_tokens * output + usage.cache_read_tokens * cache_read + usage.cache_write_tokens * cache_write) / 1e6;
}

export {
  pricedCost
};
