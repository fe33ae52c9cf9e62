import { reviewSchema } from "../../plan/run/review.ts";
import { renderQaReport } from "../../task/documents/markdown.ts";
import type { QaReport } from "../../task/documents/schemas.ts";
import { updateNotes } from "../../task/records/pipeline-file.ts";
import { renderFinalCheck } from "../../task/records/verify-file.ts";
import type { PhaseResult } from "../active-run.ts";
import { learn } from "../lessons.ts";
import type { Pipeline } from "../pipeline-state.ts";
import { askOptionalRole } from "../roles/ask-role.ts";
import { changesOnBranch, planText, specText } from "../roles/material.ts";
import { readBuildablePlan, unfinishedIn } from "./build.ts";
import { checkBranch } from "./check.ts";
import { lastFixReport } from "./fix.ts";

const roundsToEscalate = 3;

export async function review(pipeline: Pipeline): Promise<PhaseResult> {
  const { run } = pipeline;
  const { task, context } = run;
  const check = await checkBranch(pipeline);
  const round = run.record.qa_round + 1;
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
    schema: reviewSchema,
  });
  const unusable = {
    verdict: "inconclusive",
    summary: "The reviewer gave no usable answer.",
    issues: [],
  } satisfies Partial<QaReport>;
  const report = { ...(answer?.data ?? unusable), task_id: task.id, round };

  task.writeQaReport(report);
  updateNotes(task, { reviewed_tree: check.tree, dou_index: answer?.report.douIndex ?? 0 });
  context.emit({ type: "artefact_written", artefact: { kind: "qa_report", round } });
  pipeline.reviews++;
  return {
    success: report.verdict === "approved",
    summary: `Round ${round}: ${report.verdict.replace("_", " ")}, ${report.issues.length} finding(s).`,
    changes: { qa_round: round },
    ...whatFollows(pipeline, [...earlier, report], report),
  };
}

function whatFollows(
  { run, reviews }: Pipeline,
  reports: QaReport[],
  last: QaReport,
): Pick<PhaseResult, "next" | "ending"> {
  const unfinished = unfinishedIn(readBuildablePlan(run.task));
  if (unfinished) return { next: "build", ending: { state: "red", reason: unfinished } };
  if (last.verdict === "approved") return { next: "merge" };
  if (last.verdict === "inconclusive") {
    return {
      next: "qa",
      ending: { state: "concerns", reason: `QA could not reach a verdict. ${last.summary}` },
    };
  }
  const stubborn = recurringIssue(reports);
  if (stubborn) {
    const reason = `issue \`${stubborn}\` was reported in ${roundsToEscalate} consecutive QA rounds; escalating to a human`;
    learn(run, {
      kind: "gotcha",
      content: `QA kept finding this in "${run.task.readTask().title}": ${stubborn}`,
    });
    return { next: "qa", ending: { state: "concerns", reason } };
  }
  if (!run.record.profile?.phases.includes("fix")) {
    return {
      next: "fix",
      ending: {
        state: "concerns",
        reason: "QA requested changes, and a trivial task gets no fix round unasked.",
      },
    };
  }
  if (reviews >= run.context.config.pipeline.max_qa_rounds) {
    return {
      next: "fix",
      ending: { state: "concerns", reason: `QA still requests changes after ${reviews} round(s).` },
    };
  }
  return { next: "fix" };
}

function recurringIssue(reports: readonly QaReport[]): string | undefined {
  if (reports.length < roundsToEscalate) return undefined;
  const normal = (title: string): string => title.trim().toLowerCase().replace(/\s+/g, " ");
  const recent = reports
    .slice(-roundsToEscalate)
    .map(({ issues }) => issues.map(({ title }) => normal(title)));
  return recent.at(-1)?.find((title) => recent.every((titles) => titles.includes(title)));
}
