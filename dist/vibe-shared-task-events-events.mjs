import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  subtaskStatusSchema,
  taskStatusSchema,
  timeSchema,
  usageSchema
} from "./vibe-shared-task-documents-schemas.mjs";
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
} from "./vibe-shared-config-phases.mjs";

// src/task/events/events.ts
var eventSchemaVersion = 2;
var noCall = "000000000000";
var modelCall = "model call";
var role = string();
var nullableText = string().nullable().default(null);
var nullableNumber = number().nullable().default(null);
var owner = { subtask: string().nullable().optional() };
var toolCall = { role, tool: string(), call: string().default(noCall), subtask: nullableText };
function event(type, shape) {
  return object({ type: literal(type), ...shape });
}
var loggedEventSchema = discriminatedUnion("type", [
  event("run_started", {
    task: string(),
    /** The budget that it was given, which a flag or its host may have set. */
    limits: object({ usd: nullableNumber, tokens: nullableNumber, ms: nullableNumber }).optional()
  }),
  event("phase_started", { phase: phaseSchema }),
  event("phase_finished", { phase: phaseSchema, success: boolean(), summary: string() }),
  event("agent_started", { role, subtask: nullableText, model: string().default("") }),
  event("agent_delta", {
    role,
    subtask: nullableText,
    delta: object({ kind: _enum(["text", "thinking"]), text: string() })
  }),
  event("agent_text", { role, ...owner, text: string() }),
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
  event("agent_finished", { role, ...owner, steps: number(), usage: usageSchema, stop: string() }),
  event("cost_reported", { role, subtask: nullableText, usd: number() }),
  event("worker_lost", { subtask: string() }),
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
  event("retrying", {
    role: role.optional(),
    ...owner,
    what: string(),
    attempt: number(),
    delay_ms: number()
  }),
  event("paused", { reason: string() }),
  event("run_finished", {
    success: boolean(),
    status: taskStatusSchema,
    usage: usageSchema.optional(),
    active_ms: number().optional(),
    started_at: string().optional()
  }),
  event("log", { ...owner, level: _enum(["info", "warn", "error"]), message: string() })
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

export {
  eventSchemaVersion,
  noCall,
  modelCall,
  knownEventTypes,
  envelopeSchema,
  parseEnvelope,
  knownEvent
};
