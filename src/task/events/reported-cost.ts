import type { Cost } from "../../text/figures.ts";
import type { TaskDirectory } from "../directory.ts";
import { CostTally } from "./cost-tally.ts";
import { knownEvent, parseEnvelope } from "./events.ts";
import { FollowedLogs } from "./followed-logs.ts";
import { readableLogOf } from "./milestone-log.ts";

export interface TaskCost {
  /** Over all runs. Null where no agent reported one. */
  cost: Cost | null;
  runs: number;
}

interface CostTotals {
  tally: CostTally;
  usdByRun: Map<string | null, number>;
  runs: Set<string | null>;
}

const costTypes = /"(?:run_started|agent_started|agent_finished|cost_reported)"/;

const logs = new FollowedLogs<CostTotals>(
  () => ({ tally: new CostTally(), usdByRun: new Map(), runs: new Set() }),
  ({ tally, usdByRun, runs }, lines) => {
    for (const line of lines.toString().split("\n")) {
      const envelope = costTypes.test(line) ? parseEnvelope(line) : undefined;
      const event = envelope && knownEvent(envelope);
      if (!envelope || !event) continue;
      const { run } = envelope.event;
      tally.add(event);
      if (event.type === "run_started") runs.add(run);
      if (event.type === "cost_reported") usdByRun.set(run, (usdByRun.get(run) ?? 0) + event.usd);
    }
  },
);

/** What the agents of one run have reported, in US dollars. Undefined where none reported a cost. */
export function reportedCost(task: TaskDirectory, runId: string): number | undefined {
  return logs.digestAt(readableLogOf(task)).usdByRun.get(runId);
}

export function costOfAllRuns(task: TaskDirectory): TaskCost {
  const { tally, runs } = logs.digestAt(readableLogOf(task));
  return { cost: tally.total(), runs: runs.size };
}
