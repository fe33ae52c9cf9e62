import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine
} from "./vibe-shared-cli-task-row.mjs";
import {
  readOutputEnds
} from "./vibe-shared-history-output-ends.mjs";
import {
  tracesOf
} from "./vibe-shared-history-trace.mjs";
import "./vibe-shared-history-all-events.mjs";
import {
  findTask
} from "./vibe-shared-history-all-tasks.mjs";
import "./vibe-shared-git-code-trees.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-github-pages-verdict.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-text-gap.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import "./vibe-shared-files-lock.mjs";
import {
  subtasksOf
} from "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/read/trace.ts
var maxOutputBytes = 8 * 2 ** 20;
function trace(options, reference) {
  const task = findTask(new TaskStore(projectRootOf(options)), reference);
  const { run, all, tool, full } = options;
  const traces = tracesOf(task).filter((one) => one.run.startsWith(run ?? ""));
  if (traces.length === 0)
    throw new UserError(
      run ? `Task ${task.name} has no run ${run}.` : `Task ${task.name} has never been run.`
    );
  const subtask = options.subtask && subtaskId(task, options.subtask);
  const isWanted = (call) => (!tool || call.tool === tool) && (!subtask || call.subtask?.startsWith(subtask) === true);
  const shown = (all ? traces : traces.slice(-1)).map((one) => ({
    ...one,
    calls: one.calls.filter(isWanted)
  }));
  const outputOf = (call) => full ? readOutputEnds(task, call, maxOutputBytes)?.text ?? call.preview : void 0;
  if (options.json) {
    const filled = shown.map((one) => ({
      ...one,
      calls: one.calls.map((call) => ({ ...call, output: outputOf(call) }))
    }));
    printJson(all ? filled : filled[0]);
  } else {
    print(shown.map((one) => describe(one, outputOf)).join("\n\n"));
  }
  return 0;
}
function subtaskId(task, reference) {
  const plan = /^\d{1,3}$/.test(reference) ? task.readPlan() : void 0;
  return plan && subtasksOf(plan)[Number(reference) - 1]?.id || reference;
}
function describe({ run, calls, files_written }, outputOf) {
  const widthOf = (key) => calls.reduce((width, call) => Math.max(width, call[key].length), 0);
  const [roleWidth, toolWidth] = [widthOf("role"), widthOf("tool")];
  const lines = calls.flatMap((call) => {
    const result = call.returned_at === null ? "open" : call.timed_out ? "timeout" : call.is_error ? "error" : "ok";
    const time = call.duration_ms === null ? "" : `${(call.duration_ms / 1e3).toFixed(1)} s`;
    const columns = [
      oneLine(call.role).padEnd(roleWidth),
      oneLine(call.tool).padEnd(toolWidth),
      result.padEnd(7),
      time.padStart(8),
      subjectOf(call)
    ];
    const output = outputOf(call)?.trimEnd();
    return [columns.join("  "), ...output ? [output.replace(/^/gm, "    \u2502 ")] : []];
  });
  const written = files_written.length > 0 ? [`Wrote: ${oneLine(files_written.join(", "))}`] : [];
  return [`Run ${run}: ${calls.length} tool call(s)`, ...lines, ...written].join("\n");
}
function subjectOf({ input }) {
  const keys = typeof input === "object" && input !== null ? new Map(Object.entries(input)) : void 0;
  const subject = keys?.get("command") ?? keys?.get("path") ?? input ?? "";
  return oneLine(typeof subject === "string" ? subject : JSON.stringify(subject)).slice(0, 100);
}
export {
  trace
};
