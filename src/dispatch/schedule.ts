import { Pause } from "../store/run-context.ts";
import type { Cut } from "./cut.ts";
import type { DispatchContext } from "./ledger.ts";
import { Line, type LineResult } from "./line.ts";
import { runCut } from "./run-cut.ts";
import type { Verdicts } from "./verdict.ts";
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
): Promise<LineResult> {
  const failure = new AbortController();
  const signal = AbortSignal.any([context.signal, failure.signal]);
  const line = new Line(cuts, settled, context.policy, {
    run: async (cut, turn) => {
      try {
        return await runCut(cut, turn, workspace, { ...context, signal });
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
  return line.run();
}
