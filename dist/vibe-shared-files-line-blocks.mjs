import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  subtaskStatusSchema,
  taskStatusSchema,
  timeSchema,
  usageSchema
} from "./vibe-shared-files-lock.mjs";
import {
  explainingFaults
} from "./vibe-shared-config-branch-prefix.mjs";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  gateSchema,
  int,
  literal,
  looseObject,
  number,
  object,
  phaseSchema,
  string,
  union,
  unknown
} from "./vibe-shared-cli-terminal.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/task/events/events.ts
var eventSchemaVersion = 2;
var noCall = "000000000000";
var modelCall = "model call";
var role = string();
var nullableText = string().nullable().default(null);
var nullableNumber = number().nullable().default(null);
var toolCall = { role, tool: string(), call: string().default(noCall), subtask: nullableText };
function event(type, shape) {
  return object({ type: literal(type), ...shape });
}
var loggedEventSchema = discriminatedUnion("type", [
  event("run_started", { task: string() }),
  event("phase_started", { phase: phaseSchema }),
  event("phase_finished", { phase: phaseSchema, success: boolean(), summary: string() }),
  event("agent_started", { role, subtask: nullableText, model: string().default("") }),
  event("agent_delta", {
    role,
    subtask: nullableText,
    delta: object({ kind: _enum(["text", "thinking"]), text: string() })
  }),
  event("agent_text", { role, text: string() }),
  event("tool_called", { ...toolCall, input: unknown() }),
  event("tool_returned", {
    ...toolCall,
    is_error: boolean(),
    duration_ms: number(),
    preview: string(),
    exit_code: nullableNumber,
    timed_out: boolean().default(false),
    output_chars: number().default(0),
    output_file: nullableText
  }),
  event("agent_finished", { role, steps: number(), usage: usageSchema, stop: string() }),
  event("cost_reported", { role, subtask: nullableText, usd: number() }),
  event("subtask_updated", { subtask: string(), status: subtaskStatusSchema }),
  event("subtask_integrated", { subtask: string(), commit: nullableText, conflicts: array(string()) }),
  event("committed", {
    subtask: nullableText,
    commit: string(),
    message: string(),
    files: array(string())
  }),
  event("merged", { commit: string(), branch: string(), base: string() }),
  event("validation_finished", {
    command: string(),
    integration: boolean(),
    passed: boolean(),
    exit_code: nullableNumber
  }),
  event("budget_updated", {
    tokens: number(),
    token_limit: nullableNumber,
    active_ms: number(),
    duration_limit_ms: nullableNumber
  }),
  event("artefact_written", {
    artefact: union([
      object({ kind: _enum(["spec", "plan"]) }),
      object({ kind: literal("qa_report"), round: number() })
    ])
  }),
  event("approval_requested", { gate: gateSchema }),
  event("approval_resolved", { gate: gateSchema, approved: boolean(), comment: string() }),
  event("retrying", { what: string(), attempt: number(), delay_ms: number() }),
  event("paused", { reason: string() }),
  event("run_finished", {
    success: boolean(),
    status: taskStatusSchema,
    usage: usageSchema.optional(),
    active_ms: number().optional(),
    started_at: string().optional()
  }),
  event("log", { level: _enum(["info", "warn", "error"]), message: string() })
]);
function knownEventTypes() {
  return loggedEventSchema.options.map(({ shape }) => shape.type.value);
}
var envelopeSchema = looseObject({
  schema: int().default(1),
  seq: int().nullish(),
  at: timeSchema,
  event: looseObject({ type: string(), run: nullableText })
});
function parseEnvelope(line) {
  try {
    return envelopeSchema.parse(JSON.parse(line));
  } catch {
    return void 0;
  }
}
function knownEvent(envelope) {
  return loggedEventSchema.safeParse(envelope.event).data;
}

// src/task/events/event-reader.ts
import { join } from "node:path";

// src/files/line-blocks.ts
import { closeSync, constants, openSync, readSync, statSync } from "node:fs";
var newline = 10;
var blockBytes = 2 ** 18;
var longestLineBytes = 2 ** 25;
function statFile(path) {
  const file = explainingFaults("read", path, () => statSync(path, { throwIfNoEntry: false }));
  if (file && !file.isFile()) throw new UserError(`Cannot read ${path}: it is not a regular file.`);
  return file;
}
function readRange(path, start, end) {
  const buffer = Buffer.allocUnsafe(Math.max(0, end - start));
  if (buffer.length === 0) return buffer;
  return explainingFaults("read", path, () => {
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW);
    try {
      return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
    } finally {
      closeSync(descriptor);
    }
  });
}
function* lineBlocks(path, start = 0, size = statFile(path)?.size ?? 0) {
  for (let offset = start, length = blockBytes; offset < size; ) {
    const read = readRange(path, offset, Math.min(offset + length, size));
    if (read.length === 0) return;
    const whole = read.lastIndexOf(newline) + 1;
    const isCut = read.length === length;
    if (whole === 0 && isCut && length < longestLineBytes) {
      length *= 2;
      continue;
    }
    const bytes = whole > 0 ? read.subarray(0, whole) : read;
    offset += bytes.length;
    length = blockBytes;
    yield { bytes, end: offset, isUnfinished: whole === 0 && !isCut };
  }
}
function* linesWith(bytes, word) {
  for (let found = bytes.indexOf(word); found !== -1 && found < bytes.length; ) {
    const end = bytes.indexOf(newline, found) + 1 || bytes.length;
    yield bytes.toString("utf8", bytes.lastIndexOf(newline, found) + 1, end);
    found = bytes.indexOf(word, end);
  }
}

// src/task/events/event-reader.ts
var markBytes = 256;
function logPathOf(task) {
  return join(task.path, "events.jsonl");
}
function* envelopesIn(bytes) {
  for (const line of new TextDecoder().decode(bytes).split("\n")) {
    const envelope = line && parseEnvelope(line);
    if (envelope) yield envelope;
  }
}
function lastEnvelopeIn(lines, isWanted = () => true) {
  for (let end = lines.length; end > 0; ) {
    const start = lines.lastIndexOf("\n", end - 2) + 1;
    const envelope = parseEnvelope(lines.slice(start, end));
    if (envelope && isWanted(envelope)) return envelope;
    end = Math.min(start, end - 1);
  }
  return void 0;
}
var EventReader = class {
  /** `onRestart` is called when the log turns out to be another, which is then read from its start. */
  constructor(path, onRestart = () => {
  }) {
    this.path = path;
    this.onRestart = onRestart;
  }
  path;
  onRestart;
  /** Just past the last whole line. */
  offset = 0;
  /** The bytes before the offset. If they have changed, it is no longer the same log. */
  mark = Buffer.alloc(0);
  seen = "";
  /** The events that are new, parsed as they are asked for. */
  *read() {
    for (const bytes of this.blocks()) yield* envelopesIn(bytes);
  }
  /** The whole lines that are new, a block at a time. */
  *blocks() {
    const file = statFile(this.path);
    if (versionOf(file) === this.seen) return;
    if (!file || !readRange(this.path, this.offset - this.mark.length, this.offset).equals(this.mark)) {
      this.moveTo(0);
      this.onRestart();
    }
    for (const { bytes, end, isUnfinished } of lineBlocks(this.path, this.offset, file?.size ?? 0)) {
      if (isUnfinished) break;
      this.offset = end;
      this.mark = Buffer.from(bytes.subarray(-markBytes));
      yield bytes;
    }
    this.moveTo(this.offset);
    this.seen = versionOf(file);
  }
  /** Passes over what the log holds already, but not over a line that is still being written. */
  skipToEnd() {
    for (let end = statFile(this.path)?.size ?? 0; end > 0 && this.offset === 0; end -= markBytes) {
      const start = Math.max(0, end - markBytes);
      const last = readRange(this.path, start, end).lastIndexOf("\n");
      if (last !== -1) this.moveTo(start + last + 1);
    }
  }
  moveTo(offset) {
    this.offset = offset;
    this.mark = readRange(this.path, Math.max(0, offset - markBytes), offset);
  }
};
function versionOf(file) {
  return file ? `${file.ino} ${file.size} ${file.mtimeMs}` : "";
}

export {
  eventSchemaVersion,
  noCall,
  modelCall,
  knownEventTypes,
  parseEnvelope,
  knownEvent,
  lineBlocks,
  linesWith,
  logPathOf,
  lastEnvelopeIn,
  EventReader
};
