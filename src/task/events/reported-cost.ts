import { linesWith } from "../../files/line-blocks.ts";
import type { TaskDirectory } from "../directory.ts";
import { EventReader, logPathOf } from "./event-reader.ts";
import { knownEvent, parseEnvelope } from "./events.ts";

interface CostTotals {
  reader: EventReader;
  usdByRun: Map<string | null, number>;
}

// A run asks many times, and each time reads only what the log has gained.
const totalsByTask = new WeakMap<TaskDirectory, CostTotals>();

/** What the agents of one run have reported, in US dollars. Undefined where none reported a cost. */
export function reportedCost(task: TaskDirectory, runId: string): number | undefined {
  const { reader, usdByRun } = totalsByTask.get(task) ?? newTotals(task);
  for (const bytes of reader.blocks()) {
    for (const line of linesWith(bytes, "cost_reported")) {
      const envelope = parseEnvelope(line);
      const event = envelope && knownEvent(envelope);
      if (envelope && event?.type === "cost_reported")
        usdByRun.set(envelope.event.run, (usdByRun.get(envelope.event.run) ?? 0) + event.usd);
    }
  }
  return usdByRun.get(runId);
}

function newTotals(task: TaskDirectory): CostTotals {
  const usdByRun: CostTotals["usdByRun"] = new Map();
  const totals = { usdByRun, reader: new EventReader(logPathOf(task), () => usdByRun.clear()) };
  totalsByTask.set(task, totals);
  return totals;
}
