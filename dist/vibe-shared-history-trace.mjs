import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readerOf
} from "./vibe-shared-history-all-events.mjs";
import {
  knownEvent,
  noCall,
  parseEnvelope
} from "./vibe-shared-task-events-events.mjs";

// src/history/trace.ts
import { closeSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
var noReturn = {
  returned_at: null,
  duration_ms: null,
  is_error: null,
  exit_code: null,
  timed_out: false,
  preview: "",
  output_chars: 0,
  output_file: null
};
function tracesOf(task) {
  return pairCalls(task, readerOf(task).read());
}
function filesWrittenIn(task) {
  return pairCalls(task, fileWrites(task)).flatMap((trace) => trace.files_written);
}
function* fileWrites(task) {
  for (const bytes of readerOf(task).blocks()) {
    for (const line of bytes.toString().split("\n")) {
      const envelope = /"(write_file|edit_file|run_started)"/.test(line) && parseEnvelope(line);
      if (!envelope) continue;
      const input = { path: pathIn(envelope.event.input) };
      yield { ...envelope, event: { ...envelope.event, input, preview: "", output_file: null } };
    }
  }
}
function pairCalls(task, envelopes) {
  const runs = /* @__PURE__ */ new Map();
  const open = /* @__PURE__ */ new Map();
  for (const envelope of envelopes) {
    const { run, type } = envelope.event;
    if (run === null) continue;
    const calls = runs.get(run) ?? [];
    runs.set(run, calls);
    if (type === "run_started") open.clear();
    const event = type.startsWith("tool_") ? knownEvent(envelope) : void 0;
    if (event?.type !== "tool_called" && event?.type !== "tool_returned") continue;
    const key = keyOf(run, event);
    const { call, role, subtask, tool } = event;
    const begun = {
      run,
      call,
      role,
      subtask,
      tool,
      input: null,
      called_at: envelope.at,
      ...noReturn,
      paired: "unmatched"
    };
    if (event.type === "tool_called") {
      calls.push(Object.assign(begun, { input: event.input ?? null }));
      open.set(key, [...open.get(key) ?? [], begun]);
      continue;
    }
    const waiting = open.get(key)?.shift() ?? (call === noCall ? void 0 : calls.findLast((one) => one.call === call && !one.returned_at));
    if (!waiting) calls.push(begun);
    const { duration_ms, is_error, exit_code, timed_out, preview, output_chars, output_file } = event;
    Object.assign(waiting ?? begun, {
      ...{ returned_at: envelope.at, duration_ms, is_error, exit_code, timed_out, preview, output_chars },
      output_file: output_file && traceFile(task, output_file),
      paired: !waiting ? "unmatched" : call === noCall ? "order" : "id"
    });
  }
  return [...runs].map(([run, calls]) => ({ run, calls, files_written: filesWrittenBy(calls) }));
}
function keyOf(run, { call, role, tool, subtask }) {
  return JSON.stringify(call === noCall ? [run, role, tool, subtask] : [run, call]);
}
function filesWrittenBy(calls) {
  const paths = calls.filter(({ tool, is_error }) => (tool === "write_file" || tool === "edit_file") && is_error === false).map(({ input }) => pathIn(input));
  return [...new Set(paths.filter((path) => typeof path === "string"))];
}
function pathIn(input) {
  return typeof input === "object" && input !== null && "path" in input ? input.path : void 0;
}
function traceFile({ projectRoot }, recorded) {
  const path = join(projectRoot, recorded);
  const isInStore = path.startsWith(join(projectRoot, ".vibe", "tool-output") + sep);
  return isInStore && !isAbsolute(recorded) && !recorded.split(/[/\\]/).includes("..") ? path : null;
}
function readOutput(task, { output_file }, maxBytes) {
  const file = output_file ? statSync(output_file, { throwIfNoEntry: false }) : void 0;
  if (!output_file || !file?.isFile()) return void 0;
  const path = realpathSync(output_file);
  if (!path.startsWith(join(realpathSync(task.projectRoot), ".vibe", "tool-output") + sep)) return void 0;
  const descriptor = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(Math.min(file.size, maxBytes));
    return {
      text: buffer.toString("utf8", 0, readSync(descriptor, buffer)),
      truncated: file.size > maxBytes
    };
  } finally {
    closeSync(descriptor);
  }
}

export {
  tracesOf,
  filesWrittenIn,
  readOutput
};
