import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine,
  openForReading,
  shortened,
  statusText
} from "./vibe-shared-cli-task-row.mjs";
import {
  findTask
} from "./vibe-shared-history-all-tasks.mjs";
import {
  describeEvidence
} from "./vibe-shared-cli-evidence.mjs";
import {
  overviewOf
} from "./vibe-shared-history-cost.mjs";
import {
  caveatOn,
  oldTexts
} from "./vibe-shared-git-code-trees.mjs";
import "./vibe-shared-history-landings.mjs";
import {
  costText,
  timeText,
  tokensText,
  viewOf
} from "./vibe-shared-github-pages-verdict.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  defaultConfig,
  loadConfig
} from "./vibe-shared-config-config.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import {
  nextInTerminal
} from "./vibe-shared-checkout-reader-checkout.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import "./vibe-shared-config-agent-choice.mjs";
import "./vibe-shared-checkout-remove.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import "./vibe-shared-task-records-questions-file.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-task-memory-lesson-ranking.mjs";
import "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import {
  summaryFile
} from "./vibe-shared-task-records-summary-file.mjs";
import "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-text-gap.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-plan-file-cut-rules.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-plan-records-receipts.mjs";
import "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-git-lfs.mjs";
import "./vibe-shared-git-origin.mjs";
import "./vibe-shared-git-trees.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/task/show.ts
import { lstatSync } from "node:fs";
import { join } from "node:path";
var maxFailures = 10;
var maxOutputLines = 5;
async function taskShow(options, reference) {
  const root = projectRootOf(options);
  const directory = findTask(new TaskStore(root), reference);
  const view = viewOf(directory);
  const [config = defaultConfig, project] = await Promise.all([
    configAt(root).catch(unlessDefect),
    openForReading(root).catch(unlessDefect)
  ]);
  const overview = await overviewOf(directory, { config, project }, view);
  if (!options.json) {
    print(describe(overview, view, directory));
    return 0;
  }
  const { task, number, name, state, running, synced, cost, tokens, time } = overview;
  const { run, spec, plan } = view;
  const documents = { run, spec, plan, qa_reports: directory.readQaReports() };
  printJson({ task, number, name, state, running, synced, cost, tokens, time, ...documents });
  return 0;
}
async function configAt(root) {
  return loadConfig(root).config;
}
function unlessDefect(error) {
  if (!(error instanceof UserError)) throw error;
}
function describe(overview, view, directory) {
  const { task, state, synced, steps, check, verifiers, runs, qa_old } = overview;
  const { run, spec, qa } = view;
  const summary = run ? void 0 : directory.read(summaryFile);
  const facts = Object.entries({
    Status: statusText(overview),
    Reason: run?.last_error,
    Cost: runs > 0 && `${costText(overview.cost)}${runs > 1 ? ` over ${runs} runs` : ""}`,
    Tokens: runs > 0 && tokensText(overview.tokens),
    Time: runs > 0 && timeText(overview.time),
    Complexity: task.complexity,
    Labels: task.labels.join(", "),
    Issue: task.source.kind === "issue" && task.source.reference,
    Branch: task.branch,
    Files: synced ? `${synced.remote} ${synced.ref}` : `.vibe/tasks/${view.name}`,
    Records: summary && `git fetch origin ${summary.records}`
  }).flatMap(([name, value]) => value ? `${`${name}:`.padEnd(12)}${value}` : []);
  const next = state.name !== "done" && nextInTerminal(directory, state);
  const failures = verifiers.filter(({ outcome, old }) => outcome === "failed" && !old);
  return [
    ...failures.slice(0, maxFailures).map((failure) => describeFailure(failure, view)),
    failures.length > maxFailures && `And ${failures.length - maxFailures} more verifiers failed.`,
    check && describeCheck(check),
    section(`Task ${overview.number}: ${oneLine(task.title)}`, facts),
    task.description,
    view.answer && `Answer: ${view.answer.text}`,
    spec && section(
      `Spec: ${spec.summary}`,
      spec.requirements.map(({ id, description }) => `${id}  ${oneLine(description)}`)
    ),
    steps.length > 0 && section(
      view.plan ? "Subtasks:" : "Cuts:",
      steps.map((step) => describeStep(step, verifiers))
    ),
    qa && section(
      `QA, round ${qa.round}${qa_old ? ` (${oldTexts[qa_old]})` : ""}: ${qa.verdict.replace("_", " ")}. ${qa.summary}`,
      qa.issues.map(({ severity, title }) => `${severity.padEnd(12)}${oneLine(title)}`)
    ),
    ...summary ? documentsIn(directory, summary.qa?.round) : [],
    next && `Next: ${next}`
  ].filter(Boolean).join("\n\n");
}
function documentsIn(directory, round) {
  return ["spec.md", "plan.md", `qa_report_${round}.md`].filter((name) => lstatSync(join(directory.path, name), { throwIfNoEntry: false })?.isFile()).map((name) => directory.readText(name)?.trim() ?? "");
}
function describeFailure({ command, step, problems, evidence }, { plan }) {
  const place = step ? `${plan ? "subtask" : "cut"} "${shortened(oneLine(step.title))}"` : "the final check";
  const output = evidence.split("\n").filter((line) => line.trim() !== "");
  return section(`Failed in ${place}: ${oneLine(command)}`, [
    ...problems.map(oneLine),
    ...output.slice(-maxOutputLines).map((line) => `| ${shortened(line)}`)
  ]);
}
function describeCheck(check) {
  const caveat = caveatOn(check);
  return `Final check${caveat ? ` (${caveat})` : ""}: ${check.old ? `${check.summary}.` : describeEvidence(check)}`;
}
function describeStep(step, verifiers) {
  const { id, status, title, attempt, time, cost, note } = step;
  const isUnverified = status === "done" && !verifiers.some((verifier) => verifier.step?.id === id);
  const figures = [attempt > 1 && `attempt ${attempt}`, time && timeText(time), cost && costText(cost)];
  const line = [`${oneLine(title)}${isUnverified ? " (no verifier)" : ""}`, ...figures].filter(Boolean);
  const hasStopped = status === "failed" || status === "skipped";
  return `${status.padEnd(12)}${line.join(" \xB7 ")}${hasStopped && note ? `
${" ".repeat(14)}${oneLine(note)}` : ""}`;
}
function section(heading, lines) {
  return [heading, ...lines].join("\n  ");
}
export {
  taskShow
};
