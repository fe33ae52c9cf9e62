import type { Verdicts } from "../task/records/verdict.ts";
import { Pause } from "../task/run-context.ts";
import type { Cut } from "./cut.ts";
import type { DispatchContext } from "./ledger.ts";
import { runCut } from "./run-cut.ts";
import { type ScheduleResult, Scheduler } from "./scheduler.ts";
import type { Workspace } from "./workspace.ts";

/**
 * The one scheduler: runs every cut that `settled` does not hold. If one of them throws, the
 * others are stopped (after a `Pause`, left to finish) and awaited before the error goes on.
 */
export function schedule(
  cuts: readonly Cut[],
  settled: Verdicts,
  workspace: Workspace,
  context: DispatchContext,
): Promise<ScheduleResult> {
  const failure = new AbortController();
  const signal = AbortSignal.any([context.signal, failure.signal]);
  const workersMoveHead = cuts.some(({ integrator }) => integrator);
  const scheduler = new Scheduler(cuts, settled, context.policy, {
    run: async (cut, inputs) => {
      try {
        return await runCut(cut, { ...inputs, workersMoveHead }, workspace, { ...context, signal });
      } catch (error) {
        if (!(error instanceof Pause)) failure.abort(error);
        throw signal.aborted ? signal.reason : error;
      }
    },
    ended: async (cut, verdict, stop) => {
      context.ledger.ended(cut, verdict, stop);
      if (!stop) await context.checkpoint();
    },
  });
  return scheduler.run();
}
