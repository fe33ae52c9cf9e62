import { closeSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import type { TaskDirectory } from "../task/directory.ts";
import { type Envelope, knownEvent, type LoggedEvent, noCall, parseEnvelope } from "../task/events/events.ts";
import { readerOf } from "./all-events.ts";

export interface ToolCall {
  run: string;
  call: string;
  role: string;
  subtask: string | null;
  tool: string;
  input: unknown;
  called_at: string;
  returned_at: string | null;
  duration_ms: number | null;
  is_error: boolean | null;
  exit_code: number | null;
  timed_out: boolean;
  preview: string;
  output_chars: number;
  /** Absolute. */
  output_file: string | null;
  paired: "id" | "order" | "unmatched";
}

export interface RunTrace {
  run: string;
  calls: ToolCall[];
  files_written: string[];
}

type ToolEvent = Extract<LoggedEvent, { type: "tool_called" | "tool_returned" }>;

const noReturn = {
  returned_at: null,
  duration_ms: null,
  is_error: null,
  exit_code: null,
  timed_out: false,
  preview: "",
  output_chars: 0,
  output_file: null,
};

/** The tool calls of each run, oldest first. */
export function tracesOf(task: TaskDirectory): RunTrace[] {
  return pairCalls(task, readerOf(task).read());
}

/** The paths that the agents of all runs wrote to. */
export function filesWrittenIn(task: TaskDirectory): string[] {
  return pairCalls(task, fileWrites(task)).flatMap((trace) => trace.files_written);
}

/** Only what `filesWrittenBy` looks at, since an input can be a whole file. */
function* fileWrites(task: TaskDirectory): Generator<Envelope> {
  for (const bytes of readerOf(task).blocks()) {
    for (const line of bytes.toString().split("\n")) {
      const envelope = /"(write_file|edit_file|run_started)"/.test(line) && parseEnvelope(line);
      if (!envelope) continue;
      const input = { path: pathIn(envelope.event.input) };
      yield { ...envelope, event: { ...envelope.event, input, preview: "", output_file: null } };
    }
  }
}

function pairCalls(task: TaskDirectory, envelopes: Iterable<Envelope>): RunTrace[] {
  const runs = new Map<string, ToolCall[]>();
  const open = new Map<string, ToolCall[]>();
  for (const envelope of envelopes) {
    const { run, type } = envelope.event;
    if (run === null) continue;
    const calls = runs.get(run) ?? [];
    runs.set(run, calls);
    // A call that a kill left open must not take the return of one made after the resume.
    if (type === "run_started") open.clear();
    const event = type.startsWith("tool_") ? knownEvent(envelope) : undefined;
    if (event?.type !== "tool_called" && event?.type !== "tool_returned") continue;

    const key = keyOf(run, event);
    const { call, role, subtask, tool } = event;
    const begun: ToolCall = {
      run,
      call,
      role,
      subtask,
      tool,
      input: null,
      called_at: envelope.at,
      ...noReturn,
      paired: "unmatched",
    };
    if (event.type === "tool_called") {
      calls.push(Object.assign(begun, { input: event.input ?? null }));
      open.set(key, [...(open.get(key) ?? []), begun]);
      continue;
    }
    const waiting =
      open.get(key)?.shift() ??
      (call === noCall ? undefined : calls.findLast((one) => one.call === call && !one.returned_at));
    if (!waiting) calls.push(begun);
    const { duration_ms, is_error, exit_code, timed_out, preview, output_chars, output_file } = event;
    Object.assign(waiting ?? begun, {
      ...{ returned_at: envelope.at, duration_ms, is_error, exit_code, timed_out, preview, output_chars },
      output_file: output_file && traceFile(task, output_file),
      paired: !waiting ? "unmatched" : call === noCall ? "order" : "id",
    });
  }
  return [...runs].map(([run, calls]) => ({ run, calls, files_written: filesWrittenBy(calls) }));
}

/** Logs from before calls had ids pair in order, for each role, tool and subtask. */
function keyOf(run: string, { call, role, tool, subtask }: ToolEvent): string {
  return JSON.stringify(call === noCall ? [run, role, tool, subtask] : [run, call]);
}

function filesWrittenBy(calls: readonly ToolCall[]): string[] {
  const paths = calls
    .filter(({ tool, is_error }) => (tool === "write_file" || tool === "edit_file") && is_error === false)
    .map(({ input }) => pathIn(input));
  return [...new Set(paths.filter((path) => typeof path === "string"))];
}

function pathIn(input: unknown): unknown {
  return typeof input === "object" && input !== null && "path" in input ? input.path : undefined;
}

function traceFile({ projectRoot }: TaskDirectory, recorded: string): string | null {
  const path = join(projectRoot, recorded);
  const isInStore = path.startsWith(join(projectRoot, ".vibe", "tool-output") + sep);
  return isInStore && !isAbsolute(recorded) && !recorded.split(/[/\\]/).includes("..") ? path : null;
}

/** A call's whole output, read only from inside the trace store, wherever a link may point. */
export function readOutput(
  task: TaskDirectory,
  { output_file }: Pick<ToolCall, "output_file">,
  maxBytes: number,
): { text: string; truncated: boolean } | undefined {
  const file = output_file ? statSync(output_file, { throwIfNoEntry: false }) : undefined;
  if (!output_file || !file?.isFile()) return undefined;
  const path = realpathSync(output_file);
  // The store's own name is not resolved, since it could be a link too.
  if (!path.startsWith(join(realpathSync(task.projectRoot), ".vibe", "tool-output") + sep)) return undefined;
  const descriptor = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(Math.min(file.size, maxBytes));
    return {
      text: buffer.toString("utf8", 0, readSync(descriptor, buffer)),
      truncated: file.size > maxBytes,
    };
  } finally {
    closeSync(descriptor);
  }
}
