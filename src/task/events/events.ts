import * as z from "zod";
import { gateSchema, phaseSchema } from "../../config/phases.ts";
import { subtaskStatusSchema, taskStatusSchema, timeSchema, usageSchema } from "../documents/schemas.ts";

/** The `schema` of the lines that we write. */
export const eventSchemaVersion = 2;
/** The `call` of a tool event that has no id. */
export const noCall = "000000000000";

/** The `what` of a `retrying` event for an agent's own retry. Any other names work that was not accepted. */
export const modelCall = "model call";

const role = z.string();
const nullableText = z.string().nullable().default(null);
const nullableNumber = z.number().nullable().default(null);
/** Whose event it is. Older logs do not say. */
const owner = { subtask: z.string().nullable().optional() };
const toolCall = { role, tool: z.string(), call: z.string().default(noCall), subtask: nullableText };

function event<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

/** Keys that older logs lack have a default, or are optional where no default would be true. */
const loggedEventSchema = z.discriminatedUnion("type", [
  event("run_started", {
    task: z.string(),
    /** The budget that it was given, which a flag or its host may have set. */
    limits: z.object({ usd: nullableNumber, tokens: nullableNumber, ms: nullableNumber }).optional(),
  }),
  event("phase_started", { phase: phaseSchema }),
  event("phase_finished", { phase: phaseSchema, success: z.boolean(), summary: z.string() }),
  event("agent_started", { role, subtask: nullableText, model: z.string().default("") }),
  event("agent_delta", {
    role,
    subtask: nullableText,
    delta: z.object({ kind: z.enum(["text", "thinking"]), text: z.string() }),
  }),
  event("agent_text", { role, ...owner, text: z.string() }),
  event("tool_called", { ...toolCall, input: z.unknown() }),
  event("tool_returned", {
    ...toolCall,
    is_error: z.boolean(),
    duration_ms: z.number(),
    preview: z.string(),
    exit_code: nullableNumber,
    timed_out: z.boolean().default(false),
    output_chars: z.number().default(0),
    output_file: nullableText,
  }),
  event("agent_finished", { role, ...owner, steps: z.number(), usage: usageSchema, stop: z.string() }),
  event("cost_reported", { role, subtask: nullableText, usd: z.number() }),
  event("worker_lost", { subtask: z.string() }),
  event("subtask_updated", { subtask: z.string(), status: subtaskStatusSchema }),
  event("subtask_integrated", { subtask: z.string(), commit: nullableText, conflicts: z.array(z.string()) }),
  event("committed", {
    subtask: nullableText,
    commit: z.string(),
    message: z.string(),
    files: z.array(z.string()),
  }),
  event("merged", { commit: z.string(), branch: z.string(), base: z.string() }),
  event("validation_finished", {
    command: z.string(),
    integration: z.boolean(),
    passed: z.boolean(),
    exit_code: nullableNumber,
  }),
  event("budget_updated", {
    tokens: z.number(),
    token_limit: nullableNumber,
    active_ms: z.number(),
    duration_limit_ms: nullableNumber,
  }),
  event("artefact_written", {
    artefact: z.union([
      z.object({ kind: z.enum(["spec", "plan"]) }),
      z.object({ kind: z.literal("qa_report"), round: z.number() }),
    ]),
  }),
  event("approval_requested", { gate: gateSchema }),
  event("approval_resolved", { gate: gateSchema, approved: z.boolean(), comment: z.string() }),
  event("retrying", {
    role: role.optional(),
    ...owner,
    what: z.string(),
    attempt: z.number(),
    delay_ms: z.number(),
  }),
  event("paused", { reason: z.string() }),
  event("run_finished", {
    success: z.boolean(),
    status: taskStatusSchema,
    usage: usageSchema.optional(),
    active_ms: z.number().optional(),
    started_at: z.string().optional(),
  }),
  event("log", { ...owner, level: z.enum(["info", "warn", "error"]), message: z.string() }),
]);

export function knownEventTypes(): string[] {
  return loggedEventSchema.options.map(({ shape }) => shape.type.value);
}

/** An event of a type that we know, as a log holds it. */
export type LoggedEvent = z.output<typeof loggedEventSchema>;
type EventOfType<Type> = Extract<LoggedEvent, { type: Type }>;

/** What the engine emits. The log adds `run`, and moves a tool's output to the trace store. */
export type RunEvent =
  | Exclude<LoggedEvent, { type: "tool_returned" | "run_finished" }>
  | (Omit<EventOfType<"tool_returned">, "preview" | "output_chars" | "output_file"> & { output: string })
  | Required<EventOfType<"run_finished">>;

/** One line of `events.jsonl`, whichever release wrote it. */
export const envelopeSchema = z.looseObject({
  schema: z.int().default(1),
  seq: z.int().nullish(),
  at: timeSchema,
  event: z.looseObject({ type: z.string(), run: nullableText }),
});
export type Envelope = z.output<typeof envelopeSchema>;

/** Undefined for a line that is damaged, or only half written. */
export function parseEnvelope(line: string): Envelope | undefined {
  try {
    return envelopeSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** The envelope's event with its keys typed, or undefined if this release does not know it. */
export function knownEvent(envelope: Envelope): LoggedEvent | undefined {
  return loggedEventSchema.safeParse(envelope.event).data;
}
