import { type Phase, phases } from "../config/phases.ts";
import { readNotes, updateNotes } from "../task/records/pipeline-file.ts";
import type { Ending } from "./active-run.ts";
import { withBaseline } from "./baseline.ts";
import { renewedAllowance } from "./decisions/allowance.ts";
import { gateChangesAfter } from "./decisions/open-gate.ts";
import { applyRejection, waitAtGate } from "./gates.ts";
import { assess } from "./phases/assess.ts";
import { build } from "./phases/build.ts";
import { fix } from "./phases/fix.ts";
import { merge } from "./phases/merge.ts";
import { plan } from "./phases/plan.ts";
import { review } from "./phases/qa.ts";
import { specify } from "./phases/spec.ts";
import type { EarlierPhases, PhaseOutcome, Pipeline } from "./pipeline.ts";
import { withRaisedQuestions } from "./questions.ts";
import { NothingToChange } from "./roles/ask-role.ts";
import { runCustomRoles } from "./roles/custom-roles.ts";
import { applyNextStage } from "./worker-requests.ts";
import { withAdoption } from "./workspace/adoption.ts";
import { withReaders } from "./workspace/readers.ts";

const work: Record<Phase, (pipeline: Pipeline, earlier: EarlierPhases) => Promise<PhaseOutcome>> = {
  assess,
  spec: specify,
  plan,
  build,
  qa: review,
  fix,
  merge,
};

/** Goes from the run's current phase until something ends or pauses it. */
export function runPipeline(pipeline: Pipeline): Promise<Ending> {
  return withAdoption(pipeline, async () => withReaders(await withBaseline(pipeline), runPhases));
}

async function runPhases(pipeline: Pipeline): Promise<Ending> {
  const { run } = pipeline;
  const allowance = run.resumed && renewedAllowance(run.from, run.record);
  if (allowance) updateNotes(run.task, allowance);
  applyRejection(run);
  let earlier: EarlierPhases = { reviews: 0 };
  for (;;) {
    run.context.signal.throwIfAborted();
    await runCustomRoles(pipeline);
    const phase = run.record.current_phase;
    if (isBeyond(phase, pipeline)) return { state: "stopped_as_asked" };
    const waiting = waitAtGate(run, phase);
    if (waiting) return waiting;

    run.startPhase(phase);
    const { request, check, ...decided } = await work[phase](pipeline, earlier).catch(endIfNothingToChange);
    earlier = { reviews: earlier.reviews + (phase === "qa" ? 1 : 0), check };
    if (readNotes(run.task).handover?.to === phase) updateNotes(run.task, { handover: null });
    const next = decided.next ?? (decided.ending ? phase : phases[phases.indexOf(phase) + 1]);
    const steered = applyNextStage(pipeline, phase, { ...decided, next }, request);
    const result = withRaisedQuestions(run.task, phase, steered);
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

function endIfNothingToChange(error: unknown): PhaseOutcome {
  if (!(error instanceof NothingToChange)) throw error;
  return {
    success: true,
    summary: "No change is needed.",
    ending: { state: "done", reason: error.message },
  };
}
