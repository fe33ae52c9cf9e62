import { existsSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type Phase, phases } from "../config/phases.ts";
import { attemptsOf } from "../scheduler/attempts.ts";
import { readNotes, updateNotes } from "../task/records/pipeline-file.ts";
import { stopWorker } from "../worker/run-worker.ts";
import type { Ending, PhaseResult } from "./active-run.ts";
import { applyRejection, gateChangesAfter, waitAtGate } from "./gates.ts";
import { assess } from "./phases/assess.ts";
import { build } from "./phases/build.ts";
import { fix } from "./phases/fix.ts";
import { merge } from "./phases/merge.ts";
import { plan } from "./phases/plan.ts";
import { review } from "./phases/qa.ts";
import { specify } from "./phases/spec.ts";
import { checkoutPath, type Pipeline } from "./pipeline-state.ts";
import { NothingToChange } from "./roles/ask-role.ts";
import { takeDetours } from "./roles/custom-roles.ts";
import { steer } from "./steering.ts";

const work: Record<Phase, (pipeline: Pipeline) => Promise<PhaseResult>> = {
  assess,
  spec: specify,
  plan,
  build,
  qa: review,
  fix,
  merge,
};

/** Goes from the run's current phase until something ends or pauses it. */
export async function runPipeline(pipeline: Pipeline): Promise<Ending> {
  const { run } = pipeline;
  await sweep(pipeline);
  applyRejection(run);
  for (;;) {
    run.context.signal.throwIfAborted();
    await takeDetours(pipeline);
    const phase = run.record.current_phase;
    if (isBeyond(phase, pipeline)) return { state: "stopped_as_asked" };
    const waiting = waitAtGate(run, phase);
    if (waiting) return waiting;

    run.startPhase(phase);
    const done = await work[phase](pipeline).catch(endIfNothingToChange);
    if (readNotes(run.task).handover?.to === phase) updateNotes(run.task, { handover: null });
    const result = steer(pipeline, phase, {
      next: done.ending ? phase : phases[phases.indexOf(phase) + 1],
      ...done,
    });
    await run.finishPhase(phase, {
      ...result,
      changes: { ...gateChangesAfter(phase, run.record), ...result.changes },
    });
    if (result.ending) return result.ending;
  }
}

function isBeyond(phase: Phase, { until }: Pipeline): boolean {
  return until !== undefined && phases.indexOf(phase) > phases.indexOf(until);
}

function endIfNothingToChange(error: unknown): PhaseResult {
  if (!(error instanceof NothingToChange)) throw error;
  return {
    success: true,
    summary: "No change is needed.",
    ending: { state: "done", reason: error.message },
  };
}

/** A killed supervisor leaves its workers running. Their step is redone, so they and their checkouts go. */
async function sweep(pipeline: Pick<Pipeline, "places" | "branch">): Promise<void> {
  const { attempts, checkouts } = pipeline.places;
  const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
  const alive = namesIn(attempts)
    .flatMap((name) => attemptsOf(attempts, name))
    .filter(({ state }) => state === "alive");
  await Promise.all(alive.map(({ directory }) => stopWorker(directory)));
  const prefix = checkoutPath(pipeline, "");
  const leftovers = namesIn(checkouts)
    .map((name) => join(checkouts, name))
    .filter((path) => path.startsWith(prefix));
  await Promise.all(leftovers.map((path) => rm(path, { recursive: true, force: true, maxRetries: 5 })));
}
