import { changedPaths } from "../../git/trees.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";
import { obstacleToMerge, validationsWith } from "../decisions/before-merge.ts";
import { openGateOf } from "../gates.ts";
import type { EarlierPhases, PhaseOutcome, Pipeline } from "../pipeline.ts";
import { mergeIntoBase } from "./auto-merge.ts";
import { unfinishedSubtasksOf } from "./build.ts";
import { checkBranch, pauseIfBroken } from "./check.ts";

/** The only phase that can make a task ready. */
export async function merge(pipeline: Pipeline, earlier: EarlierPhases): Promise<PhaseOutcome> {
  const { run } = pipeline;
  const check = await checkBranch(pipeline, earlier.check);
  pauseIfBroken(check);
  const obstacle = obstacleToMerge({
    unfinished: unfinishedSubtasksOf(run.task),
    check,
    record: run.record,
    notes: readNotes(run.task),
    maxFixAttempts: run.context.config.pipeline.max_validation_fix_attempts,
    isLastReviewApproval: run.task.readQaReports().at(-1)?.verdict === "approved",
    isGateOpen: openGateOf(run, "merge") !== undefined,
  });
  if (obstacle?.fixesConcerns) updateNotes(run.task, { concern_fix: "pending" });
  const outcome = obstacle ?? (await finish(pipeline));
  const validations = validationsWith(run.record.validations, check);
  return { ...outcome, check, changes: { validations, ...outcome.changes } };
}

async function finish(pipeline: Pipeline): Promise<PhaseOutcome> {
  const { run, project, branch } = pipeline;
  if ((await changedPaths(project, (await branch.base()).commit, await branch.tip())).length === 0) {
    const reason = await whyNothingToMerge(pipeline);
    return { success: true, summary: "Nothing to merge.", ending: { state: "done", reason } };
  }
  if (branch.inPlaceSince)
    return { success: true, summary: `The work is on ${branch.name}.`, ending: { state: "done" } };
  if (run.context.config.pipeline.auto_merge) return mergeIntoBase(pipeline);
  return { success: true, summary: `${branch.name} is ready.`, ending: { state: "ready" } };
}

/** A person, or a run killed just after its merge, may have merged the work already. */
async function whyNothingToMerge({ run, project, branch }: Pipeline): Promise<string> {
  const start = run.task.read(cutsFile)?.base.commit;
  if (start && (await changedPaths(project, start, await branch.tip())).length > 0)
    return `${branch.baseBranch} already holds this work.`;
  return `No change is needed: the repository already meets the task. ${run.task.readQaReports().at(-1)?.summary}`;
}
