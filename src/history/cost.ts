import type { Config } from "../config/config.ts";
import { CostTally, type PriceOfTokens } from "../task/events/cost-tally.ts";
import type { Cost } from "../text/figures.ts";
import { pricedCost, pricesOf } from "../worker/pricing.ts";
import type { Milestone } from "./milestones.ts";

export type { Cost } from "../text/figures.ts";

export function pricedBy(pricing: Config["pricing"]): PriceOfTokens {
  return (usage, model) => pricedCost(usage, pricesOf(model, pricing));
}

/** What each agent reported, or else its tokens at the configured prices. Null where that is not known. */
export function costIn(milestones: readonly Milestone[], pricing: Config["pricing"]): Cost | null {
  const tally = new CostTally();
  for (const { event } of milestones) if (event) tally.add(event);
  return tally.total(pricedBy(pricing));
}
