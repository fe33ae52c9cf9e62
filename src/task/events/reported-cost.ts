import type { Cost } from "../../text/figures.ts";
import type { TaskDirectory } from "../directory.ts";
import { CostTally, uncountedAgentsIn } from "./cost-tally.ts";
import { knownEvent, parseEnvelope } from "./events.ts";
import { FollowedLogs } from "./followed-logs.ts";
import { readableLogOf } from "./milestone-log.ts";

export interface TaskCost {
  /** Over all runs. Null where no agent reported one. */
  cost: Cost | null;
  runs: number;
  /** The last run's tokens are a lower bound. */
  lacksTokens: boolean;
}

interface CostTotals {
  tally: CostTally;
  usdByRun: Map<string | null, number>;
  /** By run, oldest first. */
  uncountedAgents: Map<string | null, number>;
}

const costTypes = /"(?:run_started|agent_started|agent_finished|cost_reported)"/;

const logs = new FollowedLogs<CostTotals>(
  () => ({ tally: new CostTally(), usdByRun: new Map(), uncountedAgents: new Map() }),
  ({ tally, usdByRun, uncountedAgents }, lines) => {
    for (const line of lines.toString().split("\n")) {
      const envelope = costTypes.test(line) ? parseEnvelope(line) : undefined;
      const event = envelope && knownEvent(envelope);
      if (!envelope || !event) continue;
      const { run } = envelope.event;
      tally.add(event);
      uncountedAgents.set(run, (uncountedAgents.get(run) ?? 0) + uncountedAgentsIn(event));
      if (event.type === "cost_reported") usdByRun.set(run, (usdByRun.get(run) ?? 0) + event.usd);
    }
  },
);

/** What the agents of one run have reported, in US dollars. Undefined where none reported a cost. */
export function reportedCost(task: TaskDirectory, runId: string): number | undefined {
  return logs.digestAt(readableLogOf(task)).usdByRun.get(runId);
}

export function costOfAllRuns(task: TaskDirectory): TaskCost {
  const { tally, uncountedAgents } = logs.digestAt(readableLogOf(task));
  return {
    cost: tally.total(),
    runs: uncountedAgents.size,
    lacksTokens: ([...uncountedAgents.values()].at(-1) ?? 0) > 0,
  };
}
