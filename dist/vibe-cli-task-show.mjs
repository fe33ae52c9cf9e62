import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  viewOf
} from "./vibe-shared-task-view.mjs";
import {
  nextInTerminal
} from "./vibe-shared-checkout-reader-checkout.mjs";
import "./vibe-shared-config-agent-choice.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import "./vibe-shared-task-memory-lesson-ranking.mjs";
import "./vibe-shared-plan-file-cut-rules.mjs";
import {
  describeEvidence
} from "./vibe-shared-cli-evidence.mjs";
import "./vibe-shared-checkout-remove.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-environment.mjs";
import {
  mergedAmong,
  oneLine,
  statusText
} from "./vibe-shared-cli-task-row.mjs";
import {
  rowOf
} from "./vibe-shared-history-task-row.mjs";
import {
  statusAfterMerge
} from "./vibe-shared-history-landings.mjs";
import "./vibe-shared-task-branch-name.mjs";
import {
  summaryFile
} from "./vibe-shared-task-records-summary-file.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-task-records-evidence-text.mjs";
import {
  TaskStore
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-files-folder-names.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-clip.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/task/show.ts
import { lstatSync } from "node:fs";
import { join } from "node:path";
async function taskShow(options, reference) {
  const directory = new TaskStore(projectRootOf(options)).find(reference);
  const task = directory.readTask();
  const isMerged = task.status === "ready" && (await mergedAmong([directory], directory.projectRoot)).has(directory.name);
  const row = rowOf(directory, { ...task, status: statusAfterMerge(task, isMerged) });
  const view = viewOf(directory);
  const { run, spec, plan } = view;
  if (options.json) printJson({ ...row, run, spec, plan, qa_reports: directory.readQaReports() });
  else print(describe(row, view, directory));
  return 0;
}
function describe(row, view, directory) {
  const { task, run, spec, steps, check, qa } = view;
  const summary = run ? void 0 : directory.read(summaryFile);
  const facts = Object.entries({
    Status: statusText(row),
    Reason: run?.last_error,
    Complexity: task.complexity,
    Labels: task.labels.join(", "),
    Issue: task.source.kind === "issue" && task.source.reference,
    Branch: task.branch,
    Files: `.vibe/tasks/${view.name}`,
    Records: summary && `git fetch origin ${summary.records}`
  }).flatMap(([name, value]) => value ? `${`${name}:`.padEnd(12)}${value}` : []);
  const next = row.state.name !== "done" && nextInTerminal(directory, row.state);
  return [
    check && `Final check: ${describeEvidence(check)}`,
    section(`Task ${row.number}: ${oneLine(task.title)}`, facts),
    task.description,
    view.answer && `Answer: ${view.answer.text}`,
    spec && section(
      `Spec: ${spec.summary}`,
      spec.requirements.map(({ id, description }) => `${id}  ${oneLine(description)}`)
    ),
    steps.length > 0 && section(view.plan ? "Subtasks:" : "Cuts:", steps.map(describeStep)),
    qa && section(
      `QA, round ${qa.round}: ${qa.verdict.replace("_", " ")}. ${qa.summary}`,
      qa.issues.map(({ severity, title }) => `${severity.padEnd(12)}${oneLine(title)}`)
    ),
    ...summary ? documentsIn(directory, summary.qa?.round) : [],
    next && `Next: ${next}`
  ].filter(Boolean).join("\n\n");
}
function documentsIn(directory, round) {
  return ["spec.md", "plan.md", `qa_report_${round}.md`].filter((name) => lstatSync(join(directory.path, name), { throwIfNoEntry: false })?.isFile()).map((name) => directory.readText(name)?.trim() ?? "");
}
function describeStep({ status, title, verifiers }) {
  const isUnverified = status === "done" && verifiers.length === 0;
  return `${status.padEnd(12)}${oneLine(title)}${isUnverified ? " (no verifier)" : ""}`;
}
function section(heading, lines) {
  return [heading, ...lines].join("\n  ");
}
export {
  taskShow
};
