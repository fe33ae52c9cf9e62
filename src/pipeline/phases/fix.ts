import { codeTree } from "../../git/trees.ts";
import type { Cut } from "../../scheduler/cut.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { renderQaReport } from "../../task/documents/markdown.ts";
import type { RunRecord } from "../../task/documents/schemas.ts";
import { isCausedByChange } from "../../task/records/concern-cause.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";
import type { Verdict } from "../../task/records/verdict.ts";
import { isVerified, noteOn, withheldChanges } from "../../task/records/verdict.ts";
import { isRed, openConcernsOf, renderFinalCheck, verifyFile } from "../../task/records/verify-file.ts";
import { nothingPending } from "../gates.ts";
import type { EarlierPhases, PhaseOutcome, Pipeline } from "../pipeline.ts";
import { noteLaterFix, RequestRound } from "../requests/round.ts";
import { commitStyleText } from "../roles/house-rules.ts";
import { changesOnBranch, planText, specText } from "../roles/material.ts";
import { briefFor } from "../roles/roles.ts";
import { dispatchOnBranch, mergedVerdict, writeCut } from "../workspace/task-dispatch.ts";
import { earlierAttempt, unfinishedSubtasksOf } from "./build.ts";
import { checkBranch } from "./check.ts";

/** The names of one fix. `key` never repeats within a run, so a merged cut with that key is this very fix. */
function namesOfFix(
  record: RunRecord,
  isForConcerns: boolean,
): { key: string; title: string; subject: string; done: string } {
  if (isForConcerns)
    return {
      key: "concerns",
      title: "Address the concerns",
      subject: "vibe: address the concerns",
      done: "Worked on the concerns.",
    };
  if (record.pending_validation_fix !== null) {
    return {
      key: `validation-${record.validation_fix_attempts}`,
      title: "Fix the failing checks",
      subject: "vibe: fix the failing checks",
      done: "Worked on the failing checks.",
    };
  }
  const round = `QA round ${record.qa_round}`;
  return {
    key: `qa-${record.qa_round}`,
    title: `Address ${round}`,
    subject: `vibe: address ${round}`,
    done: `Addressed ${round}.`,
  };
}

/** One cut with no verifiers of its own: the final check and another review follow it. */
export async function fix(pipeline: Pipeline, earlier: EarlierPhases): Promise<PhaseOutcome> {
  const { run, branch } = pipeline;
  const { task, record, context } = run;
  const report = task.readQaReports().at(-1);
  const isForRedCheck = record.pending_validation_fix !== null;
  const isForConcerns =
    readNotes(task).concern_fix === "pending" && !isForRedCheck && !record.pending_human_fix;
  if (!report && !isForRedCheck && !isForConcerns)
    return { success: true, summary: "This run has no findings to address yet.", next: "qa" };
  const { key, title, subject, done } = namesOfFix(record, isForConcerns);
  const id = `fix-${key}-${record.run_id.slice(0, 8)}`;
  const fixed = (verdict: Verdict | undefined, isReviewed = false): PhaseOutcome => ({
    success: true,
    summary: `${done} ${verdict?.claim ?? ""}`.trim(),
    // A person can ask for a fix while subtasks are unfinished. Only a build finishes them.
    next: unfinishedSubtasksOf(task) ? "build" : isForConcerns || isReviewed ? "merge" : "qa",
    changes: nothingPending,
  });

  await branch.commitManualEdits();
  const merged = await mergedVerdict(pipeline, id);
  const stored = task.read(verifyFile);
  // A fix for QA's findings is shown the concerns too, and so counts as their one fix.
  const noteConcernsShown = (): void => {
    if (isForConcerns || openConcernsOf(stored).some(isCausedByChange))
      updateNotes(task, { concern_fix: "done" });
  };
  const round = record.pending_human_fix
    ? await RequestRound.open(pipeline, merged !== undefined)
    : undefined;
  if (merged) {
    noteConcernsShown();
    await round?.close(merged);
    return fixed(merged);
  }
  if (await round?.applySuggestions()) return { ...fixed(undefined), summary: "Applied the suggestions." };
  // A failure from before a pause may be gone.
  const check = stored && isRed(stored) ? await checkBranch(pipeline, earlier.check) : stored;
  if (isForRedCheck && check && !isRed(check))
    return {
      success: true,
      summary: "The final check is green now.",
      next: "merge",
      changes: nothingPending,
    };

  const findings = report?.verdict === "changes_requested" && renderQaReport(report);
  const material = {
    spec: specText(task),
    plan: planText(task),
    changes: await changesOnBranch(pipeline),
    commit_style: await commitStyleText(pipeline),
    verification: check && renderFinalCheck(check),
    qa_report: [round?.orders() ?? findings, readNotes(task).dou_report].filter(Boolean).join("\n\n"),
  };
  const cut: Cut = {
    ...writeCut,
    id,
    phase: "fix",
    dependsOn: [],
    after: [],
    verifiers: [],
    repairRounds: context.config.pipeline.max_phase_retries,
    commitMessage: subject,
    brief: ({ checkout, failure }) =>
      briefFor(pipeline, "qa_fixer", checkout, {
        ...material,
        prior_context: failure && earlierAttempt(failure),
      }),
  };
  const start = await branch.tip();
  const { verdicts, request } = await dispatchOnBranch(pipeline, {
    role: "qa_fixer",
    cuts: [cut],
    settled: new Map(),
    titleOf: () => title,
    attemptNameOf: (_cut, repair) => `fix-${key}-a${repair + 1}`,
  });
  const verdict = verdicts.get(id);
  noteConcernsShown();
  if (isVerified(verdict)) await (round ? round.close(verdict) : noteLaterFix(pipeline, start, verdict));
  // QA has seen this very code, and would only be asked the same again.
  const isReviewed =
    isForRedCheck && readNotes(task).reviewed_tree === (await codeTree(pipeline.project, await branch.tip()));
  // A fixer that finds the concerns justified changes nothing, and a person then decides.
  if (!verdict || isVerified(verdict) || isForConcerns) return { ...fixed(verdict, isReviewed), request };
  const summary = `The fix did not succeed. ${noteOn(verdict)}`;
  const withheld = withheldChanges([verdict]);
  const state = !withheld && check && isRed(check) ? "red" : "blocked";
  return { success: false, summary, next: "fix", request, ending: { state, reason: withheld ?? summary } };
}

/** The fixer may dispute a finding, so the reviewer is shown its report. */
export function lastFixReport(task: TaskDirectory): string | undefined {
  const file = task.read(cutsFile)?.cuts.findLast(({ cut_id }) => cut_id.startsWith("fix-"))?.report;
  return file ? `The last fixer reported:\n\n${task.readText(file)}` : undefined;
}
