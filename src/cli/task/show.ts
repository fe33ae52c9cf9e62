import { lstatSync } from "node:fs";
import { join } from "node:path";
import { statusAfterMerge } from "../../history/landings.ts";
import { rowOf, type TaskRow } from "../../history/task-row.ts";
import { nextInTerminal } from "../../run/kinds/kinds.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { summaryFile } from "../../task/records/summary-file.ts";
import { TaskStore } from "../../task/store.ts";
import { type Step, type TaskView, viewOf } from "../../task/view.ts";
import { describeEvidence } from "../evidence.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";
import { mergedAmong, oneLine, statusText } from "./row.ts";

export async function taskShow(options: GlobalOptions, reference: string): Promise<number> {
  const directory = new TaskStore(projectRootOf(options)).find(reference);
  const task = directory.readTask();
  const isMerged =
    task.status === "ready" && (await mergedAmong([directory], directory.projectRoot)).has(directory.name);
  const row = rowOf(directory, { ...task, status: statusAfterMerge(task, isMerged) });
  const view = viewOf(directory);
  const { run, spec, plan } = view;
  if (options.json) printJson({ ...row, run, spec, plan, qa_reports: directory.readQaReports() });
  else print(describe(row, view, directory));
  return 0;
}

function describe(row: TaskRow, view: TaskView, directory: TaskDirectory): string {
  const { task, run, spec, steps, check, qa } = view;
  // A directory that came by git may hold only the documents for people.
  const summary = run ? undefined : directory.read(summaryFile);
  const facts = Object.entries({
    Status: statusText(row),
    Reason: run?.last_error,
    Complexity: task.complexity,
    Labels: task.labels.join(", "),
    Issue: task.source.kind === "issue" && task.source.reference,
    Branch: task.branch,
    Files: `.vibe/tasks/${view.name}`,
    Records: summary && `git fetch origin ${summary.records}`,
  }).flatMap(([name, value]) => (value ? `${`${name}:`.padEnd(12)}${value}` : []));
  const next = row.state.name !== "done" && nextInTerminal(directory, row.state);
  return [
    check && `Final check: ${describeEvidence(check)}`,
    section(`Task ${row.number}: ${oneLine(task.title)}`, facts),
    task.description,
    view.answer && `Answer: ${view.answer.text}`,
    spec &&
      section(
        `Spec: ${spec.summary}`,
        spec.requirements.map(({ id, description }) => `${id}  ${oneLine(description)}`),
      ),
    steps.length > 0 && section(view.plan ? "Subtasks:" : "Cuts:", steps.map(describeStep)),
    qa &&
      section(
        `QA, round ${qa.round}: ${qa.verdict.replace("_", " ")}. ${qa.summary}`,
        qa.issues.map(({ severity, title }) => `${severity.padEnd(12)}${oneLine(title)}`),
      ),
    ...(summary ? documentsIn(directory, summary.qa?.round) : []),
    next && `Next: ${next}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function documentsIn(directory: TaskDirectory, round: number | undefined): string[] {
  // A link could point at any file of this host.
  return ["spec.md", "plan.md", `qa_report_${round}.md`]
    .filter((name) => lstatSync(join(directory.path, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => directory.readText(name)?.trim() ?? "");
}

function describeStep({ status, title, verifiers }: Step): string {
  const isUnverified = status === "done" && verifiers.length === 0;
  return `${status.padEnd(12)}${oneLine(title)}${isUnverified ? " (no verifier)" : ""}`;
}

function section(heading: string, lines: readonly string[]): string {
  return [heading, ...lines].join("\n  ");
}
