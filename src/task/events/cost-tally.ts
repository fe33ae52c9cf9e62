import type { Cost } from "../../text/figures.ts";
import type { Usage } from "../documents/schemas.ts";
import type { LoggedEvent } from "./events.ts";

/** What tokens cost, in US dollars. Null where that is not known. */
export type PriceOfTokens = (usage: Usage, model: string | undefined) => number | null;

interface Session {
  role: string;
  model?: string;
  usage?: Usage;
  reported?: number;
}

/** Adds up what agents cost, an event at a time. Every figure that is shown comes from here. */
export class CostTally {
  /** By role: the models of the agents that have not finished. */
  private readonly working = new Map<string, string[]>();
  private readonly sessions: Session[] = [];
  private wasCutShort = false;

  add(event: LoggedEvent): void {
    const { working, sessions } = this;
    if (event.type === "agent_started") {
      working.set(event.role, [...(working.get(event.role) ?? []), event.model]);
    } else if (event.type === "agent_finished") {
      sessions.push({ role: event.role, model: working.get(event.role)?.shift(), usage: event.usage });
    } else if (event.type === "cost_reported") {
      const session = sessions.findLast(
        ({ role, reported }) => role === event.role && reported === undefined,
      );
      if (session) session.reported = event.usd;
      else sessions.push({ role: event.role, reported: event.usd });
    } else if (event.type === "worker_lost") {
      this.wasCutShort = true;
    } else if (event.type === "run_started") {
      // An agent that a crash cut short spent an unknown amount. Its model must not price the next agent.
      this.wasCutShort ||= this.isWorking();
      working.clear();
    }
  }

  /** What each agent reported, or else the price of its tokens. Null where that is not known. */
  total(priceOf?: PriceOfTokens): Cost | null {
    const amounts = this.sessions.map(
      ({ reported, usage, model }) => reported ?? (usage && priceOf?.(usage, model)) ?? null,
    );
    const isPriced = amounts.every((usd) => usd !== null);
    const isReported = this.sessions.some(({ reported }) => reported !== undefined);
    if (amounts.length === 0 || !(isPriced || isReported)) return null;
    return {
      amount: amounts.reduce<number>((sum, usd) => sum + (usd ?? 0), 0),
      currency: "USD",
      complete: isPriced && !this.wasCutShort && !this.isWorking(),
    };
  }

  private isWorking(): boolean {
    return [...this.working.values()].some((models) => models.length > 0);
  }
}

/** Added up over a run, how many of its agents have not reported their tokens. */
export function uncountedAgentsIn(event: LoggedEvent): number {
  if (event.type === "agent_started") return 1;
  return event.type === "agent_finished" && event.usage.input_tokens + event.usage.output_tokens > 0 ? -1 : 0;
}
