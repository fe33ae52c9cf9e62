import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  summariseFinalCheck,
  viewOf
} from "./chunk-P6XA3M7W.mjs";
import "./chunk-36D6Q46L.mjs";
import {
  mergedAmong,
  oneLine,
  stateOf
} from "./chunk-KMUPXG3B.mjs";
import {
  rowOf
} from "./chunk-LLXEWEVB.mjs";
import {
  statusOf
} from "./chunk-PWDWJOQV.mjs";
import {
  projectRootOf
} from "./chunk-YKW4KCVL.mjs";
import "./chunk-4GGSHNEA.mjs";
import {
  TaskStore
} from "./chunk-VTKWRXYF.mjs";
import "./chunk-NQY4P2PE.mjs";
import "./chunk-HPEZKWPR.mjs";
import {
  print,
  printJson
} from "./chunk-QUPSUDID.mjs";

// src/cli/task-show.ts
async function taskShow(options, reference) {
  const directory = new TaskStore(projectRootOf(options)).find(reference);
  const row = rowOf(directory);
  if (row.task.status === "ready") {
    row.task.status = statusOf(
      row.task,
      (await mergedAmong([directory], directory.projectRoot)).has(directory.name)
    );
  }
  const view = viewOf(directory);
  const { run, spec, plan } = view;
  if (options.json) printJson({ ...row, run, spec, plan, qa_reports: directory.readQaReports() });
  else print(describe(row, view));
  return 0;
}
function describe(row, view) {
  const { task, run, spec, steps, check, qa } = view;
  const facts = Object.entries({
    Status: stateOf(row),
    Reason: run?.last_error,
    Complexity: task.complexity,
    Labels: task.labels.join(", "),
    Issue: task.source.kind === "issue" && task.source.reference,
    Branch: task.branch,
    Files: `.vibe/tasks/${view.name}`
  }).flatMap(([name, value]) => value ? `${`${name}:`.padEnd(12)}${value}` : []);
  const next = nextCommand(row, view);
  return [
    section(`Task ${row.number}: ${oneLine(task.title)}`, facts),
    task.description,
    spec && section(
      `Spec: ${spec.summary}`,
      spec.requirements.map(({ id, description }) => `${id}  ${oneLine(description)}`)
    ),
    steps.length > 0 && section(
      view.isPlan ? "Cuts:" : "Subtasks:",
      steps.map(({ status, title }) => `${status.padEnd(12)}${oneLine(title)}`)
    ),
    check && `Final check: ${summariseFinalCheck(check)}`,
    qa && section(
      `QA, round ${qa.round}: ${qa.verdict.replace("_", " ")}. ${qa.summary}`,
      qa.issues.map(({ severity, title }) => `${severity.padEnd(12)}${oneLine(title)}`)
    ),
    next && `Next: ${next}`
  ].filter(Boolean).join("\n\n");
}
function section(heading, lines) {
  return [heading, ...lines].join("\n  ");
}
function nextCommand({ task, running }, { run, isPlan, name }) {
  if (running || task.status === "done") return void 0;
  if (task.status === "ready") return `vibe pr ${name}`;
  if (isPlan) return void 0;
  if (run?.pending_approval) return `vibe approve ${name}`;
  return run && run.status !== "finished" ? `vibe run ${name} --resume` : `vibe run ${name}`;
}
export {
  taskShow
};
