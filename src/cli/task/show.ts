import { statusOf } from "../../history/landings.ts";
import { rowOf, type TaskRow } from "../../history/task-row.ts";
import { summariseFinalCheck } from "../../task/records/verify-file.ts";
import { TaskStore } from "../../task/store.ts";
import { type TaskView, viewOf } from "../../task/view.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";
import { mergedAmong, oneLine, statusText } from "./row.ts";

export async function taskShow(options: GlobalOptions, reference: string): Promise<number> {
  const directory = new TaskStore(projectRootOf(options)).find(reference);
  const row = rowOf(directory);
  if (row.task.status === "ready") {
    row.task.status = statusOf(
      row.task,
      (await mergedAmong([directory], directory.projectRoot)).has(directory.name),
    );
  }
  const view = viewOf(directory);
  const { run, spec, plan } = view;
  if (options.json) printJson({ ...row, run, spec, plan, qa_reports: directory.readQaReports() });
  else print(describe(row, view));
  return 0;
}

function describe(row: TaskRow, view: TaskView): string {
  const { task, run, spec, steps, check, qa } = view;
  const facts = Object.entries({
    Status: statusText(row),
    Reason: run?.last_error,
    Complexity: task.complexity,
    Labels: task.labels.join(", "),
    Issue: task.source.kind === "issue" && task.source.reference,
    Branch: task.branch,
    Files: `.vibe/tasks/${view.name}`,
  }).flatMap(([name, value]) => (value ? `${`${name}:`.padEnd(12)}${value}` : []));
  const next = nextCommand(row, view);
  return [
    section(`Task ${row.number}: ${oneLine(task.title)}`, facts),
    task.description,
    spec &&
      section(
        `Spec: ${spec.summary}`,
        spec.requirements.map(({ id, description }) => `${id}  ${oneLine(description)}`),
      ),
    steps.length > 0 &&
      section(
        view.isPlan ? "Cuts:" : "Subtasks:",
        steps.map(({ status, title }) => `${status.padEnd(12)}${oneLine(title)}`),
      ),
    check && `Final check: ${summariseFinalCheck(check)}`,
    qa &&
      section(
        `QA, round ${qa.round}: ${qa.verdict.replace("_", " ")}. ${qa.summary}`,
        qa.issues.map(({ severity, title }) => `${severity.padEnd(12)}${oneLine(title)}`),
      ),
    next && `Next: ${next}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(heading: string, lines: readonly string[]): string {
  return [heading, ...lines].join("\n  ");
}

function nextCommand({ task, running }: TaskRow, { run, isPlan, name }: TaskView): string | undefined {
  if (running || task.status === "done") return undefined;
  if (task.status === "ready") return `vibe pr ${name}`;
  if (isPlan) return undefined;
  if (run?.pending_approval) return `vibe approve ${name}`;
  return run && run.status !== "finished" ? `vibe run ${name} --resume` : `vibe run ${name}`;
}
