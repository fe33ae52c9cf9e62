import { reviewSchema } from "../../plan/run/review.ts";
import { renderQaReport } from "../../task/documents/markdown.ts";
import type { QaReport } from "../../task/documents/schemas.ts";
import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";
import { type FinalCheck, isRed, renderFinalCheck } from "../../task/records/verify-file.ts";
import { decideAfterReview, roundsToEscalate } from "../decisions/after-review.ts";
import { learn, type MemoryUpdate, memoryUpdateSchema, updateMemory } from "../lessons.ts";
import type { EarlierPhases, PhaseOutcome, Pipeline, StageRequest } from "../pipeline.ts";
import { askOptionalRole } from "../roles/ask-role.ts";
import { changesOnBranch, planText, specText } from "../roles/material.ts";
import { handoverOf } from "../worker-requests.ts";
import { unfinishedSubtasksOf } from "./build.ts";
import { checkBranch, pauseIfBroken } from "./check.ts";
import { lastFixReport } from "./fix.ts";

const answerSchema = reviewSchema
  .extend(memoryUpdateSchema.shape)
  .transform(({ lessons, outdated_lessons, ...review }) => ({
    review,
    memory: { lessons, outdated_lessons },
  }));

/** Has the reviewer judge the branch, beside its final check, and stores the report. */
export async function askReviewer(
  pipeline: Pipeline,
  check: FinalCheck,
  round: number,
): Promise<{
  report: QaReport;
  earlier: QaReport[];
  request: StageRequest | undefined;
  memory?: MemoryUpdate;
}> {
  const { task, context } = pipeline.run;
  const earlier = task.readQaReports().filter((report) => report.round < round);
  const material = {
    spec: specText(task),
    plan: planText(task),
    changes: await changesOnBranch(pipeline),
    verification: renderFinalCheck(check),
    qa_report: earlier.slice(-roundsToEscalate).map(renderQaReport).join("\n"),
    prior_context: lastFixReport(task),
  };
  const answer = await askOptionalRole(pipeline, {
    role: "qa_reviewer",
    stem: `qa_reviewer-${round}`,
    material,
    schema: answerSchema,
  });
  const unusable = {
    verdict: "inconclusive",
    summary: "The reviewer gave no usable answer.",
    issues: [],
  } satisfies Partial<QaReport>;
  const report = { ...(answer?.data.review ?? unusable), task_id: task.id, round };

  task.writeQaReport(report);
  const dou_index = answer?.report.douIndex ?? 0;
  const dou_report = answer && dou_index > 0 ? handoverOf("qa_reviewer", answer.report) : null;
  updateNotes(task, { reviewed_tree: check.tree, dou_index, dou_report });
  context.emit({ type: "artefact_written", artefact: { kind: "qa_report", round } });
  return { report, earlier, request: answer?.request, memory: answer?.data.memory };
}

export async function review(pipeline: Pipeline, { reviews }: EarlierPhases): Promise<PhaseOutcome> {
  const { run } = pipeline;
  const { task, context } = run;
  const check = await checkBranch(pipeline);
  pauseIfBroken(check);
  const round = run.record.qa_round + 1;
  const { report, earlier, request, memory } = await askReviewer(pipeline, check, round);
  // Until then the code has yet to change.
  if (memory && report.verdict === "approved" && !isRed(check)) updateMemory(run, memory);

  const { repeatedFinding, ...decision } = decideAfterReview({
    report,
    earlier,
    roundsBeforeRetry: readNotes(task).qa_rounds_before_retry,
    unfinished: unfinishedSubtasksOf(task),
    isCheckRed: isRed(check),
    hasFixPhase: run.record.profile?.phases.includes("fix") ?? false,
    reviews: reviews + 1,
    maxReviews: context.config.pipeline.max_qa_rounds,
  });
  if (repeatedFinding) {
    const content = `QA kept finding this in "${task.readTask().title}": ${repeatedFinding}`;
    learn(run, { kind: "gotcha", content });
  }
  return {
    success: report.verdict === "approved",
    summary: `Round ${round}: ${report.verdict.replace("_", " ")}, ${report.issues.length} finding(s).`,
    changes: { qa_round: round },
    request,
    check,
    ...decision,
  };
}
