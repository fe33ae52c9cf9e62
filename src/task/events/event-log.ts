import { randomBytes } from "node:crypto";
import { join, posix } from "node:path";
import type { Config } from "../../config/config.ts";
import { appendText, writeAtomically } from "../../files/files.ts";
import { lineBlocks } from "../../files/line-blocks.ts";
import { gapMark } from "../../text/gap.ts";
import { mapStrings } from "../../text/map-strings.ts";
import type { TaskDirectory } from "../directory.ts";
import { lastEnvelopeIn, logPathOf } from "./event-reader.ts";
import { type Envelope, eventSchemaVersion, noCall, type RunEvent } from "./events.ts";

export interface EventLog {
  /** Returns the event as it was stored: cleaned, and with a tool's output moved to the trace store. */
  append(event: RunEvent): Envelope;
  /** Adds events that another host has stored for this run. They keep their times. */
  adopt(envelopes: readonly Envelope[]): void;
}

type ToolReturned = Extract<RunEvent, { type: "tool_returned" }>;

const idKeys = ["type", "task", "subtask", "call"];
const previewChars = 200;
// The log is committed, and a tool's input can be a whole file that the diff holds already.
const maxInputStringChars = 2_000;
const maxInputChars = 16_000;

/** Only the holder of the task's run lock may append, or two events would get one `seq`. */
export function openEventLog(task: TaskDirectory, runId: string, config: Config): EventLog {
  let lastSeq = 0;
  let separator = "";
  for (const { bytes, isUnfinished } of lineBlocks(logPathOf(task))) {
    lastSeq = Math.max(lastSeq, lastSeqIn(bytes, runId));
    // What a kill left half written gets a line to itself, which readers skip.
    separator = isUnfinished ? "\n" : "";
  }

  function storedForm(raw: RunEvent): Envelope["event"] {
    // Cleaning comes before clipping, which could leave half a secret that nothing recognises.
    const event = mapStrings(raw, task.clean, idKeys);
    const head = { type: event.type, run: runId };
    if (event.type === "tool_called") return { ...head, ...event, input: clipInput(event.input) };
    if (event.type !== "tool_returned") return { ...head, ...event };
    const { output, ...rest } = event;
    return {
      ...head,
      ...rest,
      preview: firstChars(output, previewChars),
      output_chars: countChars(output),
      output_file: config.pipeline.trace_outputs ? writeTrace(event) : null,
    };
  }

  function writeTrace({ call, output }: ToolReturned): string {
    const stem = call !== noCall && /^[\w-]{1,100}$/.test(call) ? call : randomBytes(6).toString("hex");
    const file = posix.join(".vibe", "tool-output", task.name, runId, `${stem}.txt`);
    writeAtomically(join(task.projectRoot, file), bothEnds(output, config.pipeline.trace_max_chars));
    return file;
  }

  function append(raw: RunEvent): Envelope {
    const at = new Date().toISOString();
    const event = storedForm(raw);
    if (raw.type === "agent_delta") return { schema: eventSchemaVersion, at, event };
    const envelope = { schema: eventSchemaVersion, seq: lastSeq + 1, at, event };
    appendText(logPathOf(task), `${separator}${JSON.stringify(envelope)}\n`);
    separator = "";
    lastSeq = envelope.seq;
    return envelope;
  }

  function adopt(envelopes: readonly Envelope[]): void {
    const lines = envelopes.map(({ schema, at, event }, index) => {
      const envelope = { schema, seq: lastSeq + index + 1, at, event: { ...event, run: runId } };
      return `${JSON.stringify(envelope)}\n`;
    });
    appendText(logPathOf(task), separator + lines.join(""));
    separator = "";
    lastSeq += lines.length;
  }

  return { append, adopt };
}

function lastSeqIn(bytes: Buffer, runId: string): number {
  if (!bytes.includes(runId)) return 0;
  const isNumbered = ({ seq, event }: Envelope): boolean => event.run === runId && typeof seq === "number";
  return lastEnvelopeIn(bytes.toString(), isNumbered)?.seq ?? 0;
}

function clipInput(input: unknown): unknown {
  const clipped = mapStrings(input ?? null, (text) => clip(text, maxInputStringChars));
  const json = JSON.stringify(clipped);
  return json.length > maxInputChars ? { clipped: clip(json, maxInputChars) } : clipped;
}

function clip(text: string, limit: number): string {
  const left = countChars(text) - limit;
  return left > 0 ? `${firstChars(text, limit)}… (${left} more characters)` : text;
}

/** A failure is mostly at the end. The mark counts toward the limit, and is left out where it would not fit. */
function bothEnds(text: string, limit: number): string {
  const count = countChars(text);
  const half = Math.floor((limit - gapMark(count, "characters").length) / 2);
  if (count <= limit || half < 1) return firstChars(text, limit);
  const end = [...text.slice(-2 * half)].slice(-half).join("");
  return firstChars(text, half) + gapMark(count - 2 * half, "characters") + end;
}

/** Characters are code points, so that a cut never splits an emoji into invalid text. */
function firstChars(text: string, limit: number): string {
  return text.length <= limit ? text : [...text.slice(0, 2 * limit)].slice(0, limit).join("");
}

function countChars(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}
