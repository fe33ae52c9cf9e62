import type { Cut } from "../../scheduler/cut.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { renderQaReport } from "../../task/documents/markdown.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { isVerified, noteOn, withheldChanges } from "../../task/records/verdict.ts";
import { renderFinalCheck, verifyFile } from "../../task/records/verify-file.ts";
import type { PhaseResult } from "../active-run.ts";
import type { Pipeline } from "../pipeline-state.ts";
import { changesOnBranch, planText, specText } from "../roles/material.ts";
import { briefFor } from "../roles/roles.ts";
import { dispatchOnBranch, landed, writeCut } from "../workspace/task-dispatch.ts";
import { earlierAttempt } from "./build.ts";

/** One cut with no verifiers of its own: the final check and another review follow it. */
export async function fix(pipeline: Pipeline): Promise<PhaseResult> {
  const { run, branch } = pipeline;
  const { task, record, context } = run;
  const report = task.readQaReports().at(-1);
  if (!report && record.pending_validation_fix === null)
    return { success: true, summary: "This run has no findings to address yet.", next: "qa" };
  const check = task.read(verifyFile);
  const [name, title] =
    record.pending_validation_fix === null
      ? [`qa-${record.qa_round}`, `QA round ${record.qa_round}`]
      : [
          `validation-${record.validation_fix_attempts}`,
          `required validation attempt ${record.validation_fix_attempts}`,
        ];
  await branch.checkpoint("vibe: checkpoint");
  const material = {
    spec: specText(task),
    plan: planText(task),
    changes: await changesOnBranch(pipeline),
    verification: check && renderFinalCheck(check),
    qa_report: report?.verdict === "changes_requested" ? renderQaReport(report) : undefined,
  };
  const cut: Cut = {
    ...writeCut,
    id: `fix-${name}-${record.run_id.slice(0, 8)}`,
    phase: "fix",
    dependsOn: [],
    after: [],
    verifiers: [],
    repairRounds: context.config.pipeline.max_phase_retries,
    commitMessage: `vibe: address ${title}`,
    brief: ({ checkout, failure }) =>
      briefFor(pipeline, "qa_fixer", checkout, {
        ...material,
        prior_context: failure && earlierAttempt(failure),
      }),
  };
  const job = {
    cuts: [cut],
    settled: new Map(),
    titleOf: () => `Address ${title}`,
    attemptNameOf: (_cut: Cut, repair: number) => `fix-${name}-a${repair + 1}`,
  };
  const verdict = (await landed(pipeline, cut.id)) ?? (await dispatchOnBranch(pipeline, job)).get(cut.id);
  if (verdict && !isVerified(verdict)) {
    const reason = `The fix for ${title} did not succeed. ${noteOn(verdict)}`;
    return {
      success: false,
      summary: reason,
      next: "fix",
      ending: { state: "concerns", reason: withheldChanges([verdict]) ?? reason },
    };
  }
  const changes = { pending_validation_fix: null, pending_human_fix: false, rejection: null };
  return { success: true, summary: `Addressed ${title}. ${verdict?.claim}`.trim(), next: "qa", changes };
}

/** The fixer may dispute a finding, and the reviewer should hear it. */
export function lastFixReport(task: TaskDirectory): string | undefined {
  const file = task.read(cutsFile)?.cuts.findLast(({ cut_id }) => cut_id.startsWith("fix-"))?.report;
  return file ? `The last fixer reported:\n\n${task.readText(file)}` : undefined;
}
