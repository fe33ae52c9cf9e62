import { changedPaths } from "../../git/trees.ts";
import type { Validation } from "../../task/documents/schemas.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { readNotes } from "../../task/records/pipeline-file.ts";
import { type FinalCheck, isRed, summariseFinalCheck } from "../../task/records/verify-file.ts";
import type { PhaseResult } from "../active-run.ts";
import { openGateBefore } from "../gates.ts";
import type { Pipeline } from "../pipeline-state.ts";
import { mergeIntoBase } from "./auto-merge.ts";
import { readBuildablePlan, unfinishedIn } from "./build.ts";
import { checkBranch } from "./check.ts";

/** The only way to `ready`: every subtask done, the final check green, and QA's approval of this very code. */
export async function merge(pipeline: Pipeline): Promise<PhaseResult> {
  const { run, project, branch } = pipeline;
  const unfinished = unfinishedIn(readBuildablePlan(run.task));
  if (unfinished)
    return {
      success: false,
      summary: unfinished,
      next: "build",
      ending: { state: "red", reason: unfinished },
    };

  const { reviewed_tree, dou_index } = readNotes(run.task);
  const check = await checkBranch(pipeline);
  const validations = withResults(run.record.validations, check);
  if (isRed(check)) return sendToFix(pipeline, check, validations);
  if (run.task.readQaReports().at(-1)?.verdict !== "approved" || reviewed_tree !== check.tree) {
    return { success: false, summary: "QA has not approved this code.", next: "qa" };
  }

  const changes = { validations };
  if (dou_index > 0) {
    const reason = `The review counts ${dou_index} open finding(s) in its dou_index.`;
    return { success: false, summary: reason, next: "qa", changes, ending: { state: "concerns", reason } };
  }
  if (openGateBefore(run, "merge"))
    return { success: false, summary: "The final check is green.", next: "merge", changes };
  if ((await changedPaths(project, (await branch.base()).commit, await branch.tip())).length === 0) {
    const reason = await whyNothingToMerge(pipeline);
    return {
      success: true,
      summary: "Nothing to merge.",
      changes,
      ending: { state: "done", reason },
    };
  }
  if (branch.inPlaceSince) {
    return {
      success: true,
      summary: `The work is on ${branch.name}.`,
      changes,
      ending: { state: "done" },
    };
  }
  if (run.context.config.pipeline.auto_merge) return { ...(await mergeIntoBase(pipeline)), changes };
  return {
    success: true,
    summary: `${branch.name} is ready.`,
    changes,
    ending: { state: "ready" },
  };
}

/** A person, or a run killed just after its merge, may have merged the work already. */
async function whyNothingToMerge({ run, project, branch }: Pipeline): Promise<string> {
  const start = run.task.read(cutsFile)?.base.commit;
  if (start && (await changedPaths(project, start, await branch.tip())).length > 0)
    return `${branch.baseBranch} already holds this work.`;
  return `No change is needed: the repository already meets the task. ${run.task.readQaReports().at(-1)?.summary}`;
}

function sendToFix({ run }: Pipeline, check: FinalCheck, validations: Validation[]): PhaseResult {
  const summary = `${summariseFinalCheck(check)}.`;
  const attempts = run.record.validation_fix_attempts;
  if (attempts >= run.context.config.pipeline.max_validation_fix_attempts) {
    const reason = `${summary} ${attempts} fix attempt(s) did not mend it, and max_validation_fix_attempts allows no more.`;
    return {
      success: false,
      summary,
      next: "merge",
      changes: { validations },
      ending: { state: "red", reason },
    };
  }
  const pending_validation_fix = validations.findLastIndex(({ passed }) => !passed);
  return {
    success: false,
    summary,
    next: "fix",
    changes: { validations, pending_validation_fix, validation_fix_attempts: attempts + 1 },
  };
}

function withResults(earlier: readonly Validation[], check: FinalCheck): Validation[] {
  if (earlier.at(-1)?.finished_at === check.finished_at) return [...earlier];
  const results = check.verifiers.map(({ command, ok, evidence, exit_code, matcher_result }) => ({
    integration: false,
    workspace_root: "",
    command,
    finished_at: check.finished_at,
    passed: ok,
    output: evidence,
    metadata: { exit_code, timed_out: matcher_result === "timeout" },
  }));
  return [...earlier, ...results];
}
