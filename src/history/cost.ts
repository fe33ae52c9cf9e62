import type { Config } from "../config/config.ts";
import { pricedCost, pricesOf } from "../worker/pricing.ts";
import type { Milestone } from "./milestones.ts";

export interface Cost {
  amount: number;
  currency: "USD";
  /** False marks a lower bound. */
  complete: boolean;
}

interface Session {
  role: string;
  usd: number | null;
  isReported: boolean;
}

/** What each agent reported, or else its tokens at the configured prices. Null where that is not known. */
export function costIn(milestones: readonly Milestone[], pricing: Config["pricing"]): Cost | null {
  const working = new Map<string, string[]>();
  const sessions: Session[] = [];
  const isWorking = (): boolean => [...working.values()].some((models) => models.length > 0);
  let wasCutShort = false;
  for (const { event } of milestones) {
    if (event?.type === "agent_started") {
      working.set(event.role, [...(working.get(event.role) ?? []), event.model]);
    } else if (event?.type === "agent_finished") {
      const usd = pricedCost(event.usage, pricesOf(working.get(event.role)?.shift(), pricing));
      sessions.push({ role: event.role, usd, isReported: false });
    } else if (event?.type === "cost_reported") {
      const reported = { role: event.role, usd: event.usd, isReported: true };
      const session = sessions.findLast(({ role, isReported }) => role === event.role && !isReported);
      if (session) Object.assign(session, reported);
      else sessions.push(reported);
    } else if (event?.type === "run_started") {
      // An agent that a crash cut short spent an unknown amount. Its model must not price the next agent.
      wasCutShort ||= isWorking();
      working.clear();
    }
  }
  const isPriced = sessions.every(({ usd }) => usd !== null);
  if (sessions.length === 0 || !(isPriced || sessions.some(({ isReported }) => isReported))) return null;
  return {
    amount: sessions.reduce((sum, { usd }) => sum + (usd ?? 0), 0),
    currency: "USD",
    complete: isPriced && !wasCutShort && !isWorking(),
  };
}
