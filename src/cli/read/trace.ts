import { UserError } from "../../errors.ts";
import { findTask } from "../../history/all-tasks.ts";
import { readOutputEnds } from "../../history/output-ends.ts";
import { type RunTrace, type ToolCall, tracesOf } from "../../history/trace.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { subtasksOf } from "../../task/documents/schemas.ts";
import { TaskStore } from "../../task/store.ts";
import { projectRootOf } from "../project-root.ts";
import { oneLine } from "../task/row.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";

interface TraceOptions extends GlobalOptions {
  run?: string;
  all?: boolean;
  tool?: string;
  subtask?: string;
  full?: boolean;
}

const maxOutputBytes = 8 * 2 ** 20;

export function trace(options: TraceOptions, reference: string): number {
  const task = findTask(new TaskStore(projectRootOf(options)), reference);
  const { run, all, tool, full } = options;
  const traces = tracesOf(task).filter((one) => one.run.startsWith(run ?? ""));
  if (traces.length === 0)
    throw new UserError(
      run ? `Task ${task.name} has no run ${run}.` : `Task ${task.name} has never been run.`,
    );
  const subtask = options.subtask && subtaskId(task, options.subtask);
  const isWanted = (call: ToolCall): boolean =>
    (!tool || call.tool === tool) && (!subtask || call.subtask?.startsWith(subtask) === true);
  const shown = (all ? traces : traces.slice(-1)).map((one) => ({
    ...one,
    calls: one.calls.filter(isWanted),
  }));
  const outputOf = (call: ToolCall): string | undefined =>
    full ? (readOutputEnds(task, call, maxOutputBytes)?.text ?? call.preview) : undefined;

  if (options.json) {
    const filled = shown.map((one) => ({
      ...one,
      calls: one.calls.map((call) => ({ ...call, output: outputOf(call) })),
    }));
    printJson(all ? filled : filled[0]);
  } else {
    print(shown.map((one) => describe(one, outputOf)).join("\n\n"));
  }
  return 0;
}

function subtaskId(task: TaskDirectory, reference: string): string {
  const plan = /^\d{1,3}$/.test(reference) ? task.readPlan() : undefined;
  return (plan && subtasksOf(plan)[Number(reference) - 1]?.id) || reference;
}

function describe(
  { run, calls, files_written }: RunTrace,
  outputOf: (call: ToolCall) => string | undefined,
): string {
  const widthOf = (key: "role" | "tool"): number =>
    calls.reduce((width, call) => Math.max(width, call[key].length), 0);
  const [roleWidth, toolWidth] = [widthOf("role"), widthOf("tool")];
  const lines = calls.flatMap((call) => {
    const result =
      call.returned_at === null ? "open" : call.timed_out ? "timeout" : call.is_error ? "error" : "ok";
    const time = call.duration_ms === null ? "" : `${(call.duration_ms / 1000).toFixed(1)} s`;
    const columns = [
      oneLine(call.role).padEnd(roleWidth),
      oneLine(call.tool).padEnd(toolWidth),
      result.padEnd(7),
      time.padStart(8),
      subjectOf(call),
    ];
    const output = outputOf(call)?.trimEnd();
    return [columns.join("  "), ...(output ? [output.replace(/^/gm, "    │ ")] : [])];
  });
  const written = files_written.length > 0 ? [`Wrote: ${oneLine(files_written.join(", "))}`] : [];
  return [`Run ${run}: ${calls.length} tool call(s)`, ...lines, ...written].join("\n");
}

/** The command or path, which is what tells one call from the next. */
function subjectOf({ input }: ToolCall): string {
  const keys = typeof input === "object" && input !== null ? new Map(Object.entries(input)) : undefined;
  const subject: unknown = keys?.get("command") ?? keys?.get("path") ?? input ?? "";
  return oneLine(typeof subject === "string" ? subject : JSON.stringify(subject)).slice(0, 100);
}
