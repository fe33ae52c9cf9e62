import type { Config } from "../store/config.ts";
import type { Usage } from "../store/documents.ts";

/** Keys are `<provider>/<model>` and prices are per million tokens. Cached tokens without one cost as input. */
export function pricedCost(
  usage: Usage,
  model: string | undefined,
  pricing: Config["pricing"],
): number | null {
  const prices = Object.entries(pricing).find(
    ([key]) => key === model || key.replace(/^[^/]*\//, "") === model,
  )?.[1];
  // No tokens means that the agent did not count them, not that it worked for free.
  if (!prices || Object.values(usage).every((tokens) => tokens === 0)) return null;
  const { input, output, cache_read = input, cache_write = input } = prices;
  return (
    (usage.input_tokens * input +
      usage.output_tokens * output +
      usage.cache_read_tokens * cache_read +
      usage.cache_write_tokens * cache_write) /
    1e6
  );
}
