import { join } from "node:path";
import * as core from "@actions/core";
import { writeAtomically } from "../src/files/files.ts";
import type { Outcome } from "../src/github/outcome.ts";
import type { Redact } from "../src/process/redact.ts";
import { clipMarkdown } from "../src/text/clip.ts";
import { blockText } from "../src/text/markdown.ts";
import { printable } from "../src/text/printable.ts";
import { gatherArtifacts } from "./artifacts.ts";
import { log } from "./log.ts";

const maxSummaryBytes = 1_000_000;
const annotate = { failure: core.error, warning: core.warning, notice: core.notice };

/** Sets the step's outputs, writes its summary, and fails it if the work failed. */
export async function report(outcome: Outcome, scratch: string, redact: Redact): Promise<void> {
  const { status, task, result, pullRequest } = outcome;
  const message = printable(redact(outcome.message));
  const resultPath = join(scratch, "result.json");
  if (result) writeAtomically(resultPath, redact(`${JSON.stringify(result, null, 2)}\n`));
  const artifacts = task && (await gatherArtifacts(task, scratch, redact));
  if (artifacts && outcome.patch) writeAtomically(join(artifacts, "change.patch"), redact(outcome.patch));
  const outputs = {
    status,
    verdict: outcome.verdict,
    task: task?.name,
    "run-id": task?.readRun()?.run_id,
    branch: outcome.branch,
    "pull-request-number": pullRequest?.number,
    "pull-request-url": pullRequest?.url,
    "result-path": result && resultPath,
    "artifacts-path": artifacts,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? "");

  const isToldInReport =
    outcome.report && (status === "succeeded" || outcome.message === task?.readRun()?.last_error);
  const sections = [
    "## Vibe Dispatch",
    pullRequest && `[Pull request ${pullRequest.number}](${pullRequest.url})`,
    !isToldInReport && blockText(message),
    outcome.report,
  ];
  const summary = clipMarkdown(sections.filter(Boolean).join("\n\n"), maxSummaryBytes, "`result-path`");
  // Not every runner has job summaries.
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(summary, true).write();
  if (pullRequest) log(`Pull request: ${pullRequest.url}`);
  for (const finding of outcome.annotations ?? []) {
    annotate[finding.annotation_level](printable(redact(finding.message)), {
      title: printable(redact(finding.title)),
      file: finding.path,
      startLine: finding.start_line,
      endLine: finding.end_line,
    });
  }
  // A bare result is that of checking a plan, whose errors are on their lines already.
  const isAnnotated = result && !task && !outcome.report;
  const hasFailed = status === "failed" || outcome.isUnfinished;
  if (hasFailed && !isAnnotated) core.error(message);
  else log(`${status}: ${message}`);
  if (outcome.isUnfinished) log('To go on with it, use "Re-run failed jobs". Settled work is kept.');
  if (hasFailed) process.exitCode = 1;
}
